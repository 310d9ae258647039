#include "core/engine/data/space/simpler_scalars.h"

#include "core/base/text.h"
#include "core/engine/data/schema/scalars.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// As the shrinker ranks draws.
bool isSimplerScalar(const Value& a, const Value& b)
{
    if (a.kind() != b.kind() || a.kind() > Kind::String) {
        return a.kind() < b.kind() && b.kind() <= Kind::String;
    }
    if (a.isText()) {
        const auto rank = [](char letter) { return static_cast<std::uint8_t>(letter - 'a'); };
        return a.asText().size() != b.asText().size()
            ? a.asText().size() < b.asText().size()
            : std::ranges::lexicographical_compare(a.asText(), b.asText(), {}, rank, rank);
    }
    const auto rank = [](const Value& value) {
        const long double number = value.is(Kind::Double) ? value.asDouble() : static_cast<long double>(value.asInt());
        const long double size = std::abs(number);
        return std::tuple(size == std::trunc(size) ? 0 : shortestDecimal(static_cast<double>(size)).size(), size,
                          number < 0);
    };
    return rank(a) < rank(b);
}

void addSimplerTexts(const std::u32string& text, std::vector<Value>& values)
{
    constexpr std::size_t mostPieces = 32;
    for (std::size_t width = std::bit_ceil(text.size()); width > 0 && width * mostPieces >= text.size(); width /= 2) {
        for (std::size_t from = 0; from < text.size(); from += width) {
            const std::size_t replaced = std::min(width, text.size() - from);
            values.push_back(Value::string(toUtf8(std::u32string(text).erase(from, width))));
            for (const char32_t plain : {U'a', U'0'}) {
                values.push_back(Value::string(toUtf8(std::u32string(text).replace(from, replaced, replaced, plain))));
            }
        }
    }
}

void addSimplerNumbers(const Value& value, const SchemaNodes& nodes, std::vector<Value>& values)
{
    const NumberRange range(nodes);
    values.insert(values.end(),
                  {Value::integer(0), Value::integer(1), range.end(value.toDouble() < 0, jsonType::integer)});
    if (value.is(Kind::Double) && std::abs(value.asDouble()) < 0x1p53) {
        for (const double scale : {1, 10, 100, 1000}) {
            values.push_back(Value::real(std::floor(value.asDouble() * scale) / scale));
            values.push_back(Value::real(std::ceil(value.asDouble() * scale) / scale));
        }
    }
    const auto whole = value.is(Kind::Int) ? value.asInt()
                                           : static_cast<std::int64_t>(std::clamp(value.asDouble(), -0x1p53, 0x1p53));
    std::int64_t step = 1;
    for (const SchemaNode* node : nodes) {
        step = node->multipleOf.is(Kind::Int) ? node->multipleOf.asInt() : step;
    }
    for (std::int64_t change = whole / step / 2; change != 0; change /= 2) {
        values.push_back(Value::integer(whole - change * step));
    }
    values.push_back(Value::integer(whole == INT64_MIN ? 0 : std::abs(whole)));
}

} // namespace

std::vector<Value> simplerScalars(const Value& value, const SchemaNodes& nodes)
{
    std::vector<Value> values{Value(), Value::boolean(false)};
    for (const SchemaNode* node : nodes) {
        if (!node->choices.isNull()) {
            values.insert(values.end(), node->choices.asList().begin(), node->choices.asList().end());
        }
    }
    if (values.size() > 2) {
        std::ranges::sort(values, isSimplerScalar);
    } else if (value.is(Kind::String)) {
        addSimplerTexts(toCodePoints(value.asText()), values);
    } else if (value.isNumber()) {
        addSimplerNumbers(value, nodes, values);
    }
    for (Value& other : values) {
        other = value.is(Kind::Double) && other.is(Kind::Int) ? Value::real(other.toDouble()) : other;
    }
    std::erase_if(values, [&](const Value& other) { return !isSimplerScalar(other, value); });
    return values;
}

} // namespace covey
