#include "core/features/draft/openapi/schema_keywords.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <QByteArray>

#include <cmath>

namespace covey {
namespace {

/// Null if it is no number.
Value numberIn(const Value& written)
{
    if (!written.is(Kind::String)) {
        return written.isNumber() ? written : Value();
    }
    const QByteArray text = QByteArray::fromStdString(std::string(trimmed(written.asText())));
    bool isRead = false;
    if (const qlonglong whole = text.toLongLong(&isRead, text.startsWith("0x") ? 16 : 10); isRead) {
        return Value::integer(whole);
    }
    const double number = text.toDouble(&isRead);
    return isRead && std::isfinite(number) ? Value::real(number) : Value();
}

} // namespace

std::optional<bool> truthOf(const Value& written)
{
    if (written.is(Kind::Bool)) {
        return written.asBool();
    }
    const std::string word = written.is(Kind::String) ? lowerCased(written.asText()) : "";
    return isOneOf(word, {"true", "yes", "false", "no"}) ? std::optional(isOneOf(word, {"true", "yes"})) : std::nullopt;
}

Result<Value> keywordValue(std::string_view keyword, const Value& written)
{
    if (written.isNull()) {
        return written;
    }
    const auto shown = [&] { return toDisplay(written, 40); };
    const std::optional<bool> truth = truthOf(written);
    // Before OpenAPI 3.1 an exclusive bound is a flag. So is `required` on a parameter, and in early drafts on a
    // property.
    const bool isFlag = isOneOf(keyword, {"uniqueItems", "readOnly", "writeOnly"});
    if (truth && (isFlag || isOneOf(keyword, {"exclusiveMinimum", "exclusiveMaximum", "required"}))) {
        return Value::boolean(*truth);
    }
    if (isFlag) {
        return fail(message("'%1' must be true or false, not %2", keyword, shown()));
    }
    if (isOneOf(keyword, {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"})) {
        const Value number = numberIn(written);
        return number.isNumber() ? Result<Value>(number)
                                 : fail(message("'%1' must be a number, not %2", keyword, shown()));
    }
    if (isOneOf(keyword, {"minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"})) {
        const Value number = numberIn(written);
        return number.isNumber() && number.toDouble() >= 0 && number.toDouble() == std::floor(number.toDouble())
            ? Result<Value>(number)
            : fail(message("'%1' must be a whole number from 0, not %2", keyword, shown()));
    }
    if (keyword == "required" && written.is(Kind::String)) {
        return Value::list({written});
    }
    if (isOneOf(keyword, {"required", "enum", "allOf", "anyOf", "oneOf", "prefixItems"}) && !written.is(Kind::List)) {
        return fail(message("'%1' must be a list, not %2", keyword, shown()));
    }
    if (isOneOf(keyword, {"pattern", "format"}) && !written.is(Kind::String)) {
        return fail(message("'%1' must be text in quotes, not %2", keyword, shown()));
    }
    if (keyword == "properties" && !written.is(Kind::Map)) {
        return fail(message("'%1' must be a map, not %2", keyword, shown()));
    }
    return written;
}

} // namespace covey
