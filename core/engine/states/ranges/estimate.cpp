#include "core/engine/states/ranges/estimate.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

Interval intsOf(const RangeEstimate& estimate)
{
    return estimate.kind == Kind::Int ? estimate.range : Interval();
}

/// An empty range means that the operation always fails, and then any answer will do.
RangeEstimate within(Kind kind, Interval range, Interval possible = {})
{
    const Interval both = overlapOf(range, possible);
    return {kind, both.isEmpty() ? possible : both};
}

RangeEstimate ofArithmetic(char symbol, const RangeEstimate& a, const RangeEstimate& b)
{
    if (a.kind == Kind::Int && b.kind == Kind::Int) {
        return {Kind::Int, calculated(a.range, symbol, b.range)};
    }
    const auto sizes = [](const RangeEstimate& each) { return each.hasSize() ? each.range : anySize; };
    if (symbol != '+' || (!a.hasSize() && !b.hasSize())) {
        return {};
    }
    return {a.hasSize() ? a.kind : b.kind, calculated(sizes(a), '+', sizes(b))};
}

/// The receiver is a list or a map: a handle's methods are the target's.
RangeEstimate ofMethod(std::string_view name, std::span<const RangeEstimate> given)
{
    const Interval size = given[0].range;
    if (isOneOf(name, {".keys", ".values", ".reverse", ".sort", ".sortBy"}) || (name == ".map" && given.size() == 3)) {
        return {Kind::List, size};
    }
    if (name == ".slice" && given.size() == 3) {
        return within(Kind::List, calculated(intsOf(given[2]), '-', intsOf(given[1])), {0, size.high});
    }
    if (name == ".without" && given[0].kind == Kind::Map) {
        return {Kind::Map, {std::max(size.low - 1, 0.0), size.high}};
    }
    if (name == ".transformMap") {
        return {Kind::Map, {given.size() == 4 ? size.low : 0, size.high}};
    }
    if (isOneOf(name, {".filter", ".map", ".without", ".distinct"})) {
        return {Kind::List, {name == ".distinct" ? std::min(size.low, 1.0) : 0, size.high}};
    }
    return {};
}

} // namespace

RangeEstimate RangeEstimate::of(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null: return {Kind::Null, {0, 0}};
    case Kind::Bool: return {Kind::Bool, Interval::of(value.asBool() ? 1 : 0)};
    case Kind::Int: return {Kind::Int, Interval::of(value.asInt())};
    case Kind::String:
        return {Kind::String, Interval::of(static_cast<std::int64_t>(countCharacters(value.asText()))), value};
    case Kind::List: return {Kind::List, Interval::of(std::ssize(value.asList()))};
    case Kind::Map: return {Kind::Map, Interval::of(std::ssize(value.asMap()))};
    default: return {};
    }
}

bool RangeEstimate::holds(const RangeEstimate& other) const
{
    return !isKnown() || (kind == other.kind && range.holds(other.range) && (text.isNull() || text == other.text));
}

RangeEstimate eitherOf(const RangeEstimate& a, const RangeEstimate& b)
{
    if (a.kind != b.kind) {
        return {};
    }
    return {a.kind, hullOf(a.range, b.range), a.text == b.text ? a.text : Value()};
}

RangeEstimate bothOf(const RangeEstimate& a, const RangeEstimate& b)
{
    if (!a.isKnown() || !b.isKnown()) {
        return a.isKnown() ? a : b;
    }
    const bool clash = a.kind != b.kind || (!a.text.isNull() && !b.text.isNull() && a.text != b.text);
    return {a.kind, clash ? Interval{1, 0} : overlapOf(a.range, b.range), a.text.isNull() ? b.text : a.text};
}

RangeEstimate estimateResult(std::string_view operation, std::span<const RangeEstimate> operands)
{
    const auto count = static_cast<double>(operands.size());
    if (operation == "[]" || operation == "{}") {
        return operation == "[]" ? RangeEstimate{Kind::List, {count, count}}
                                 : RangeEstimate{Kind::Map, {count / 2, count / 2}};
    }
    if (operation == "any.bool") {
        return {Kind::Bool, {0, 1}};
    }
    if (operands.empty()) {
        return {};
    }
    const RangeEstimate& first = operands[0];
    if (operation == "size" && first.hasSize()) {
        return {Kind::Int, first.range};
    }
    if (operation.starts_with('.') && first.isContainer()) {
        return ofMethod(operation, operands);
    }
    if (operands.size() < 2) {
        return {};
    }
    const Interval a = intsOf(first);
    const Interval b = intsOf(operands[1]);
    if (operation == "any.int") {
        return within(Kind::Int, {a.low, b.high});
    }
    if (operation == "any.list" || operation == "any.string") {
        return within(operation == "any.list" ? Kind::List : Kind::String, {a.low, b.high}, anySize);
    }
    if ((operation == "math.greatest" || operation == "math.least") && operands.size() == 2 && first.kind == Kind::Int
        && operands[1].kind == Kind::Int) {
        return {Kind::Int,
                operation == "math.least" ? Interval{std::min(a.low, b.low), std::min(a.high, b.high)}
                                          : Interval{std::max(a.low, b.low), std::max(a.high, b.high)}};
    }
    return operation.size() == 1 && operation.find_first_of("+-*/%") == 0
        ? ofArithmetic(operation[0], first, operands[1])
        : RangeEstimate();
}

} // namespace covey
