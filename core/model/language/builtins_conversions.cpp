#include "core/base/parse_number.h"
#include "core/base/text.h"
#include "core/model/language/builtins.h"
#include "core/model/value/value_text.h"

#include <cmath>

namespace covey {
namespace {

[[noreturn]] void cannotConvert(const Call& call)
{
    const Message why = message("%1 cannot be converted with %2()", toDisplay(call[0], 40), call.name);
    const bool isTooLarge
        = call[0].isNumber() && std::isfinite(call[0].toDouble()) && std::abs(call[0].toDouble()) >= 0x1p63;
    if (isTooLarge) {
        call.unsupported(why);
    }
    call.fail(why);
}

template <typename Number> Number numberInString(const Call& call)
{
    std::string_view text = call.string(0);
    text.remove_prefix(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    const std::optional<Number> number = parseNumber<Number>(text);
    if (!number) {
        cannotConvert(call);
    }
    return *number;
}

Value convertToInt(const Call& call)
{
    const Value& value = call[0];
    if (value.is(Kind::Int) || value.is(Kind::Timestamp) || (value.is(Kind::Uint) && value.asInt() >= 0)) {
        return Value::integer(value.asInt());
    }
    if (value.is(Kind::Double) && std::abs(value.asDouble()) < 0x1p63) {
        return Value::integer(static_cast<std::int64_t>(value.asDouble()));
    }
    if (!value.is(Kind::String)) {
        cannotConvert(call);
    }
    return Value::integer(numberInString<std::int64_t>(call));
}

Value convertToUint(const Call& call)
{
    const Value& value = call[0];
    if (value.is(Kind::Uint) || (value.is(Kind::Int) && value.asInt() >= 0)) {
        return Value::unsignedInteger(value.asUint());
    }
    if (value.is(Kind::Double) && value.asDouble() >= 0 && value.asDouble() < 0x1p64) {
        return Value::unsignedInteger(static_cast<std::uint64_t>(value.asDouble()));
    }
    if (!value.is(Kind::String)) {
        cannotConvert(call);
    }
    return Value::unsignedInteger(numberInString<std::uint64_t>(call));
}

Value convertToDouble(const Call& call)
{
    return Value::real(call[0].isNumber() ? call[0].toDouble() : numberInString<double>(call));
}

Value convertToBool(const Call& call)
{
    if (call[0].is(Kind::Bool)) {
        return call[0];
    }
    if (isOneOf(call.string(0), {"1", "t", "true", "True", "TRUE"})) {
        return Value::boolean(true);
    }
    if (isOneOf(call.string(0), {"0", "f", "false", "False", "FALSE"})) {
        return Value::boolean(false);
    }
    cannotConvert(call);
}

Value convertToString(const Call& call)
{
    if (call[0].is(Kind::Bytes) && !findInvalidUtf8(call[0].asText())) {
        return Value::string(call[0].asText());
    }
    const std::optional<std::string> text = scalarText(call[0]);
    if (!text) {
        cannotConvert(call);
    }
    return Value::string(*text);
}

Value typeOfValue(const Call& call)
{
    const bool isInteger = call[0].is(Kind::Handle) && call[0].asHandle().nature() == Handle::Nature::Integer;
    return Value::type(isInteger ? Kind::Int : call[0].kind());
}

constexpr Builtin conversions[] = {
    {"int", "int(value)", "A number cut toward zero, a decimal string read, or a timestamp's seconds.", convertToInt},
    {"uint", "uint(value)", "A number or a decimal string as an unsigned integer.", convertToUint},
    {"double", "double(value)", "A number or a string as a double.", convertToDouble},
    {"bool", "bool(string)", "Reads 'true' or 'false'.", convertToBool},
    {"string", "string(value)", "A number, bool or time as text; bytes read as UTF-8.", convertToString},
    {"bytes", "bytes(string)", "A string's UTF-8.",
     [](const Call& call) { return call[0].is(Kind::Bytes) ? call[0] : Value::bytes(call.string(0)); }},
    {"type", "type(value)", "Its type, to compare with int, string, list...", typeOfValue},
    {"dyn", "dyn(value)", "The value itself.", [](const Call& call) { return call[0]; }},
};

} // namespace

std::optional<std::string> scalarText(const Value& value)
{
    switch (value.kind()) {
    case Kind::String: return std::string(value.asText());
    case Kind::Int: return std::to_string(value.asInt());
    case Kind::Uint: return std::to_string(value.asUint());
    case Kind::Double: return std::isfinite(value.asDouble()) ? shortestDecimal(value.asDouble()) : toDisplay(value);
    case Kind::Timestamp: return timestampText(value.asTime());
    case Kind::Duration: return durationText(value.asTime());
    case Kind::Null:
    case Kind::Bool:
    case Kind::Type: return toDisplay(value);
    default: return std::nullopt;
    }
}

BuiltinGroup conversionBuiltins()
{
    return {"Conversions", conversions};
}

} // namespace covey
