#include "core/engine/data/schema/scalars.h"

#include "core/base/text.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numeric>

namespace covey {
namespace {

long double exactly(const Value& number)
{
    return number.is(Kind::Int) ? static_cast<long double>(number.asInt()) : number.toDouble();
}

/// The nearest number that an open bound allows.
long double inside(const NumberBound& bound, double direction)
{
    const long double value = exactly(bound.value);
    if (!bound.isOpen) {
        return value;
    }
    const bool isBeyondDoubles = std::abs(value) >= 0x1p53 && bound.value.is(Kind::Int);
    return isBeyondDoubles ? value + direction : std::nextafter(bound.value.toDouble(), direction * HUGE_VAL);
}

Value numberValue(double number)
{
    return number == std::trunc(number) && std::abs(number) < 0x1p53 ? Value::integer(static_cast<std::int64_t>(number))
                                                                     : Value::real(number);
}

/// Now and then an end of the range, and mostly a number within 100 of the one nearest to 0.
std::int64_t drawWhole(Random& random, std::int64_t low, std::int64_t high)
{
    const bool isWide = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) > 1'000'000;
    const std::uint64_t roll = random.below(20);
    if (roll < (isWide ? 1U : 3U) && (low > INT64_MIN || high < INT64_MAX)) {
        return high == INT64_MAX || (low > INT64_MIN && random.chance(0.5)) ? low : high;
    }
    const long double centre = std::clamp<std::int64_t>(0, low, high);
    long double reach = 100;
    if (roll >= 14) {
        reach = isWide ? std::ldexp(1.0L, static_cast<int>(random.below(31))) : 1e6L;
    }
    const bool staysPositive = high > 0 && roll % 4 != 0;
    return random.between(
        static_cast<std::int64_t>(staysPositive ? centre : std::max<long double>(low, centre - reach)),
        static_cast<std::int64_t>(std::min<long double>(high, centre + reach)));
}

std::string drawText(Random& random, CountRange lengths)
{
    constexpr std::u32string_view awkward = U" '\"\\/%$&<>;,.-_0123456789AZéßЖ中\U0001F600";
    const std::uint64_t roll = random.below(20);
    std::size_t length = std::clamp<std::size_t>(3 + random.below(7), lengths.low, lengths.high);
    switch (roll) {
    case 0: length = lengths.low; break;
    case 1: length = std::min(lengths.high, lengths.low + 40); break;
    case 2: length = std::min(lengths.high, lengths.low + random.below(3)); break;
    default: break;
    }
    if (!random.chance(0.15)) {
        return drawWord(random, length);
    }
    std::u32string text = toCodePoints(drawWord(random, length));
    for (char32_t& character : text) {
        character = random.chance(0.3) ? awkward[random.below(awkward.size())] : character;
    }
    return toUtf8(text);
}

} // namespace

NumberRange::NumberRange(const SchemaNodes& nodes)
    : m_low(-DBL_MAX)
    , m_high(DBL_MAX)
{
    for (const SchemaNode* node : nodes) {
        m_low = node->minimum.value.isNull() ? m_low : std::max(m_low, inside(node->minimum, 1));
        m_high = node->maximum.value.isNull() ? m_high : std::min(m_high, inside(node->maximum, -1));
        const double step = node->multipleOf.isNull() ? 0 : node->multipleOf.toDouble();
        if (step != std::trunc(step)) {
            m_fractionStep = std::max(m_fractionStep, step);
        } else if (step > 0) {
            const bool isSmall = m_wholeStep > 0 && m_wholeStep < 0x1p31 && step < 0x1p31;
            m_wholeStep = isSmall ? std::lcm(static_cast<std::int64_t>(m_wholeStep), static_cast<std::int64_t>(step))
                                  : std::max<long double>(m_wholeStep, step);
        }
    }
}

long double NumberRange::stepFor(bool whole) const
{
    if (m_wholeStep > 0) {
        return m_wholeStep;
    }
    return whole ? 1 : m_fractionStep;
}

std::pair<std::int64_t, std::int64_t> NumberRange::counts(long double step) const
{
    // A bound such as 0.3 is a multiple of 0.1 in decimal, but not in binary.
    const long double slack = step == std::trunc(step) ? 0 : 1e-9L;
    const auto within = [&](long double count) {
        return static_cast<std::int64_t>(
            std::clamp(count, INT64_MIN / std::max(step, 1.0L), INT64_MAX / std::max(step, 1.0L)));
    };
    return {within(std::ceil(m_low / step - slack)), within(std::floor(m_high / step + slack))};
}

TypeSet NumberRange::types() const
{
    const auto [first, last] = counts(stepFor(true));
    const bool hasFractions = m_wholeStep == 0 && (m_low < m_high || m_low != std::trunc(m_low));
    return m_low > m_high ? 0 : (first <= last) * jsonType::integer | hasFractions * jsonType::fraction;
}

Value NumberRange::multiple(std::int64_t count, long double step) const
{
    const long double product = count * step;
    if (step == std::trunc(step)) {
        // Both bounds may lie beyond 64 bits.
        const long double within = std::min(std::max(product, m_low), m_high);
        return within != product ? Value::real(static_cast<double>(within))
                                 : Value::integer(static_cast<std::int64_t>(product));
    }
    const long double scale = std::pow(10.0L, std::ceil(-std::log10(step)) + 5);
    return numberValue(static_cast<double>(std::round(product * scale) / scale));
}

Value NumberRange::end(bool greatest, TypeSet allowed) const
{
    const long double step = stepFor((allowed & jsonType::fraction) == 0);
    if (step == 0) {
        return numberValue(static_cast<double>(greatest ? m_high : m_low));
    }
    return multiple(greatest ? counts(step).second : counts(step).first, step);
}

Value NumberRange::draw(Random& random, TypeSet allowed) const
{
    allowed &= types();
    const long double step
        = stepFor((allowed & jsonType::fraction) == 0 || ((allowed & jsonType::integer) != 0 && random.chance(0.3)));
    if (step > 0) {
        const auto [first, last] = counts(step);
        return multiple(first <= last ? drawWhole(random, first, last) : first, step);
    }
    if (const bool greatest = random.chance(0.5); random.chance(0.1) && std::abs(greatest ? m_high : m_low) < 1e30) {
        return end(greatest, allowed);
    }
    const long double centre = std::clamp(0.0L, m_low, m_high);
    const long double reach = std::max(std::abs(centre) / 2, m_high - m_low < 1e6 && random.chance(0.5) ? 1e6L : 100);
    const long double low = m_high > 0 && random.chance(0.75) ? centre : std::max(m_low, centre - reach);
    const long double anywhere
        = std::lerp(low, std::min(m_high, centre + reach), static_cast<long double>(random.unit()));
    const long double scale = std::pow(10.0L, random.between(1, 4));
    const auto rounded = static_cast<double>(std::round(anywhere * scale) / scale);
    return numberValue(rounded > m_low && rounded < m_high ? rounded : static_cast<double>(anywhere));
}

Fit numberFit(const SchemaNode& node, const Value& number)
{
    const auto respects = [&](const NumberBound& bound, std::partial_ordering side) {
        const std::partial_ordering order = bound.value.isNull() ? side : compare(number, bound.value);
        return order == side || (order == 0 && !bound.isOpen);
    };
    if (!respects(node.minimum, std::partial_ordering::greater)
        || !respects(node.maximum, std::partial_ordering::less)) {
        return Fit::No;
    }
    if (node.multipleOf.isNull() || node.multipleOf.is(Kind::Int)) {
        return fitIf(node.multipleOf.isNull() || std::fmod(exactly(number), exactly(node.multipleOf)) == 0);
    }
    const double quotient = number.toDouble() / node.multipleOf.asDouble();
    const double miss = std::abs(quotient - std::round(quotient));
    if (miss > 1e-6) {
        return Fit::No;
    }
    return miss == 0 && std::abs(quotient) < 1e12 ? Fit::Yes : Fit::Unsure;
}

std::string drawWord(Random& random, std::size_t length)
{
    constexpr std::string_view consonants = "bcdfghjklmnprstvz";
    constexpr std::string_view vowels = "aeiou";
    std::string word(length, ' ');
    for (std::size_t index = 0; index < length; ++index) {
        const std::string_view letters = index % 2 == 0 ? consonants : vowels;
        word[index] = letters[random.below(letters.size())];
    }
    return word;
}

Value drawString(const SchemaNodes& nodes, Random& random)
{
    CountRange lengths{0, longestDrawnString};
    std::vector<const TextPattern*> patterns;
    for (const SchemaNode* node : nodes) {
        lengths.narrow(node->length);
        patterns.insert(patterns.end(),
                        {node->pattern.get(), node->format != nullptr ? &node->format->drawn : nullptr});
    }
    std::erase(patterns, nullptr);
    if (lengths.low > lengths.high || patterns.empty()) {
        return Value::string(lengths.low > lengths.high ? "" : drawText(random, lengths));
    }
    const auto any = [&] { return patterns[random.below(patterns.size())]; };
    const TextPattern& pattern = *any();
    std::string text = pattern.sample(random, lengths.low, lengths.high);
    // A pattern need not match the whole, so more may stand around it: another pattern, or a word.
    const std::size_t length = countCharacters(text);
    const std::size_t missing = lengths.low - std::min(lengths.low, length);
    const std::size_t more
        = std::min(std::max<std::size_t>(missing, random.below(7)), lengths.high - std::min(lengths.high, length));
    const bool isTiedToStart = pattern.source().starts_with('^');
    const bool isTiedToEnd = pattern.source().ends_with('$');
    const double chanceOfEnd = isTiedToStart ? 1 : 0.5;
    const bool atEnd = random.chance(isTiedToEnd ? 0 : chanceOfEnd);
    std::string other = drawWord(random, more);
    if (patterns.size() > 1 && random.chance(0.4)) {
        other.insert(atEnd ? other.size() : 0, any()->sample(random, 0, lengths.high));
    }
    if (patterns.size() > 1 && random.chance(0.1)) {
        return Value::string(text.substr(0, text.size() == length ? random.below(length + 1) : 0)
                             + any()->sample(random, 0, lengths.high));
    }
    const std::string longer = atEnd ? text + other : other + text;
    return Value::string(!(isTiedToStart && isTiedToEnd) && pattern.finds(longer) == Fit::Yes ? longer : text);
}

} // namespace covey
