#include "core/features/draft/openapi/schema_keywords.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <QByteArray>

#include <cmath>
#include <map>

namespace covey {
namespace {

enum class KeywordType : std::uint8_t { Number, Bound, Count, Flag, Text, Names, List, Map };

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
    using enum KeywordType;
    static const std::map<std::string_view, KeywordType> types = {{"minimum", Number},
                                                                  {"maximum", Number},
                                                                  {"multipleOf", Number},
                                                                  {"exclusiveMinimum", Bound},
                                                                  {"exclusiveMaximum", Bound},
                                                                  {"minLength", Count},
                                                                  {"maxLength", Count},
                                                                  {"minItems", Count},
                                                                  {"maxItems", Count},
                                                                  {"minProperties", Count},
                                                                  {"maxProperties", Count},
                                                                  {"uniqueItems", Flag},
                                                                  {"readOnly", Flag},
                                                                  {"writeOnly", Flag},
                                                                  {"pattern", Text},
                                                                  {"format", Text},
                                                                  {"required", Names},
                                                                  {"enum", List},
                                                                  {"allOf", List},
                                                                  {"anyOf", List},
                                                                  {"oneOf", List},
                                                                  {"prefixItems", List},
                                                                  {"properties", Map}};
    const auto type = types.find(keyword);
    if (type == types.end() || written.isNull()) {
        return written;
    }
    const std::string shown = toDisplay(written, 40);
    const Value number = numberIn(written);
    const std::optional<bool> truth = truthOf(written);
    switch (type->second) {
    case Bound:
        if (truth) {
            return Value::boolean(*truth);
        }
        [[fallthrough]];
    case Number:
        return number.isNumber() ? Result<Value>(number)
                                 : fail(message("'%1' must be a number, not %2", keyword, shown));
    case Count:
        return number.isNumber() && number.toDouble() >= 0 && number.toDouble() == std::floor(number.toDouble())
            ? Result<Value>(number)
            : fail(message("'%1' must be a whole number from 0, not %2", keyword, shown));
    case Flag:
        return truth ? Result<Value>(Value::boolean(*truth))
                     : fail(message("'%1' must be true or false, not %2", keyword, shown));
    case Text:
        return written.is(Kind::String) ? Result<Value>(written)
                                        : fail(message("'%1' must be text in quotes, not %2", keyword, shown));
    case Names:
        // A parameter has `required: true`, and so has a property in the first drafts of JSON Schema.
        if (truth || written.is(Kind::String)) {
            return truth ? Value::boolean(*truth) : Value::list({written});
        }
        [[fallthrough]];
    case List:
        return written.is(Kind::List) ? Result<Value>(written)
                                      : fail(message("'%1' must be a list, not %2", keyword, shown));
    case Map: break;
    }
    return written.is(Kind::Map) ? Result<Value>(written) : fail(message("'%1' must be a map, not %2", keyword, shown));
}

} // namespace covey
