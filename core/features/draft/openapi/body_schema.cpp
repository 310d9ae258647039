#include "core/features/draft/openapi/body_schema.h"

#include "core/engine/data/metamodel.h"
#include "core/engine/data/schema/string_formats.h"
#include "core/features/draft/openapi/pattern_draws.h"
#include "core/model/value/json_values.h"

namespace covey {
namespace {

class BodyConverter {
public:
    /// Branches that overlap are common in descriptions, whose authors mean `anyOf`; `branching` says which to take.
    BodyConverter(const PropertyChoice& choose, const std::string& idName, const char* branching)
        : m_choose(choose)
        , m_idName(idName)
        , m_branching(branching)
    {
    }

    Value convert(const ApiSchema& schema, int depth, bool isBranch = false)
    {
        constexpr int deepest = 12;
        constexpr int mostParts = 2000;
        if (depth + m_branchDepth > deepest || ++m_parts > mostParts) {
            return Value::boolean(false);
        }
        Value made = Value::map();
        const std::string type = schema.type();
        const ApiNode branches = schema["oneOf"] ? schema["oneOf"] : schema["anyOf"];
        if (!type.empty() || (!branches && !isBranch && !schema["enum"] && !schema["const"])) {
            const char* usualType = depth == 0 ? "object" : "string";
            setJsonField(made, "type", Value::string(type.empty() ? usualType : type));
        }
        for (const char* keyword :
             {"enum", "const", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf", "minLength",
              "maxLength", "pattern", "minItems", "maxItems", "uniqueItems", "minProperties", "maxProperties"}) {
            if (const ApiNode found = schema[keyword]) {
                setJsonField(made, keyword, found.value());
            }
        }
        if (!schema["enum"] && !schema["const"]) {
            addUsualLimits(schema, type, made);
        }
        addParts(schema, depth, made);
        addProperties(schema, depth, made, isBranch || branches);
        addBranches(schema, branches, depth, made);
        return made;
    }

    std::vector<std::string> amendments;

private:
    bool hasRoom(int depth) const { return depth < 3 && m_parts < 150; }

    /// Few descriptions say that a name must not be empty or a count not negative, though their servers do.
    static void addUsualLimits(const ApiSchema& schema, const std::string& type, Value& made)
    {
        const std::string format = schema["format"].text();
        if (findStringFormat(format) != nullptr) {
            setJsonField(made, "format", Value::string(format));
        } else if (type == "string" && !schema["minLength"] && !schema["pattern"]
                   && schema["maxLength"].number() != 0.0) {
            setJsonField(made, "minLength", Value::integer(1));
        }
        const auto has
            = [&](const char* inclusive, const char* exclusive) { return schema[inclusive] || schema[exclusive]; };
        if ((type == "integer" || type == "number") && !has("minimum", "exclusiveMinimum")
            && schema["maximum"].number().value_or(schema["exclusiveMaximum"].number().value_or(2)) > 1) {
            setJsonField(made, "minimum", Value::integer(1));
        }
        if (format == "int32" && !has("maximum", "exclusiveMaximum")) {
            setJsonField(made, "maximum", Value::integer(INT32_MAX));
        }
    }

    void addParts(const ApiSchema& schema, int depth, Value& made)
    {
        if (const std::vector<ApiNode> prefix = schema["prefixItems"].items(); !prefix.empty()) {
            setJsonField(made, "prefixItems",
                         jsonList(prefix, [&](const ApiNode& item) { return convert(ApiSchema(item), depth + 1); }));
        }
        if (depth == 0 && schema.type() == "array" && !schema["minItems"] && !schema["maxItems"]) {
            setJsonField(made, "minItems", Value::integer(1));
        }
        for (const char* keyword : {"items", "additionalProperties"}) {
            if (const ApiNode part = schema[keyword]; part.value().is(Kind::Map)) {
                const bool isWanted = hasRoom(depth) || schema["minItems"] || schema["minProperties"];
                setJsonField(made, keyword, isWanted ? convert(ApiSchema(part), depth + 1) : Value::boolean(false));
            } else if (part.value().is(Kind::Bool) && schema.properties().empty()) {
                setJsonField(made, keyword, part.value());
            }
        }
    }

    void addProperties(const ApiSchema& schema, int depth, Value& made, bool hasBranches)
    {
        std::set<std::string> required = schema.required();
        Value properties = Value::map();
        for (const auto& [name, property] : schema.properties()) {
            const ApiSchema part(property);
            const bool isRequired = required.contains(name);
            const bool isSent = !part["readOnly"].isTrue();
            const std::optional<std::string> chosen = depth == 0 && isSent ? m_choose(name, isRequired) : std::nullopt;
            if (chosen && !chosen->empty()) {
                const std::string guard
                    = m_branchDepth > 0 ? "if type(body) == map && " + celString(name) + " in body: " : "";
                amendments.push_back(guard + "body[" + celString(name) + "] = " + *chosen);
            }
            if (!isSent || (chosen ? chosen->empty() || !hasBranches : !isRequired && !hasRoom(depth))) {
                required.erase(name);
                continue;
            }
            Value converted = convert(part, depth + 1);
            if (depth == 0 && name == m_idName && converted.is(Kind::Map) && part.type() == "string" && !part["pattern"]
                && !part["format"] && !part["enum"]) {
                setJsonField(converted, "pattern", Value::string("^[a-z]+$"));
            }
            setJsonField(properties, name, std::move(converted));
        }
        if (!properties.asMap().empty()) {
            setJsonField(made, "properties", properties);
        }
        // A variation of a body may gain a property, unless that is ruled out.
        const auto isListed = [&](const std::string& name) { return properties.asMap().find(name) != nullptr; };
        const bool isClosed = schema["additionalProperties"].value() == Value::boolean(false) && m_branchDepth == 0;
        if (!schema.properties().empty() && (isClosed || properties.asMap().empty()) && !hasBranches
            && std::ranges::all_of(required, isListed)) {
            setJsonField(made, "additionalProperties", Value::boolean(false));
        }
        if (!required.empty()) {
            setJsonField(made, "required", jsonList(required, Value::string));
        }
    }

    void addBranches(const ApiSchema& schema, const ApiNode& branches, int depth, Value& made)
    {
        const ApiNode discriminator = schema["discriminator"];
        std::vector<Value> converted;
        ++m_branchDepth;
        for (const ApiNode& branch : branches.items()) {
            if (!converted.empty() && !hasRoom(depth)) {
                break;
            }
            converted.push_back(convert(ApiSchema(branch), depth, true));
            if (const std::string tag = discriminatorTag(discriminator, branch);
                !tag.empty() && discriminator["propertyName"]) {
                const std::string name = discriminator["propertyName"].text();
                converted.back() = Value::record(
                    {{"required", Value::list({Value::string(name)})},
                     {"properties", Value::record({{name, Value::record({{"const", Value::string(tag)}})}})},
                     {"allOf", Value::list({converted.back()})}});
            }
        }
        --m_branchDepth;
        if (!converted.empty()) {
            setJsonField(made, schema["oneOf"] ? m_branching : "anyOf", Value::list(converted));
        }
    }

    const PropertyChoice& m_choose;
    const std::string& m_idName;
    const char* m_branching;
    int m_parts = 0;
    int m_branchDepth = 0;
};

} // namespace

std::optional<BodySchema> bodySchemaOf(const ApiNode& schema, const PropertyChoice& choose, const std::string& idName)
{
    for (const char* branching : {"oneOf", "anyOf"}) {
        BodyConverter converter(choose, idName, branching);
        const Value converted = converter.convert(ApiSchema(schema), 0);
        const auto opened = openMetamodel(converted, {}, [](const std::string&) { return fail(Message()); });
        if (opened && opened->warnings.empty()) {
            return BodySchema{converted, std::move(converter.amendments)};
        }
    }
    return std::nullopt;
}

} // namespace covey
