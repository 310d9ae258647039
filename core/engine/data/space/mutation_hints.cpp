#include "core/base/text.h"
#include "core/engine/data/schema/picking.h"
#include "core/engine/data/schema/scalars.h"
#include "core/engine/data/space/instance_space.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// The size of the step is uniform in its logarithm, so that a search can both cross a range and close in on a value.
Value steppedNumber(const Value& number, bool isWhole, bool staysClose, Random& random)
{
    const double sign = random.chance(0.5) ? 1 : -1;
    const double widest = staysClose ? 0 : std::log2(std::abs(number.toDouble()) + 16);
    const double step = sign * std::exp2(isWhole ? widest * random.unit() : (widest + 6) * random.unit() - 6);
    if (!isWhole) {
        return Value::real(std::round((number.toDouble() + step) * 1000) / 1000);
    }
    const long double sum
        = std::round(number.is(Kind::Int) ? number.asInt() : static_cast<long double>(number.toDouble()))
        + std::trunc(step);
    return Value::integer(static_cast<std::int64_t>(std::clamp<long double>(sum, INT64_MIN, INT64_MAX)));
}

} // namespace

bool MutationHints::mentions(std::string_view name) const
{
    return std::ranges::find(names, name) != names.end();
}

std::optional<Value> MutationHints::valueNear(const Value& old, Random& random) const
{
    std::vector<Value> alike;
    std::ranges::copy_if(literals, std::back_inserter(alike), [&](const Value& literal) {
        return old.isNumber() ? literal.isNumber() : literal.kind() == old.kind();
    });
    const Value* literal
        = !alike.empty() && random.chance(old.isNumber() ? 0.4 : 0.7) ? &pickFrom(alike, random) : nullptr;
    if (old.isNumber()) {
        if (literal == nullptr) {
            return steppedNumber(old, old.is(Kind::Int), false, random);
        }
        return random.chance(0.4) ? *literal : steppedNumber(*literal, old.is(Kind::Int), true, random);
    }
    if (!old.is(Kind::String)) {
        return old.is(Kind::Bool) ? std::optional(Value::boolean(!old.asBool())) : std::nullopt;
    }
    const std::string text(old.asText());
    if (literal != nullptr) {
        if (random.chance(0.6)) {
            return *literal;
        }
        const std::string more(literal->asText());
        return Value::string(random.chance(0.5) ? more + text : text + more);
    }
    const std::u32string characters = toCodePoints(text);
    return Value::string(random.chance(0.5) ? text + drawWord(random, 1 + random.below(characters.size() / 2 + 2))
                                            : toUtf8(characters.substr(0, random.below(characters.size()))));
}

} // namespace covey
