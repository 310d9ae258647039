#include "core/features/metamodel/ecore_types.h"

#include "core/base/foreign_json.h"
#include "core/base/text.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <QString>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace covey {
namespace {

/// "EIntegerObject", "java.lang.Integer" and XML Schema's "Integer" are all "integer".
std::string plainTypeName(const std::string& name)
{
    QString bare = QString::fromStdString(name.substr(name.find_last_of(".#") + 1));
    if (bare.size() > 1 && bare[0] == 'E' && bare[1].isUpper()) {
        bare.remove(0, 1);
    }
    bare.chop(bare.size() > 6 && bare.endsWith("Object") && bare != "JavaObject" ? 6 : 0);
    return bare.toLower().toStdString();
}

std::optional<Value> schemaOfType(const std::string& name)
{
    static const std::map<std::string, std::string> schemas = [] {
        std::map<std::string, std::string> table;
        const auto add = [&](std::initializer_list<const char*> names, const std::string& schema) {
            std::ranges::for_each(names, [&](const char* each) { table[each] = schema; });
        };
        const auto whole = [](std::int64_t low, std::int64_t high) {
            return R"({"type": "integer", "minimum": )" + std::to_string(low) + R"(, "maximum": )"
                + std::to_string(high) + "}";
        };
        const auto matching
            = [](const std::string& pattern) { return R"({"type": "string", "pattern": "^)" + pattern + R"($"})"; };
        add({"string", "normalizedstring", "anysimpletype"}, R"({"type": "string"})");
        add({"boolean"}, R"({"type": "boolean"})");
        add({"byte"}, whole(INT8_MIN, INT8_MAX));
        add({"short"}, whole(INT16_MIN, INT16_MAX));
        add({"int", "integer"}, whole(INT32_MIN, INT32_MAX));
        add({"long"}, whole(INT64_MIN, INT64_MAX));
        add({"biginteger"}, R"({"type": "integer"})");
        add({"unsignedbyte"}, whole(0, UINT8_MAX));
        add({"unsignedshort"}, whole(0, UINT16_MAX));
        add({"unsignedint", "unsignedlong", "nonnegativeinteger"}, whole(0, UINT32_MAX));
        add({"positiveinteger"}, whole(1, INT32_MAX));
        add({"negativeinteger"}, whole(INT32_MIN, -1));
        add({"nonpositiveinteger"}, whole(INT32_MIN, 0));
        // EMF writes a character as its number.
        add({"char", "character"}, whole(' ', '~'));
        add({"float", "double", "bigdecimal", "decimal"}, R"({"type": "number"})");
        add({"date", "localdate"}, R"({"type": "string", "format": "date"})");
        add({"datetime", "instant"}, R"({"type": "string", "format": "date-time"})");
        add({"time"}, R"({"type": "string", "format": "time"})");
        add({"duration"}, R"({"type": "string", "format": "duration"})");
        add({"anyuri", "uri", "url"}, R"({"type": "string", "format": "uri"})");
        add({"uuid"}, R"({"type": "string", "format": "uuid"})");
        add({"base64binary"}, R"({"type": "string", "format": "byte"})");
        add({"bytearray", "byte[]", "hexbinary"}, matching("([0-9A-F]{2})+"));
        add({"id", "name", "ncname", "nmtoken", "token", "qname"}, matching("[A-Za-z_][A-Za-z0-9_]*"));
        add({"language"}, matching("[a-z]{2}"));
        add({"javaobject", "object", "javaclass", "featuremapentry", "featuremap", "elist", "map", "resource"}, "null");
        return table;
    }();
    const auto found = schemas.find(plainTypeName(name));
    return found != schemas.end() ? std::optional(fromJson(*parseJson(found->second))) : std::nullopt;
}

/// Null unless the text is a value of the schema's type.
Value literalValue(const std::string& text, const Value& schema)
{
    const std::string_view type = schema.asMap().find("type")->asText();
    const QString word = QString::fromStdString(text).trimmed();
    if (type == "string" || type == "boolean") {
        return type == "string" ? Value::string(text) : Value::boolean(word.compare("true", Qt::CaseInsensitive) == 0);
    }
    bool isValid = true;
    const Value value
        = type == "integer" ? Value::integer(word.toLongLong(&isValid)) : Value::real(word.toDouble(&isValid));
    return isValid && std::isfinite(value.toDouble()) ? value : Value();
}

std::vector<const EcoreElement*> facetsOf(const EcoreElement& element)
{
    for (const EcoreElement* annotation : element.childrenNamed("eAnnotations")) {
        if ((*annotation)["source"].ends_with("ExtendedMetaData")) {
            return annotation->childrenNamed("details");
        }
    }
    return {};
}

void applyFacet(const EcoreElement& facet, Value& schema)
{
    static const std::map<std::string, std::vector<const char*>> keywords{
        {"minInclusive", {"minimum"}},          {"maxInclusive", {"maximum"}}, {"minExclusive", {"exclusiveMinimum"}},
        {"maxExclusive", {"exclusiveMaximum"}}, {"minLength", {"minLength"}},  {"maxLength", {"maxLength"}},
        {"length", {"minLength", "maxLength"}}};
    const std::string& key = facet["key"];
    if (const auto found = keywords.find(key); found != keywords.end()) {
        const Result<Json> number = parseForeignJson(facet["value"]);
        if (!number || !number->isNumber()) {
            facet.refuse(message("'%1' takes %2", key, message("a number")));
        }
        std::ranges::for_each(found->second,
                              [&](const char* keyword) { setJsonField(schema, keyword, fromJson(*number)); });
    } else if (key == "pattern" || key == "enumeration") {
        std::vector<Value> choices;
        std::string alternatives;
        std::istringstream words(facet["value"]);
        for (std::string word; words >> word;) {
            word = replaceAll(replaceAll(word, "%20", " "), "%25", "%");
            choices.push_back(literalValue(word, schema));
            alternatives += (alternatives.empty() ? "" : "|") + word;
        }
        key == "pattern" ? setJsonField(schema, "pattern", Value::string("^(?:" + alternatives + ")$"))
                         : setJsonField(schema, "enum", Value::list(choices));
    }
}

EcoreValues valuesOfEnum(const EcoreElement& attribute, const EcoreElement& type)
{
    EcoreValues values{.literals = Value::map()};
    std::vector<Value> names;
    for (const EcoreElement* literal : type.childrenNamed("eLiterals")) {
        const std::string& text = (*literal)[literal->attributes.contains("literal") ? "literal" : "name"];
        names.push_back(Value::string((*literal)["name"]));
        values.literals.editMap().set(names.back(), Value::string(text));
        if (names.size() == 1 || text == attribute["defaultValueLiteral"]) {
            values.fallback = names.back();
        }
    }
    values.schema = Value::record({{"enum", Value::list(names)}});
    return values;
}

} // namespace

EcoreValues valuesOf(const EcoreElement& attribute, const EcoreElement& type)
{
    if (type.type == "EEnum") {
        return valuesOfEnum(attribute, type);
    }
    std::vector<const EcoreElement*> facets = facetsOf(type);
    std::ranges::copy(facetsOf(attribute), std::back_inserter(facets));
    const bool isNamedAsBuiltIn
        = type.type == EcoreFiles::builtIn || (type["name"].starts_with('E') && schemaOfType(type["name"]));
    const char* javaName = type["instanceClassName"].empty() ? "instanceTypeName" : "instanceClassName";
    const std::string& name = type[isNamedAsBuiltIn ? "name" : javaName];
    // A type of the user's own is read from text by their code, of which nothing is known.
    EcoreValues values{.schema
                       = schemaOfType(name).value_or(schemaOfType(type["name"]).value_or(*schemaOfType("string")))};
    if (values.schema.isNull() || type["serializable"] == "false") {
        return {};
    }
    std::ranges::for_each(facets, [&](const EcoreElement* facet) { applyFacet(*facet, values.schema); });
    const bool isPrimitive
        = QString(
              " EBoolean EByte EShort EInt ELong EFloat EDouble EChar boolean byte short int long float double char ")
              .contains(QString::fromStdString(" " + name + " "));
    if (attribute.attributes.contains("defaultValueLiteral") || isPrimitive) {
        values.fallback = literalValue(
            attribute.attributes.contains("defaultValueLiteral") ? attribute["defaultValueLiteral"] : "0",
            values.schema);
    }
    return values;
}

} // namespace covey
