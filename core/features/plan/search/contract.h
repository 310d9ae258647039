#pragma once

#include "core/base/problem.h"

#include <optional>

namespace covey::planning {

/// A boolean is 0 or 1, and an enum's constant its index.
struct Variable {
    enum class Type : std::uint8_t { Boolean, Enum, Integer };

    std::string name;
    Type type = Type::Boolean;
    std::vector<std::string> constants;
    std::int64_t initial = 0;
    /// Of an integer. If absent, it is taken from the numbers that the contract and the goal mention.
    std::optional<std::pair<std::int64_t, std::int64_t>> range;

    std::string valueText(std::int64_t value) const;
};

/// The value of each variable.
using Valuation = std::vector<std::int64_t>;

/// A constant, plus or minus some variables.
struct Sum {
    struct Part {
        std::uint32_t variable = 0;
        bool subtracted = false;
    };

    std::int64_t constant = 0;
    std::vector<Part> parts;

    std::int64_t valueIn(const Valuation& values) const;
};

enum class Relation : std::uint8_t { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };
/// "==", "!=", "<"...
std::string_view relationText(Relation relation);

struct Condition {
    std::uint32_t variable = 0;
    Relation relation = Relation::Equal;
    Sum value;

    bool holdsIn(const Valuation& values) const;
};

struct Assignment {
    std::uint32_t variable = 0;
    Sum value;
};

struct Method {
    std::string name;
    std::vector<Condition> before;
    /// All of them read the state before the call.
    std::vector<Assignment> after;

    Valuation apply(const Valuation& values) const;
};

/// What a class promises: when each method may be called, and what it then changes.
struct Contract {
    std::string name;
    std::vector<Variable> variables;
    std::vector<Method> methods;

    Valuation initial() const;
    /// As it would be written for a variable of that type.
    std::string text(const Sum& sum, std::uint32_t variable) const;
    /// "opened=true", "size<capacity"
    std::string text(const Condition& condition) const;
};

} // namespace covey::planning
