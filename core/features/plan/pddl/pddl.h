#pragma once

#include "core/base/problem.h"
#include "core/features/plan/search/budget.h"
#include "core/features/plan/search/task.h"

namespace covey::pddl {

/// An object's number, or the complement of a parameter's.
using Term = std::int32_t;

/// `binding` has an object for each parameter.
inline std::uint32_t objectOf(Term term, const std::uint32_t* binding)
{
    return term >= 0 ? term : binding[~term];
}

struct Atom {
    std::uint32_t predicate = 0;
    std::vector<Term> terms;
    bool negated = false;
};

/// Also stands for a numeric function, and for equality, which is number 0.
struct Predicate {
    std::string name;
    std::size_t arity = 0;
    bool isFunction = false;
};

struct Action {
    std::string name;
    /// For each parameter, the types of which its object has one.
    std::vector<std::vector<std::uint32_t>> parameters;
    std::vector<std::string> parameterNames;
    std::vector<Atom> precondition;
    std::vector<Atom> effect;
    double fixedCost = 0;
    std::vector<Atom> costFunctions;
};

/// A domain and a problem: STRIPS with types, constants, negative conditions, equality and action costs.
struct Definition {
    static constexpr std::uint32_t equality = 0;

    std::vector<Predicate> predicates;
    std::vector<Action> actions;
    std::vector<std::string> objects;
    /// For each type, its objects and those of its subtypes.
    std::vector<std::vector<std::uint32_t>> objectsOfType;
    std::vector<Atom> initial;
    std::vector<std::pair<Atom, double>> numbers;
    std::vector<Atom> goal;
    /// Without a metric, each action costs 1.
    bool hasMetric = false;
};

struct Source {
    std::string file;
    std::string text;
};

/// Refuses, by name, any PDDL beyond that.
Result<Definition> readPddl(const Source& domain, const Source& problem);

/// The operators that might ever be applied. May throw LimitReached.
planning::Task ground(const Definition& definition, planning::Budget& budget);

} // namespace covey::pddl
