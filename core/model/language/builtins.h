#pragma once

#include "core/model/language/call.h"
#include "core/model/language/reference.h"

namespace covey {

/// A function of plain values. How many arguments it takes is read from its signature, where `?` marks optional ones.
struct Builtin {
    std::string_view name;
    std::string_view signature;
    std::string_view summary;
    Function function = nullptr;

    /// A method's receiver does not count.
    bool takes(std::size_t arguments) const;
};

struct BuiltinGroup {
    std::string_view title;
    std::span<const Builtin> builtins;
};

BuiltinGroup conversionBuiltins();
BuiltinGroup collectionBuiltins();
BuiltinGroup stringBuiltins();
BuiltinGroup mathBuiltins();
BuiltinGroup timeBuiltins();

/// By BuiltinHelp::name. Macros and other special forms have no function.
const Builtin* findBuiltin(std::string_view name);

// Shared between groups.
Value addTimes(const Call& call, int sign);
Value formatString(const Call& call);
Value indexInString(const Call& call);
Value reverseString(const Call& call);
Value sizeOf(const Call& call);
/// What `string()` gives for all but bytes and containers.
std::optional<std::string> scalarText(const Value& value);
/// The items, ordered by their keys; equal keys keep their order.
Value sortedBy(const Call& call, const List& items, const List& keys);

} // namespace covey
