#include "core/engine/explore/literals.h"

#include "core/model/step/trace_chooser.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

std::optional<Value> fitting(const Draw& draw, const Value& literal)
{
    Value value = literal;
    if (draw.kind == DrawKind::Double && literal.isNumber()) {
        value = Value::real(literal.toDouble());
    } else if (draw.kind == DrawKind::Bytes && literal.isText()) {
        value = Value::bytes(literal.asText());
    }
    return fitChoice(draw, {draw.kind, value}) == value ? std::optional(value) : std::nullopt;
}

/// A bound is passed from next to it, and a text may be looked for at the start or the end of another.
Value neighbourOf(const Value& value, Random& random)
{
    const bool isAbove = random.chance(0.5);
    if (value.is(Kind::Int)) {
        return Value::integer(static_cast<std::int64_t>(value.asUint() + (isAbove ? 1 : UINT64_MAX)));
    }
    if (value.is(Kind::Double)) {
        return Value::real(std::nextafter(value.asDouble(), isAbove ? INFINITY : -INFINITY));
    }
    const std::string more(1 + random.below(3),
                           static_cast<char>(random.chance(0.5) ? 'a' + random.below(26) : '0' + random.below(10)));
    const std::string text = isAbove ? std::string(value.asText()) + more : more + std::string(value.asText());
    return value.is(Kind::Bytes) ? Value::bytes(text) : Value::string(text);
}

} // namespace

Literals::Literals(std::vector<Value> literals, std::size_t sites)
    : m_literals(std::move(literals))
    , m_fitting(sites)
{
}

std::optional<Value> Literals::choose(const Draw& draw, Random& random)
{
    constexpr std::uint64_t narrowRange = 256;
    const bool isWideInt = draw.kind == DrawKind::Int
        && static_cast<std::uint64_t>(draw.high) - static_cast<std::uint64_t>(draw.low) > narrowRange;
    if (!isWideInt && draw.kind != DrawKind::Double && draw.kind != DrawKind::String && draw.kind != DrawKind::Bytes) {
        return std::nullopt;
    }
    std::optional<std::vector<Value>>& known = m_fitting[draw.site];
    if (!known) {
        known.emplace();
        for (const Value& literal : m_literals) {
            // The smallest numbers are drawn often anyway.
            if (std::optional<Value> value = fitting(draw, literal);
                value && !(isWideInt && std::abs(value->toDouble()) < 4)) {
                known->push_back(std::move(*value));
            }
        }
    }
    if (known->empty()) {
        return std::nullopt;
    }
    const Value& value = (*known)[random.below(known->size())];
    return fitting(draw, random.chance(0.25) ? neighbourOf(value, random) : value);
}

} // namespace covey
