#include "core/model/step/trace_chooser.h"

#include "core/base/text.h"
#include "core/model/value/instance_source.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

Value fitString(const Draw& draw, std::string_view text)
{
    const std::u32string alphabet = draw.options != nullptr ? toCodePoints(draw.options->asText()) : U"a";
    std::u32string points = toCodePoints(text);
    if (draw.options != nullptr) {
        std::ranges::replace_if(
            points, [&](char32_t point) { return alphabet.find(point) == std::u32string::npos; }, alphabet[0]);
    }
    points.resize(std::clamp<std::int64_t>(std::ssize(points), draw.low, draw.high), alphabet[0]);
    return Value::string(toUtf8(points));
}

Value fitBytes(const Draw& draw, std::string bytes)
{
    bytes.resize(std::clamp<std::int64_t>(std::ssize(bytes), draw.low, draw.high));
    return Value::bytes(bytes);
}

Value fitIndex(const Draw& draw, const Choice& choice)
{
    const std::int64_t index = std::clamp(choice.value.asInt(), draw.low, draw.high);
    if (draw.kind != DrawKind::Of || !choice.item || draw.options->asList()[index] == *choice.item) {
        return Value::integer(index);
    }
    const List& options = draw.options->asList();
    const Value* found = std::ranges::find(options, *choice.item);
    return Value::integer(found != options.end() ? found - options.begin() : index);
}

} // namespace

Value simplestAnswer(const Draw& draw)
{
    switch (draw.kind) {
    case DrawKind::Double: return Value::real(std::clamp(0.0, draw.lowReal, draw.highReal));
    case DrawKind::Bool: return Value::boolean(false);
    case DrawKind::String: return fitString(draw, "");
    case DrawKind::Bytes: return fitBytes(draw, "");
    case DrawKind::Instance: return draw.instances != nullptr ? draw.instances->simplest() : Value();
    default: return Value::integer(std::clamp<std::int64_t>(0, draw.low, draw.high));
    }
}

std::optional<Value> fitChoice(const Draw& draw, const Choice& choice)
{
    const Value& value = choice.value;
    switch (draw.kind) {
    case DrawKind::Double:
        if (value.isNumber() && choice.kind == draw.kind && !std::isnan(value.toDouble())) {
            return Value::real(std::clamp(value.toDouble(), draw.lowReal, draw.highReal));
        }
        return std::nullopt;
    case DrawKind::Bool: return value.is(Kind::Bool) ? std::optional(value) : std::nullopt;
    case DrawKind::String:
        // A code point has at most four bytes.
        if (value.is(Kind::String) && draw.options == nullptr && std::ssize(value.asText()) <= draw.high
            && std::ssize(value.asText()) / 4 >= draw.low) {
            return value;
        }
        return value.is(Kind::String) ? std::optional(fitString(draw, value.asText())) : std::nullopt;
    case DrawKind::Bytes:
        return value.is(Kind::Bytes) ? std::optional(fitBytes(draw, std::string(value.asText()))) : std::nullopt;
    case DrawKind::Instance:
        return choice.kind == draw.kind && (draw.instances == nullptr || draw.instances->accepts(value))
            ? std::optional(value)
            : std::nullopt;
    default:
        return value.is(Kind::Int) && choice.kind == draw.kind ? std::optional(fitIndex(draw, choice)) : std::nullopt;
    }
}

Value TraceChooser::choose(const Draw& draw)
{
    std::optional<Value> fitted;
    bool asRecorded = false;
    if (!m_choices.empty()) {
        const Choice& choice = m_choices.front();
        m_choices = m_choices.subspan(1);
        fitted = fitChoice(draw, choice);
        asRecorded = fitted
            && (*fitted == choice.value
                || (draw.kind == DrawKind::Of && draw.options->asList()[fitted->asUint()] == choice.item));
    }
    if (!asRecorded && !m_deviantSite) {
        m_deviantSite = draw.site;
    }
    if (fitted) {
        return std::move(*fitted);
    }
    return m_fallback != nullptr ? m_fallback->choose(draw) : simplestAnswer(draw);
}

} // namespace covey
