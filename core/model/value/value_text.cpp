#include "core/model/value/value_text.h"

#include "core/base/text.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <cmath>
#include <ctime>

namespace covey {
namespace {

std::string fractionText(std::int32_t nanoseconds)
{
    const std::string digits = fmt::format(".{:09}", nanoseconds);
    return nanoseconds == 0 ? "" : digits.substr(0, digits.find_last_not_of('0') + 1);
}

std::string doubleLiteral(double number)
{
    if (std::isnan(number)) {
        return "NaN";
    }
    if (std::isinf(number)) {
        return number > 0 ? "Infinity" : "-Infinity";
    }
    const std::string digits = shortestDecimal(number);
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

void appendQuoted(std::string& out, std::string_view text, bool isBytes)
{
    constexpr std::string_view special = "\n\r\t\\'";
    constexpr std::string_view letters = "nrt\\'";
    out += isBytes ? "b'" : "'";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (const std::size_t at = special.find(character); at != std::string_view::npos) {
            out += {'\\', letters[at]};
        } else if (byte < 0x20 || byte == 0x7F || (isBytes && byte > 0x7F)) {
            out += fmt::format("\\x{:02x}", byte);
        } else {
            out += character;
        }
    }
    out += '\'';
}

/// Stops soon after `out` has `budget` bytes, so that a huge value costs no more than a small one.
void appendDisplay(std::string& out, const Value& value, std::size_t budget)
{
    switch (value.kind()) {
    case Kind::Null: out += "null"; break;
    case Kind::Bool: out += value.asBool() ? "true" : "false"; break;
    case Kind::Int: out += std::to_string(value.asInt()); break;
    case Kind::Uint: out += std::to_string(value.asUint()) + "u"; break;
    case Kind::Double: out += doubleLiteral(value.asDouble()); break;
    case Kind::Timestamp: out += "timestamp('" + timestampText(value.asTime()) + "')"; break;
    case Kind::Duration: out += "duration('" + durationText(value.asTime()) + "')"; break;
    case Kind::Type: out += kindName(value.asType()); break;
    case Kind::Unknown: out += "?"; break;
    case Kind::String:
    case Kind::Bytes: appendQuoted(out, value.asText().substr(0, budget), value.is(Kind::Bytes)); break;
    case Kind::Handle: out += fmt::format("<{}>", value.asHandle().label()); break;
    case Kind::List:
        out += '[';
        for (const Value* item = value.asList().begin(); item != value.asList().end() && out.size() < budget; ++item) {
            out += item == value.asList().begin() ? "" : ", ";
            appendDisplay(out, *item, budget);
        }
        out += ']';
        break;
    case Kind::Map:
        out += '{';
        for (const auto* entry = value.asMap().begin(); entry != value.asMap().end() && out.size() < budget; ++entry) {
            out += entry == value.asMap().begin() ? "" : ", ";
            appendDisplay(out, entry->key, budget);
            out += ": ";
            appendDisplay(out, entry->value, budget);
        }
        out += '}';
        break;
    }
}

std::string scalarJson(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null:
    case Kind::Bool:
    case Kind::Int: return toDisplay(value);
    case Kind::Uint: return std::to_string(value.asUint());
    case Kind::Double: return std::isfinite(value.asDouble()) ? toDisplay(value) : quoteJson(toDisplay(value));
    case Kind::String: return quoteJson(value.asText());
    case Kind::Bytes: return quoteJson(toBase64(value.asText()));
    case Kind::Timestamp: return quoteJson(timestampText(value.asTime()));
    case Kind::Duration: return quoteJson(durationText(value.asTime()));
    default: return quoteJson(toDisplay(value));
    }
}

std::string layOutJson(const Value& value, int indent, int depth)
{
    constexpr std::size_t lineWidth = 100;
    std::vector<std::string> parts;
    if (value.is(Kind::List)) {
        for (const Value& item : value.asList()) {
            parts.push_back(layOutJson(item, indent, depth + 1));
        }
    } else if (value.is(Kind::Map)) {
        for (const auto& [key, item] : value.asMap()) {
            const std::string name = scalarJson(key);
            parts.push_back((name.starts_with('"') ? name : quoteJson(name)) + ": "
                            + layOutJson(item, indent, depth + 1));
        }
    } else {
        return scalarJson(value);
    }
    std::string inside = join(parts, ", ");
    if (indent > 0 && (inside.size() > lineWidth || inside.find('\n') != std::string::npos)) {
        const std::string margin = "\n" + std::string(static_cast<std::size_t>(indent) * depth, ' ');
        const std::string innerMargin = margin + std::string(indent, ' ');
        inside = innerMargin + join(parts, "," + innerMargin) + margin;
    }
    return value.is(Kind::List) ? "[" + inside + "]" : "{" + inside + "}";
}

} // namespace

std::string toDisplay(const Value& value, std::size_t limit)
{
    std::string text;
    appendDisplay(text, value, 4 * (std::min(limit, SIZE_MAX / 8) + 2));
    return elide(text, limit);
}

std::string toSource(const Value& value)
{
    std::string source;
    appendDisplay(source, value, SIZE_MAX);
    return source;
}

std::string toJson(const Value& value, int indent)
{
    return layOutJson(value, indent, 0);
}

Value fromJson(const Json& json)
{
    switch (json.kind) {
    case Json::Kind::Null: return {};
    case Json::Kind::Bool: return Value::boolean(json.boolean);
    case Json::Kind::Int: return Value::integer(json.integer);
    case Json::Kind::Double: return Value::real(json.number);
    case Json::Kind::String: return Value::string(json.string);
    case Json::Kind::Array: return jsonList(json.children, fromJson);
    default: break;
    }
    Value object = Value::map();
    for (const Json& member : json.children) {
        setJsonField(object, member.key, fromJson(member));
    }
    return object;
}

std::string timestampText(Time time)
{
    const std::time_t seconds = time.seconds;
    std::tm civil{};
    gmtime_r(&seconds, &civil);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}Z", civil.tm_year + 1900, civil.tm_mon + 1, civil.tm_mday,
                       civil.tm_hour, civil.tm_min, civil.tm_sec, fractionText(time.nanoseconds));
}

std::string durationText(Time time)
{
    if (time.seconds < 0 && time.nanoseconds > 0) {
        return fmt::format("-{}{}s", -(time.seconds + 1), fractionText(1'000'000'000 - time.nanoseconds));
    }
    return fmt::format("{}{}s", time.seconds, fractionText(time.nanoseconds));
}

} // namespace covey
