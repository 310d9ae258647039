#include "core/engine/explore/value_source.h"

#include "core/base/text.h"
#include "core/model/language/call.h"
#include "core/model/step/trace_chooser.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <cmath>

namespace covey {

void ValueSource::beginEpisode()
{
    m_ints.count = m_doubles.count = m_items.count = m_texts.count = m_instances.count = 0;
    std::ranges::fill(m_lastAtSite, std::nullopt);
    m_pattern = Pattern::Mixed;
    m_planned = {};
    m_delegate = nullptr;
    if (m_literals) {
        m_literalChance = std::array{0.0, 0.0, 0.0, 0.0, 0.05, 0.05, 0.3, 0.8}[m_random.below(8)];
    }
}

Value ValueSource::choose(const Draw& draw)
{
    if (!m_planned.empty() && m_planned.front().site == draw.site) {
        const std::int64_t planned = std::clamp(m_planned.front().value, draw.low, draw.high);
        m_planned = m_planned.subspan(1);
        return draw.kind == DrawKind::Bool ? Value::boolean(planned != 0) : Value::integer(planned);
    }
    return m_delegate != nullptr ? m_delegate->choose(draw) : chooseAtRandom(draw);
}

void ValueSource::remember(const Draw& draw, const Value& value)
{
    if (draw.kind == DrawKind::Int) {
        m_ints.add(value.asInt());
    } else if (value.isText()) {
        m_texts.add(value);
    }
}

void ValueSource::suggest(const Draw& draw, const Value& value)
{
    m_suggested.resize(m_lastAtSite.size());
    m_suggested[draw.site].add(value);
}

Value ValueSource::chooseAtRandom(const Draw& draw)
{
    if (!m_suggested.empty() && m_suggested[draw.site].count > 0 && m_pattern <= Pattern::Repeating
        && m_random.chance(0.125)) [[unlikely]] {
        if (std::optional<Value> value = fitChoice(draw, {draw.kind, m_suggested[draw.site].any(m_random)})) {
            remember(draw, *value);
            return std::move(*value);
        }
    }
    if (m_literalChance > 0 && m_pattern <= Pattern::Repeating && m_random.chance(m_literalChance)) [[unlikely]] {
        if (std::optional<Value> value = m_literals.value().choose(draw, m_random)) {
            remember(draw, *value);
            return std::move(*value);
        }
    }
    switch (draw.kind) {
    case DrawKind::Int: return Value::integer(chooseInt(draw));
    case DrawKind::Double: return Value::real(chooseDouble(draw.lowReal, draw.highReal));
    case DrawKind::Bool: return Value::boolean((m_random.bits() & 1) != 0);
    case DrawKind::Of: return Value::integer(chooseIndex(draw));
    case DrawKind::Length: return Value::integer(chooseLength(draw));
    case DrawKind::Instance: return chooseInstance(draw);
    default: return chooseText(draw);
    }
}

std::int64_t ValueSource::chooseInt(const Draw& draw)
{
    std::optional<std::int64_t>& last = m_lastAtSite[draw.site];
    const std::int64_t previous = std::clamp(last.value_or(draw.low), draw.low, draw.high);
    // A range that follows the state is mostly one of indices or counts, and faults sit at its ends.
    Range& range = m_ranges[draw.site];
    range = {draw.high, range.hasMoved || (range.high && range.high != draw.high)};
    if (range.hasMoved && m_pattern <= Pattern::Repeating && m_random.chance(0.2)) {
        last = m_random.chance(0.5) ? draw.low : draw.high;
        return *last;
    }
    switch (m_pattern) {
    case Pattern::Uniform: last = m_random.between(draw.low, draw.high); break;
    case Pattern::Ascending: last = !last || previous == draw.high ? draw.low : previous + 1; break;
    case Pattern::Descending: last = previous == draw.low ? draw.high : previous - 1; break;
    default: last = mixedInt(draw.low, draw.high);
    }
    m_ints.add(*last);
    return *last;
}

std::int64_t ValueSource::mixedInt(std::int64_t low, std::int64_t high)
{
    const std::uint64_t dice = m_random.bits();
    const std::uint64_t roll = dice & 15;
    const bool wide = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) > 1000;
    std::int64_t value = 0;
    if (roll < 3) {
        const std::int64_t inward = low < high ? 1 : 0;
        const std::int64_t unit = (dice & 256) != 0 ? 1 : -1;
        const std::array<std::int64_t, 8> edges{low, high, low, high, 0, low + inward, high - inward, unit};
        value = edges[dice >> 4 & 7];
    } else if (roll < (m_pattern == Pattern::Repeating ? 11 : 7) && m_ints.count > 0) {
        value = m_ints.any(m_random);

    } else if (roll >= 11 && wide) {
        // Every magnitude is as likely, and so is being next to a power of two.
        const int bits = static_cast<int>(
            m_random.below(std::bit_width(static_cast<std::uint64_t>(std::max(high, -(low + 1))) | 1)));
        value = (std::int64_t{1} << bits)
            + (roll == 11 ? m_random.between(-1, 1)
                          : static_cast<std::int64_t>(m_random.below(std::uint64_t{1} << bits)));
        value = high <= 0 || (low < 0 && (dice & 16) != 0) ? -value : value;
    } else {
        return m_random.between(low, high);
    }
    return value >= low && value <= high ? value : m_random.between(low, high);
}

std::int64_t ValueSource::chooseIndex(const Draw& draw)
{
    constexpr std::size_t searchedItems = 64;
    const List& options = draw.options->asList();
    const std::uint64_t roll = m_pattern == Pattern::Uniform ? 15 : m_random.bits() & 15;
    std::int64_t index = roll == 0 ? 0 : draw.high;
    if (roll >= 2) {
        index = m_random.between(0, draw.high);
    }
    if (roll >= 2 && roll < (m_pattern == Pattern::Repeating ? 11 : 5) && m_items.count > 0
        && options.size() <= searchedItems) {
        const Value* found = std::ranges::find(options, m_items.any(m_random));
        index = found != options.end() ? found - options.begin() : index;
    }
    if (options[index].kind() <= Kind::Bytes) {
        m_items.add(options[index]);
    }
    return index;
}

std::int64_t ValueSource::chooseLength(const Draw& draw)
{
    const std::uint64_t roll = m_random.bits() & 15;
    if (roll <= 2) {
        return roll < 2 ? draw.low : draw.high;
    }
    return m_random.between(draw.low, roll < 11 ? std::min(draw.high, draw.low + 8) : draw.high);
}

double ValueSource::chooseDouble(double low, double high)
{
    const std::uint64_t roll = m_random.bits() & 15;
    const double anywhere = std::lerp(low, high, m_random.unit());
    double value = anywhere;
    if (roll < 3) {
        value = std::array{
            low, high, 0.0, 1.0, -1.0, 0.5, std::nextafter(low, high), std::nextafter(high, low)}[m_random.below(8)];
    } else if (roll < 5 && m_doubles.count > 0) {
        value = m_doubles.any(m_random);
    } else if (roll < 7) {
        value = std::round(anywhere);
    } else if (roll < 9) {
        value = std::ldexp(anywhere, -static_cast<int>(m_random.below(64)));
    }
    value = value >= low && value <= high ? value : anywhere;
    m_doubles.add(value);
    return value;
}

Value ValueSource::chooseInstance(const Draw& draw)
{
    if (draw.instances == nullptr) {
        halt(message("the files of any.instance are not in the history; run the agent from its file"), {});
    }
    const bool repeats = m_instances.count > 0 && m_random.chance(m_pattern == Pattern::Repeating ? 0.6 : 0.2);
    Value value = repeats ? m_instances.any(m_random) : Value();
    if (!repeats || !draw.instances->accepts(value)) {
        value = draw.instances->create(m_random);
    } else if (!m_random.chance(0.5)) {
        value = draw.instances->vary(value, m_random);
    }
    m_instances.add(value);
    return value;
}

/// Mostly plain, sometimes what quoting and encoding get wrong. Never U+0000, which C cannot take.
char32_t ValueSource::chooseCharacter()
{
    constexpr std::u32string_view awkward = U" \t\n'\"\\/%$&<>;,.-_0éßЖ中\u00A0\u0301\U0001F600";
    const std::uint64_t roll = m_random.bits() & 7;
    if (roll < 5) {
        return U'a' + m_random.below(roll < 2 ? 3 : 26);
    }
    return roll < 7 ? U' ' + m_random.below(95) : awkward[m_random.below(awkward.size())];
}

Value ValueSource::chooseText(const Draw& draw)
{
    if (m_texts.count > 0 && m_pattern != Pattern::Uniform
        && m_random.chance(m_pattern == Pattern::Repeating ? 0.6 : 0.25)) {
        if (std::optional<Value> again = fitChoice(draw, {draw.kind, m_texts.any(m_random)})) {
            return std::move(*again);
        }
    }
    const std::u32string alphabet = draw.options != nullptr ? toCodePoints(draw.options->asText()) : U"";
    std::string text;
    for (std::int64_t left = chooseLength(draw); left > 0; --left) {
        if (draw.kind == DrawKind::Bytes) {
            text += static_cast<char>(m_random.chance(0.25) ? std::array{0, 1, 0x7F, 0x80, 0xFF}[m_random.below(5)]
                                                            : static_cast<int>(m_random.below(256)));
        } else {
            appendUtf8(text, alphabet.empty() ? chooseCharacter() : alphabet[m_random.below(alphabet.size())]);
        }
    }
    Value value = draw.kind == DrawKind::Bytes ? Value::bytes(text) : Value::string(text);
    m_texts.add(value);
    return value;
}

} // namespace covey
