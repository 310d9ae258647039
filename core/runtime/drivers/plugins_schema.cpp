#include "core/runtime/drivers/plugins_schema.h"

#include "core/base/text.h"
#include "core/engine/data/schema/schema_validator.h"
#include "core/model/value/value_text.h"

#include <algorithm>

namespace covey {
namespace {

/// The keywords that the header lists, with objects closed.
Value checkedPartOf(const Json& schema)
{
    if (!schema.isObject()) {
        return Value::boolean(schema.kind != Json::Kind::Bool || schema.boolean);
    }
    Value kept = Value::record({{"additionalProperties", Value::boolean(schema.find("properties") == nullptr)}});
    for (const Json& keyword : schema.children) {
        const Value key = Value::string(keyword.key);
        if (keyword.key == "properties") {
            Value properties = Value::map();
            for (const Json& property : keyword.children) {
                // A plugin's own setting comes first, and wins over a common one of that name.
                properties.editMap().set(Value::string(property.key),
                                         checkedPartOf(keyword.isObject() ? *keyword.find(property.key) : property));
            }
            kept.editMap().set(key, properties);
        } else if (isOneOf(keyword.key, {"items", "additionalProperties"})) {
            kept.editMap().set(key, checkedPartOf(keyword));
        } else if (isOneOf(keyword.key,
                           {"type", "enum", "required", "minItems", "maxItems", "minLength", "maxLength", "minimum",
                            "maximum", "exclusiveMinimum", "exclusiveMaximum"})) {
            kept.editMap().set(key, fromJson(keyword));
        }
    }
    return kept;
}

std::string typeWords(TypeSet types)
{
    constexpr std::array words{"null", "true or false", "an integer", "a number", "a string", "a list", "an object"};
    std::vector<std::string> listed;
    for (const auto& [type, name] : namedTypes(types)) {
        listed.emplace_back(words[std::ranges::find(jsonType::names, name) - jsonType::names.begin()]);
    }
    return join(listed, " or ");
}

std::string shownSetting(const Value& value)
{
    return elide(toJson(value), 60);
}

Message whyNoChoice(const Value& value, const List& choices, const std::string& name)
{
    std::vector<std::string> words;
    for (const Value& choice : choices) {
        words.push_back(choice.isText() ? std::string(choice.asText()) : shownSetting(choice));
    }
    if (const std::optional<std::string> nearest = value.isText() ? nearestName(value.asText(), words) : std::nullopt) {
        return message("'%1' cannot be %2; did you mean '%3'?", name, shownSetting(value), *nearest);
    }
    return message("'%1' cannot be %2; use one of: %3", name, shownSetting(value), join(words, ", "));
}

Message whyOutOfRange(const Value& number, const SchemaNode& node, const std::string& name)
{
    const std::string shown = shownSetting(number);
    if (const auto& [least, isOpen] = node.minimum; compare(number, least) < 0 || (isOpen && number == least)) {
        return isOpen ? message("'%1' must be more than %2, not %3", name, shownSetting(least), shown)
                      : message("'%1' must be at least %2, not %3", name, shownSetting(least), shown);
    }
    const auto& [most, isOpen] = node.maximum;
    return isOpen ? message("'%1' must be less than %2, not %3", name, shownSetting(most), shown)
                  : message("'%1' must be at most %2, not %3", name, shownSetting(most), shown);
}

/// Follows what the validator refuses down to the settings at fault, and puts it into words.
class SettingsProblems {
public:
    explicit SettingsProblems(const Schema& schema)
        : m_validator(schema)
    {
    }

    void explain(const Json& json, const SchemaNode& node, const std::string& name)
    {
        const Value value = fromJson(json);
        if (m_validator.accepts(node, value)) {
            return;
        }
        if (!m_validator.accepts({.types = node.types}, value)) {
            report(json.span, message("'%1' must be %2, not %3", name, typeWords(node.types), shownSetting(value)));
        } else if (!node.offers(value)) {
            report(json.span, whyNoChoice(value, node.choices.asList(), name));
        } else if (json.isObject()) {
            explainMembers(json, node, name);
        } else if (json.isArray()) {
            explainLength(json, json.children.size(), node.itemCount, name);
            for (std::size_t index = 0; node.items != nullptr && index < json.children.size(); ++index) {
                explain(json.children[index], *node.items, name + "[" + std::to_string(index) + "]");
            }
        } else if (json.isString()) {
            explainLength(json, countCharacters(json.string), node.length, name);
        } else if (!m_validator.accepts({.minimum = node.minimum, .maximum = node.maximum}, value)) {
            report(json.span, whyOutOfRange(value, node, name));
        } else {
            // An exclusive bound beside an inclusive one is compiled to a part of its own.
            std::ranges::for_each(node.allOf, [&](const SchemaNode* part) { explain(json, *part, name); });
        }
    }

    std::vector<Problem> problems;

private:
    void report(Span span, Message why) { problems.push_back({.message = std::move(why), .span = span}); }

    void explainLength(const Json& json, std::size_t length, CountRange allowed, const std::string& name)
    {
        if (length < allowed.low) {
            report(json.span,
                   length == 0 ? message("'%1' cannot be empty", name)
                               : message("'%1' needs a length of at least %2", name, allowed.low));
        } else if (length > allowed.high) {
            report(json.span, message("'%1' needs a length of at most %2", name, allowed.high));
        }
    }

    void explainMembers(const Json& object, const SchemaNode& node, const std::string& name)
    {
        std::vector<std::string> known;
        known.reserve(node.properties.size());
        for (const SchemaNode::Member& property : node.properties) {
            known.emplace_back(property.name.asText());
        }
        std::vector<std::string> misspelt;
        for (const Json& member : object.children) {
            if (const SchemaNode* part = memberNodes({&node}, Value::string(member.key)).at(0); part->types != 0) {
                explain(member, *part, member.key);
            } else if (const std::optional<std::string> nearest = nearestName(member.key, known)) {
                report(member.keySpan, message("unknown setting '%1'; did you mean '%2'?", member.key, *nearest));
                misspelt.push_back(*nearest);
            } else {
                report(member.keySpan,
                       message("unknown setting '%1'; '%2' takes: %3", member.key, name, join(known, ", ")));
            }
        }
        for (const Value& required : node.required) {
            if (object.find(required.asText()) == nullptr && std::ranges::count(misspelt, required.asText()) == 0) {
                report({object.span.offset, 1}, message("'%1' needs the setting '%2'", name, required.asText()));
            }
        }
    }

    SchemaValidator m_validator;
};

} // namespace

SchemaCheck compileCheck(const Json& schema)
{
    return [compiled = compileSchema({"", toJson(checkedPartOf(schema))})](const Json& value, const std::string& name) {
        if (!compiled) {
            return std::vector<Problem>{{message("the plugin '%1' cannot be used: %2", name, compiled.error().message),
                                         {value.span.offset, 1}}};
        }
        // Drivers read an integer as one, so 1.0 must not pass for it.
        (*compiled)->isDraft4 = true;
        SettingsProblems found(**compiled);
        found.explain(value, *(*compiled)->root, name);
        return std::move(found.problems);
    };
}

} // namespace covey
