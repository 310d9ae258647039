#include "core/base/parse_number.h"
#include "core/base/text.h"
#include "core/model/language/builtins.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace covey {
namespace {

constexpr int greatestPrecision = 100;

std::string plainText(const Call& call, const Value& value)
{
    call.spend(value.isText() ? value.asText().size() : 1);
    std::vector<std::string> parts;
    if (value.is(Kind::List)) {
        for (const Value& item : value.asList()) {
            parts.push_back(plainText(call, item));
        }
        return "[" + join(parts, ", ") + "]";
    }
    if (value.is(Kind::Map)) {
        std::vector<std::pair<std::string, const Value*>> entries;
        for (const auto& [key, item] : value.asMap()) {
            entries.emplace_back(plainText(call, key), &item);
        }
        std::ranges::sort(entries);
        for (const auto& [key, item] : entries) {
            parts.push_back(key + ": " + plainText(call, *item));
        }
        return "{" + join(parts, ", ") + "}";
    }
    if (value.is(Kind::Bytes)) {
        return toValidUtf8(value.asText());
    }
    const std::optional<std::string> text = scalarText(value);
    if (!text) {
        call.mismatch();
    }
    return *text;
}

template <typename... Arguments> std::string digitsOf(Arguments... arguments)
{
    std::array<char, 320 + greatestPrecision> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), arguments...).ptr};
}

std::optional<std::string> inBase(const Value& value, int base)
{
    if (value.is(Kind::Int)) {
        return digitsOf(value.asInt(), base);
    }
    if (value.is(Kind::Uint) || (base == 2 && value.is(Kind::Bool))) {
        return digitsOf(value.asUint(), base);
    }
    if (base != 16 || !value.isText()) {
        return std::nullopt;
    }
    std::string digits;
    for (const char byte : value.asText()) {
        digits += digitsOf(0x100 + static_cast<unsigned char>(byte), 16).substr(1);
    }
    return digits;
}

std::optional<std::string> formatClause(const Call& call, char letter, int precision, const Value& value)
{
    switch (letter) {
    case 's': return plainText(call, value);
    case 'd': return value.isNumber() ? scalarText(value) : std::nullopt;
    case 'b': return inBase(value, 2);
    case 'o': return inBase(value, 8);
    case 'x': return inBase(value, 16);
    case 'X': {
        const std::optional<std::string> digits = inBase(value, 16);
        return digits ? std::optional(upperCased(*digits)) : std::nullopt;
    }
    case 'e':
    case 'f':
        if (!value.isNumber()) {
            return std::nullopt;
        }
        if (!std::isfinite(value.toDouble())) {
            return toDisplay(value);
        }
        return digitsOf(value.toDouble(), letter == 'e' ? std::chars_format::scientific : std::chars_format::fixed,
                        precision);
    default: return std::nullopt;
    }
}

} // namespace

Value formatString(const Call& call)
{
    const std::string_view pattern = call.string(0);
    const List& values = call.list(1);
    std::string text;
    std::size_t used = 0;
    for (const char* at = pattern.begin(); at != pattern.end(); ++at) {
        if (*at != '%' || (++at != pattern.end() && *at == '%')) {
            text += *at;
            continue;
        }
        unsigned precision = 6;
        if (at != pattern.end() && *at == '.') {
            const char* digits = at + 1;
            at = std::find_if_not(digits, pattern.end(), isDigit);
            precision = parseNumber<unsigned>({digits, at}).value_or(greatestPrecision + 1);
        }
        if (at == pattern.end() || precision > greatestPrecision || used == values.size()) {
            call.fail(message("clause %1 of the format is unfinished, too precise, or has no value", used + 1));
        }
        const Value& value = values[used++];
        const std::optional<std::string> clause = formatClause(call, *at, static_cast<int>(precision), value);
        if (!clause) {
            raise(message("clause %1 of the format does not fit %2", used, toDisplay(value, 40)), call.span,
                  {&call[0], &call[1], &value});
        }
        call.spend(clause->size());
        text += *clause;
    }
    return Value::string(text);
}

} // namespace covey
