#include "core/engine/states/draw_enumerator.h"

#include "core/base/sort_unique.h"
#include "core/base/text.h"
#include "core/model/step/trace_chooser.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace covey {
namespace {

constexpr auto widestEnumeratedDraw = static_cast<std::uint64_t>(DrawLimit::Full);

std::uint64_t widthOf(const Draw& draw)
{
    return static_cast<std::uint64_t>(draw.high) - static_cast<std::uint64_t>(draw.low);
}

template <typename T> std::vector<T> inRangeOnce(std::vector<T> candidates, T low, T high)
{
    std::erase_if(candidates, [&](T each) { return each < low || each > high; });
    sortUnique(candidates);
    return candidates;
}

std::vector<std::int64_t> intBoundaries(std::int64_t low, std::int64_t high)
{
    const int inward = low < high ? 1 : 0;
    return inRangeOnce<std::int64_t>({low, low + inward, -1, 0, 1, std::midpoint(low, high), high - inward, high}, low,
                                     high);
}

/// Each as it is spelt in a text. Of all Unicode, a plain letter and one that is not ASCII.
std::vector<std::string> lettersOf(const Draw& draw)
{
    std::vector<std::string> letters;
    for (int byte = 0; draw.kind == DrawKind::Bytes && byte <= UINT8_MAX; ++byte) {
        letters.emplace_back(1, static_cast<char>(byte));
    }
    if (draw.kind == DrawKind::String) {
        const std::u32string alphabet = draw.options != nullptr ? toCodePoints(draw.options->asText()) : U"aé";
        for (const char32_t point : inRangeOnce<char32_t>({alphabet.begin(), alphabet.end()}, 0, U'\U0010FFFF')) {
            appendUtf8(letters.emplace_back(), point);
        }
    }
    return letters;
}

std::string repeated(const std::string& letter, std::int64_t times)
{
    std::string text;
    for (; times > 0; --times) {
        text += letter;
    }
    return text;
}

/// Absent if there are too many.
std::optional<std::uint64_t> countTexts(const Draw& draw, std::size_t letters)
{
    double count = 0;
    for (std::int64_t length = draw.low; length <= draw.high && count <= widestEnumeratedDraw; ++length) {
        count += std::pow(letters, length);
    }
    return count <= widestEnumeratedDraw ? std::optional(static_cast<std::uint64_t>(count)) : std::nullopt;
}

/// The shorter come first.
std::string textAt(std::uint64_t position, std::int64_t length, const std::vector<std::string>& letters)
{
    if (letters.size() == 1) {
        return repeated(letters[0], length + static_cast<std::int64_t>(position));
    }
    auto ofLength = static_cast<std::uint64_t>(std::min(std::pow(letters.size(), length), 0x1p40));
    for (; position >= ofLength; ofLength *= letters.size()) {
        position -= ofLength;
    }
    std::string text;
    while ((ofLength /= letters.size()) > 0) {
        text += letters[position / ofLength % letters.size()];
    }
    return text;
}

std::vector<std::string> textBoundaries(const Draw& draw, const std::vector<std::string>& letters)
{
    std::vector<std::string> texts;
    for (const std::int64_t length : inRangeOnce<std::int64_t>({draw.low, draw.low + 1, draw.high}, 0, draw.high)) {
        texts.push_back(repeated(letters.front(), length));
        if (length > 0 && letters.size() > 1) {
            texts.push_back(repeated(letters.back(), length));
        }
    }
    return texts;
}

/// The simplest, and a few that are always the same.
std::vector<Value> someInstances(const Draw& draw)
{
    constexpr std::size_t count = 4;
    std::vector<Value> instances{simplestAnswer(draw)};
    for (Random random(draw.site); draw.instances != nullptr && instances.size() < count;) {
        instances.push_back(draw.instances->create(random));
    }
    return instances;
}

} // namespace

bool DrawEnumerator::advance()
{
    m_choices.clear();
    while (!m_dials.empty() && m_dials.back().position + 1 == m_dials.back().count) {
        m_dials.pop_back();
    }
    if (m_dials.empty()) {
        return false;
    }
    Dial& dial = m_dials.back();
    const bool hurries = ++m_combinations >= combinationLimit;
    m_sampled = m_sampled || hurries;
    dial.position = hurries ? dial.count - 1 : dial.position + 1;
    return m_combinations < 2 * combinationLimit;
}

bool DrawEnumerator::enumerates(std::uint64_t width)
{
    m_metWideDraw
        = m_metWideDraw || (width >= static_cast<std::uint64_t>(DrawLimit::Narrow) && width < widestEnumeratedDraw);
    return width < static_cast<std::uint64_t>(m_limit);
}

DrawEnumerator::Dial DrawEnumerator::makeDial(const Draw& draw)
{
    Dial dial{.site = draw.site};
    const auto add = [&](const auto& candidates, const auto& toValue) {
        std::ranges::transform(candidates, std::back_inserter(dial.values), toValue);
        dial.count = dial.values.size();
    };
    if (draw.kind == DrawKind::Double) {
        m_sampled = m_sampled || draw.lowReal < draw.highReal;
        add(inRangeOnce<double>({draw.lowReal, 0, std::midpoint(draw.lowReal, draw.highReal), draw.highReal},
                                draw.lowReal, draw.highReal),
            Value::real);
    } else if (draw.kind == DrawKind::String || draw.kind == DrawKind::Bytes) {
        std::vector<std::string> letters = lettersOf(draw);
        const bool isUnicode = draw.kind == DrawKind::String && draw.options == nullptr && draw.high > 0;
        if (const auto count = isUnicode ? std::nullopt : countTexts(draw, letters.size());
            count && enumerates(*count - 1)) {
            return {.site = draw.site, .count = *count, .letters = std::move(letters), .shortest = draw.low};
        }
        m_sampled = true;
        add(textBoundaries(draw, letters), draw.kind == DrawKind::Bytes ? Value::bytes : Value::string);
    } else if (draw.kind == DrawKind::Instance) {
        m_sampled = true;
        add(someInstances(draw), std::identity());
    } else if (!enumerates(widthOf(draw))) {
        m_sampled = true;
        add(intBoundaries(draw.low, draw.high), Value::integer);
    } else {
        dial.count = widthOf(draw) + 1;
    }
    return dial;
}

/// A target that does not repeat itself can ask for another draw than the one that the dial was made for.
Value DrawEnumerator::answerOf(const Dial& dial, const Draw& draw)
{
    Value answer;
    if (!dial.values.empty()) {
        answer = dial.values[dial.position];
    } else if (!dial.letters.empty()) {
        const std::string text = textAt(dial.position, dial.shortest, dial.letters);
        answer = draw.kind == DrawKind::Bytes ? Value::bytes(text) : Value::string(text);
    } else if (isWholeNumber(draw.kind)) {
        const auto low = static_cast<std::uint64_t>(draw.low);
        const auto number = static_cast<std::int64_t>(low + std::min(dial.position, widthOf(draw)));
        return draw.kind == DrawKind::Bool ? Value::boolean(number != 0) : Value::integer(number);
    }
    std::optional<Value> fitted = fitChoice(draw, {draw.kind, std::move(answer)});
    return fitted ? std::move(*fitted) : simplestAnswer(draw);
}

Value DrawEnumerator::choose(const Draw& draw)
{
    if (m_choices.size() == m_dials.size()) {
        m_dials.push_back(makeDial(draw));
    }
    Choice& choice = m_choices.emplace_back(Choice{draw.kind, answerOf(m_dials[m_choices.size()], draw)});
    if (draw.kind == DrawKind::Of && !draw.options->asList()[choice.value.asUint()].is(Kind::Handle)) {
        choice.item = draw.options->asList()[choice.value.asUint()];
    }
    return choice.value;
}

} // namespace covey
