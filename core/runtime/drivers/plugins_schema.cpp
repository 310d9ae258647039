#include "core/runtime/drivers/plugins_schema.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

std::span<const Json> listedIn(const Json& schema, std::string_view keyword)
{
    const Json* found = schema.find(keyword);
    if (found == nullptr) {
        return {};
    }
    return found->isArray() || found->isObject() ? std::span<const Json>(found->children) : std::span(found, 1);
}

bool hasSchemaType(const Json& value, std::string_view type)
{
    switch (value.kind) {
    case Json::Kind::Null: return type == "null";
    case Json::Kind::Bool: return type == "boolean";
    case Json::Kind::Int: return type == "integer" || type == "number";
    case Json::Kind::Double: return type == "number";
    case Json::Kind::String: return type == "string";
    case Json::Kind::Array: return type == "array";
    case Json::Kind::Object: return type == "object";
    }
    return false;
}

std::string schemaTypeWords(const std::string& type)
{
    if (type == "array") {
        return "a list";
    }
    if (type == "boolean") {
        return "true or false";
    }
    return type == "null" ? type : (type == "integer" || type == "object" ? "an " : "a ") + type;
}

class SchemaCheck {
public:
    std::vector<Problem> problems;

    void check(const Json& value, const Json& schema, const std::string& name)
    {
        if (!checkType(value, schema, name) || !checkEnum(value, schema, name)) {
            return;
        }
        if (value.isObject()) {
            checkMembers(value, schema, name);
        } else if (value.isArray()) {
            checkLength(value, value.children.size(), schema.find("minItems"), schema.find("maxItems"), name);
            if (const Json* items = schema.find("items")) {
                for (std::size_t index = 0; index < value.children.size(); ++index) {
                    check(value.children[index], *items, name + "[" + std::to_string(index) + "]");
                }
            }
        } else if (value.isString()) {
            checkLength(value, countCharacters(value.string), schema.find("minLength"), schema.find("maxLength"), name);
        } else if (value.isNumber()) {
            checkBounds(value, schema, name);
        }
    }

private:
    static std::string shown(const Json& value) { return elide(toJson(fromJson(value)), 60); }
    void report(Span span, Message why) { problems.push_back({.message = std::move(why), .span = span}); }

    bool checkType(const Json& value, const Json& schema, const std::string& name)
    {
        std::vector<std::string> words;
        for (const Json& type : listedIn(schema, "type")) {
            if (hasSchemaType(value, type.string)) {
                return true;
            }
            words.push_back(schemaTypeWords(type.string));
        }
        if (!words.empty()) {
            report(value.span, message("'%1' must be %2, not %3", name, join(words, " or "), shown(value)));
        }
        return words.empty();
    }

    bool checkEnum(const Json& value, const Json& schema, const std::string& name)
    {
        std::vector<std::string> choices;
        for (const Json& choice : listedIn(schema, "enum")) {
            if (fromJson(choice) == fromJson(value)) {
                return true;
            }
            choices.push_back(choice.isString() ? choice.string : shown(choice));
        }
        if (const std::optional<std::string> nearest
            = value.isString() ? nearestName(value.string, choices) : std::nullopt) {
            report(value.span, message("'%1' cannot be %2; did you mean '%3'?", name, shown(value), *nearest));
        } else if (!choices.empty()) {
            report(value.span, message("'%1' cannot be %2; use one of: %3", name, shown(value), join(choices, ", ")));
        }
        return choices.empty();
    }

    void checkLength(const Json& value, std::size_t length, const Json* least, const Json* most,
                     const std::string& name)
    {
        if (least != nullptr && static_cast<double>(length) < least->number) {
            report(value.span,
                   length == 0 ? message("'%1' cannot be empty", name)
                               : message("'%1' needs a length of at least %2", name, least->integer));
        }
        if (most != nullptr && static_cast<double>(length) > most->number) {
            report(value.span, message("'%1' needs a length of at most %2", name, most->integer));
        }
    }

    void checkBounds(const Json& value, const Json& schema, const std::string& name)
    {
        if (const Json* bound = schema.find("minimum"); bound != nullptr && value.number < bound->number) {
            report(value.span, message("'%1' must be at least %2, not %3", name, shown(*bound), shown(value)));
        }
        if (const Json* bound = schema.find("exclusiveMinimum"); bound != nullptr && value.number <= bound->number) {
            report(value.span, message("'%1' must be more than %2, not %3", name, shown(*bound), shown(value)));
        }
        if (const Json* bound = schema.find("maximum"); bound != nullptr && value.number > bound->number) {
            report(value.span, message("'%1' must be at most %2, not %3", name, shown(*bound), shown(value)));
        }
        if (const Json* bound = schema.find("exclusiveMaximum"); bound != nullptr && value.number >= bound->number) {
            report(value.span, message("'%1' must be less than %2, not %3", name, shown(*bound), shown(value)));
        }
    }

    void checkMembers(const Json& value, const Json& schema, const std::string& name)
    {
        const Json* properties = schema.find("properties");
        const Json* others = schema.find("additionalProperties");
        const bool closed
            = others != nullptr ? others->kind == Json::Kind::Bool && !others->boolean : properties != nullptr;
        std::vector<std::string> known;
        for (const Json& property : listedIn(schema, "properties")) {
            known.push_back(property.key);
        }
        std::vector<std::string> meant;
        for (const Json& member : value.children) {
            if (const Json* property = properties != nullptr ? properties->find(member.key) : nullptr) {
                check(member, *property, member.key);
            } else if (!closed) {
                check(member, others != nullptr ? *others : Json{}, member.key);
            } else if (const std::optional<std::string> nearest = nearestName(member.key, known)) {
                report(member.keySpan, message("unknown setting '%1'; did you mean '%2'?", member.key, *nearest));
                meant.push_back(*nearest);
            } else {
                report(member.keySpan,
                       message("unknown setting '%1'; '%2' takes: %3", member.key, name, join(known, ", ")));
            }
        }
        for (const Json& required : listedIn(schema, "required")) {
            if (value.find(required.string) == nullptr && std::ranges::count(meant, required.string) == 0) {
                report({value.span.offset, 1}, message("'%1' needs the setting '%2'", name, required.string));
            }
        }
    }
};

} // namespace

std::vector<Problem> checkAgainstSchema(const Json& value, const Json& schema, const std::string& name)
{
    SchemaCheck check;
    check.check(value, schema, name);
    return std::move(check.problems);
}

} // namespace covey
