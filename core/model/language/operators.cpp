#include "core/model/language/operators.h"

#include "core/base/json.h"
#include "core/model/language/builtins.h"
#include "core/model/language/equality.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// `checked` stores its result and says whether it overflowed.
template <typename Checked, typename Plain> Value arithmetic(const Call& call, Checked checked, Plain plain)
{
    std::int64_t whole = 0;
    std::uint64_t natural = 0;
    switch (call[0].kind() == call[1].kind() ? call[0].kind() : Kind::Null) {
    case Kind::Double: return Value::real(plain(call[0].asDouble(), call[1].asDouble()));
    case Kind::Int:
        if (!checked(call[0].asInt(), call[1].asInt(), &whole)) {
            Value result = Value::integer(whole);
            result.markAlternate(call[0].isAlternate() || call[1].isAlternate());
            return result;
        }
        break;
    case Kind::Uint:
        if (!checked(call[0].asUint(), call[1].asUint(), &natural)) {
            return Value::unsignedInteger(natural);
        }
        break;
    default:
        if (call[0].isNumber() && call[1].isNumber()) {
            call.unsupported(message("'%1' does not mix %2 and %3; convert one with int() or double()", call.name,
                                     kindName(call[0].kind()), kindName(call[1].kind())));
        }
        call.mismatch();
    }
    if (call[1].asUint() == 0) {
        call.fail(message("division by zero"));
    }
    call.unsupported(message("%1 %2 %3 overflows 64 bits", toDisplay(call[0]), call.name, toDisplay(call[1])));
}

template <typename T> bool cannotDivide(T a, T b)
{
    return b == 0 || (std::is_signed_v<T> && a == static_cast<T>(INT64_MIN) && b == static_cast<T>(-1));
}

Value joinLists(const Call& call)
{
    const List& left = call[0].asList();
    const List& right = call[1].asList();
    if (&left != &right && call.canReuse(1) && left.size() < right.size()) {
        Value joined = call.take(1);
        List& items = joined.editList();
        for (std::size_t index = left.size(); index-- > 0;) {
            items.prepend(left[index]);
        }
        return joined;
    }
    if (&left != &right && call.canReuse(0)) {
        call.spend(right.size());
        Value joined = call.take(0);
        List& items = joined.editList();
        for (const Value& item : right) {
            items.append(item);
        }
        return joined;
    }
    call.spend(left.size() + right.size());
    std::vector<Value> items;
    items.reserve(left.size() + right.size());
    items.insert(items.end(), left.begin(), left.end());
    items.insert(items.end(), right.begin(), right.end());
    return Value::list(std::move(items));
}

std::optional<std::size_t> listIndex(const Value& key, std::size_t size)
{
    const double index = key.isNumber() ? key.toDouble() : -1;
    if (index >= 0 && index < static_cast<double>(size) && index == std::trunc(index)) {
        return static_cast<std::size_t>(index);
    }
    return std::nullopt;
}

bool isTime(const Value& value)
{
    return value.is(Kind::Timestamp) || value.is(Kind::Duration);
}

void countParts(const Value& container, int depth, std::size_t& parts, Span span)
{
    constexpr std::size_t mostParts = 4'000'000;
    const auto count = [&](const Value& item) {
        if (isContainer(item)) {
            countParts(item, depth + 1, parts, span);
        }
    };
    if (depth > nestingLimit) {
        halt(message("the nesting of the value is deeper than %1 levels", nestingLimit), span);
    }
    parts += container.is(Kind::List) ? container.asList().size() : container.asMap().size();
    if (parts > mostParts) {
        halt(message("a list or map inside another holds more than %1 values in all", mostParts), span);
    }
    if (container.is(Kind::List)) {
        std::ranges::for_each(container.asList(), count);
    } else {
        std::ranges::for_each(container.asMap(), count, &Map::Entry::value);
    }
}

} // namespace

Value add(const Call& call)
{
    if (call[0].is(Kind::List) && call[1].is(Kind::List)) {
        return joinLists(call);
    }
    if (call[0].isText() && call[0].kind() == call[1].kind()) {
        call.spend(call[0].asText().size() + call[1].asText().size());
        const std::string joined = std::string(call[0].asText()).append(call[1].asText());
        return call[0].is(Kind::String) ? Value::string(joined) : Value::bytes(joined);
    }
    if (isTime(call[0]) && isTime(call[1])) {
        return addTimes(call, 1);
    }
    return arithmetic(call, [](auto a, auto b, auto* sum) { return __builtin_add_overflow(a, b, sum); }, std::plus());
}

Value subtract(const Call& call)
{
    if (isTime(call[0]) && isTime(call[1])) {
        return addTimes(call, -1);
    }
    return arithmetic(
        call, [](auto a, auto b, auto* rest) { return __builtin_sub_overflow(a, b, rest); }, std::minus());
}

Value multiply(const Call& call)
{
    return arithmetic(
        call, [](auto a, auto b, auto* product) { return __builtin_mul_overflow(a, b, product); }, std::multiplies());
}

Value divide(const Call& call)
{
    const auto checked = [](auto a, auto b, auto* quotient) {
        *quotient = cannotDivide(a, b) ? 0 : a / b;
        return cannotDivide(a, b);
    };
    return arithmetic(call, checked, std::divides());
}

Value remainderOf(const Call& call)
{
    const auto checked = [](auto a, auto b, auto* rest) {
        *rest = cannotDivide(a, b) ? 0 : a % b;
        return cannotDivide(a, b);
    };
    return arithmetic(call, checked, [&](double, double) -> double { call.mismatch(); });
}

Value negate(const Call& call)
{
    if (call[0].is(Kind::Double)) {
        return Value::real(-call[0].asDouble());
    }
    if (call.integer(0) == INT64_MIN) {
        call.unsupported(message("the negative of %1 overflows 64 bits", call.integer(0)));
    }
    Value result = Value::integer(-call.integer(0));
    result.markAlternate(call[0].isAlternate());
    return result;
}

std::partial_ordering order(const Call& call, const Value& a, const Value& b)
{
    if (a.isNumber() && b.isNumber() && (a.is(Kind::Double) || b.is(Kind::Double))) {
        return a.toDouble() <=> b.toDouble();
    }
    const std::partial_ordering result = compare(a, b);
    if (result == std::partial_ordering::unordered) {
        const Value* const operands[] = {&a, &b};
        Call{call.frame, call.name, call.span, operands}.mismatch();
    }
    return result;
}

const Value& itemOf(const Value& container, const Value& key, Span span)
{
    if (key.is(Kind::Unknown) && !container.is(Kind::Unknown)) {
        throw UnknownNeeded{key.asUint()};
    }
    if (key.isValueHandle() && !(container.is(Kind::Map) && container.asMap().find(key) != nullptr)) {
        raise(message("%1 cannot be used as an index or a key", toDisplay(key, 40)), span, {&key});
    }
    if (container.is(Kind::List)) {
        if (const auto index = listIndex(key, container.asList().size())) {
            return container.asList()[*index];
        }
        throw EvaluationError{
            message("there is no item %1 in a list of %2", toDisplay(key, 40), container.asList().size()), span,
            container.isFromTarget() || key.isFromTarget()};
    }
    if (!container.is(Kind::Map)) {
        raise(message("%1 has no field or item %2", toDisplay(container, 40), toDisplay(key, 40)), span, {&container});
    }
    if (const Value* found = container.asMap().find(key)) {
        return *found;
    }
    throw EvaluationError{message("there is no key %1 in %2", toDisplay(key, 40), toDisplay(container, 80)), span,
                          container.isFromTarget() || key.isFromTarget()};
}

bool contains(Frame& frame, const Value& container, const Value& item, Span span)
{
    if (container.is(Kind::Map)) {
        return findEntry(frame, container.asMap(), item, span) != nullptr;
    }
    if (!container.is(Kind::List)) {
        raise(message("'in' needs a list or a map, not %1", toDisplay(container, 40)), span, {&container});
    }
    spend(frame, container.asList().size(), span);
    return findItem(frame, container.asList(), item, span) != container.asList().end();
}

void checkMapKey(const Value& key, Span span)
{
    if (!key.is(Kind::String) && !key.is(Kind::Int) && !key.is(Kind::Uint) && !key.is(Kind::Bool)) {
        raise(message("a key must be a string, an integer or a bool, not %1", toDisplay(key, 40)), span, {&key});
    }
}

void checkContainerAsItem(Frame& frame, const Value& container, Span span)
{
    std::size_t parts = 0;
    countParts(container, 0, parts, span);
    spend(frame, parts, span);
}

} // namespace covey
