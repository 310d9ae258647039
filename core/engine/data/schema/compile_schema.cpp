#include "core/base/text.h"
#include "core/engine/data/schema/json_pointer.h"
#include "core/engine/data/schema/schema_index.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// Whether the draft has the keyword. To the others it is an annotation.
bool draftHas(SchemaDraft draft, std::string_view keyword)
{
    using enum SchemaDraft;
    static const std::map<std::string_view, std::pair<SchemaDraft, SchemaDraft>> lifetimes{
        {"const", {Six, Of2020}},
        {"contains", {Six, Of2020}},
        {"propertyNames", {Six, Of2020}},
        {"if", {Seven, Of2020}},
        {"then", {Seven, Of2020}},
        {"else", {Seven, Of2020}},
        {"dependentRequired", {Of2019, Of2020}},
        {"dependentSchemas", {Of2019, Of2020}},
        {"minContains", {Of2019, Of2020}},
        {"maxContains", {Of2019, Of2020}},
        {"unevaluatedItems", {Of2019, Of2020}},
        {"unevaluatedProperties", {Of2019, Of2020}},
        {"$recursiveRef", {Of2019, Of2019}},
        {"prefixItems", {Of2020, Of2020}},
        {"$dynamicRef", {Of2020, Of2020}},
        {"dependencies", {Four, Seven}}};
    const auto found = lifetimes.find(keyword);
    return draft == Unstated || found == lifetimes.end()
        || (draft >= found->second.first && draft <= found->second.second);
}

class SchemaCompiler {
public:
    SchemaCompiler(Schema& schema, const SchemaLoader& load)
        : m_schema(schema)
        , m_index(schema, load)
    {
    }

    void compile(Schema::Document document, const std::string& fragment)
    {
        m_origin = &m_index.originOf(m_index.add(std::move(document)));
        m_schema.isDraft4 = m_origin->draft == SchemaDraft::Four;
        m_schema.root = nodeFor(m_index.resolve("#" + fragment, *m_origin, {}));
        while (!m_waiting.empty()) {
            const auto [json, node] = m_waiting.back();
            m_waiting.pop_back();
            m_origin = &m_index.originOf(*json);
            m_object = json;
            const bool refersOnly = m_origin->draft <= SchemaDraft::Seven && json->find("$ref") != nullptr;
            for (const Json& keyword : json->children) {
                if (refersOnly ? keyword.key == "$ref" : draftHas(m_origin->draft, keyword.key)) {
                    readSubschemas(keyword, *node);
                    readMembers(keyword, *node);
                    readLimits(keyword, *node);
                }
            }
        }
    }

private:
    void expect(bool holds, const Json& json, const Json& keyword, const Message& wanted) const
    {
        if (!holds) {
            m_index.refuse(m_origin->document, message("'%1' takes %2", keyword.key, wanted), json.span);
        }
    }

    const SchemaNode* nodeFor(const Json& json)
    {
        if (!json.isObject() && json.kind != Json::Kind::Bool) {
            m_index.refuse(m_origin->document, message("a schema is an object, true or false"), json.span);
        }
        SchemaNode*& node = m_nodes[&json];
        if (node == nullptr) {
            const SchemaIndex::Origin& origin = m_index.originOf(json);
            node = &m_schema.nodes.emplace_back(
                SchemaNode{.types = json.isObject() || json.boolean ? jsonType::any : TypeSet{0},
                           .place = origin.place,
                           .document = origin.document,
                           .span = json.span});
            m_waiting.emplace_back(&json, node);
        }
        return node;
    }

    SchemaNodes nodesFor(const Json& keyword, bool mayBeEmpty)
    {
        expect(keyword.isArray() && (mayBeEmpty || !keyword.children.empty()), keyword, keyword,
               message("a list of schemas"));
        SchemaNodes nodes;
        std::ranges::transform(keyword.children, std::back_inserter(nodes),
                               [this](const Json& json) { return nodeFor(json); });
        return nodes;
    }

    SchemaNode& partOf(const SchemaNode& node)
    {
        return m_schema.nodes.emplace_back(
            SchemaNode{.place = node.place, .document = node.document, .span = node.span});
    }
    /// For a second keyword that needs the same field, as `const` beside `enum`.
    SchemaNode& addConjunct(SchemaNode& node)
    {
        SchemaNode& part = partOf(node);
        node.allOf.push_back(&part);
        return part;
    }

    const std::string& text(const Json& keyword) const
    {
        expect(keyword.isString(), keyword, keyword, message("a string"));
        return keyword.string;
    }

    std::span<const Json> members(const Json& keyword) const
    {
        expect(keyword.isObject(), keyword, keyword, message("an object"));
        return keyword.children;
    }

    std::vector<Value> names(const Json& list, const Json& keyword) const
    {
        expect(list.isArray() && std::ranges::all_of(list.children, &Json::isString), list, keyword,
               message("a list of names"));
        std::vector<Value> values;
        std::ranges::transform(list.children, std::back_inserter(values), fromJson);
        return values;
    }

    std::shared_ptr<const TextPattern> pattern(const std::string& source, Span where) const
    {
        Result<TextPattern> parsed = TextPattern::parse(source);
        if (!parsed) {
            m_index.refuse(m_origin->document, parsed.error().message, where);
        }
        return std::make_shared<const TextPattern>(std::move(*parsed));
    }

    void readSubschemas(const Json& keyword, SchemaNode& node)
    {
        static const std::map<std::string_view, const SchemaNode * SchemaNode::*> single{
            {"not", &SchemaNode::negated},
            {"if", &SchemaNode::condition},
            {"then", &SchemaNode::whenTrue},
            {"else", &SchemaNode::whenFalse},
            {"contains", &SchemaNode::contains},
            {"unevaluatedItems", &SchemaNode::unevaluatedItems},
            {"additionalProperties", &SchemaNode::additionalProperties},
            {"unevaluatedProperties", &SchemaNode::unevaluatedProperties},
            {"propertyNames", &SchemaNode::propertyNames}};
        const std::string& key = keyword.key;
        const auto found = single.find(key);
        const Json* items = m_object->find("items");
        if (found != single.end() && ((key != "then" && key != "else") || m_object->find("if") != nullptr)) {
            node.*found->second = nodeFor(keyword);
            node.containsEvaluates = m_origin->draft != SchemaDraft::Of2019;
        } else if (key == "$ref") {
            node.allOf.push_back(nodeFor(m_index.resolve(text(keyword), *m_origin, keyword.span)));
        } else if (key == "$dynamicRef" || key == "$recursiveRef") {
            text(keyword);
            node.allOf.push_back(nodeFor(m_index.resolveDynamic(keyword, *m_origin)));
        } else if (key == "allOf") {
            std::ranges::copy(nodesFor(keyword, true), std::back_inserter(node.allOf));
        } else if (key == "anyOf" || key == "oneOf") {
            (key == "anyOf" ? node.anyOf : node.oneOf) = nodesFor(keyword, false);
        } else if (key == "prefixItems" || (key == "items" && keyword.isArray())) {
            node.prefixItems = nodesFor(keyword, true);
        } else if (key == "items" || (key == "additionalItems" && items != nullptr && items->isArray())) {
            node.items = nodeFor(keyword);
        }
    }

    void readMembers(const Json& keyword, SchemaNode& node)
    {
        const std::string& key = keyword.key;
        if (key == "properties") {
            for (const Json& member : members(keyword)) {
                node.addProperty(Value::string(member.key), nodeFor(member));
            }
        } else if (key == "patternProperties") {
            for (const Json& member : members(keyword)) {
                node.patternProperties.push_back({pattern(member.key, member.keySpan), nodeFor(member)});
            }
        } else if (key == "required") {
            node.required = names(keyword, keyword);
        } else if (key == "dependencies" || key == "dependentRequired" || key == "dependentSchemas") {
            for (const Json& member : members(keyword)) {
                const bool hasNames = key == "dependencies" ? member.isArray() : key == "dependentRequired";
                SchemaNode* part = hasNames ? &partOf(node) : nullptr;
                if (part != nullptr) {
                    part->required = names(member, keyword);
                    part->place += pointerStep(key) + pointerStep(member.key);
                }
                node.dependents.push_back({Value::string(member.key), part != nullptr ? part : nodeFor(member)});
            }
        }
    }

    void readLimits(const Json& keyword, SchemaNode& node)
    {
        static const std::map<std::string_view, CountRange SchemaNode::*> counted{
            {"Length", &SchemaNode::length},
            {"Items", &SchemaNode::itemCount},
            {"Properties", &SchemaNode::memberCount},
            {"Contains", &SchemaNode::containedCount}};
        const std::string& key = keyword.key;
        const bool isLow = key.starts_with("min");
        if (const auto range = isLow || key.starts_with("max") ? counted.find(key.substr(3)) : counted.end();
            range != counted.end()) {
            expect(keyword.isNumber() && keyword.number >= 0 && keyword.number == std::trunc(keyword.number), keyword,
                   keyword, message("a whole number that is not negative"));
            CountRange& counts = node.*range->second;
            (isLow ? counts.low : counts.high)
                = keyword.number < 1e18 ? static_cast<std::size_t>(keyword.number) : unbounded;
        } else if (key == "minimum" || key == "maximum" || key == "exclusiveMinimum" || key == "exclusiveMaximum") {
            readBound(keyword, node);
        } else if (key == "multipleOf") {
            expect(keyword.isNumber() && keyword.number > 0, keyword, keyword, message("a number above 0"));
            node.multipleOf = fromJson(keyword);
        } else if (key == "type") {
            readType(keyword, node);
        } else if (key == "enum" || key == "const") {
            expect(key == "const" || keyword.isArray(), keyword, keyword, message("a list"));
            (node.choices.isNull() ? node : addConjunct(node))
                .setChoices(key == "enum" ? fromJson(keyword) : Value::list({fromJson(keyword)}));
        } else if (key == "pattern") {
            node.pattern = pattern(text(keyword), keyword.span);
        } else if (key == "format" || key == "contentEncoding") {
            const StringFormat* format = findStringFormat(text(keyword));
            node.format = node.format != nullptr ? node.format : format;
        } else if (key == "$schema" || key == "$id" || key == "$anchor" || key == "$dynamicAnchor") {
            text(keyword);
        } else if (key == "uniqueItems") {
            expect(keyword.kind == Json::Kind::Bool, keyword, keyword, message("true or false"));
            node.uniqueItems = keyword.boolean ? std::optional(true) : std::nullopt;
        } else if (key == "default" || key == "example") {
            node.examples.push_back(fromJson(keyword));
        } else if (key == "examples") {
            std::ranges::transform(keyword.children, std::back_inserter(node.examples), fromJson);
        }
    }

    void readBound(const Json& keyword, SchemaNode& node)
    {
        const bool isExclusive = keyword.key.starts_with("exclusive");
        const bool isLow = keyword.key.ends_with("inimum");
        // In draft 4 an exclusive bound is a flag on the other.
        const bool takesFlags = m_origin->draft == SchemaDraft::Four || m_origin->draft == SchemaDraft::Unstated;
        if (isExclusive && takesFlags && keyword.kind == Json::Kind::Bool) {
            const char* bound = isLow ? "minimum" : "maximum";
            expect(!keyword.boolean || m_object->find(bound) != nullptr, keyword, keyword,
                   message("a number, or true beside '%1'", bound));
            return;
        }
        expect(keyword.isNumber(), keyword, keyword, message("a number"));
        const Json* flag = m_object->find(isLow ? "exclusiveMinimum" : "exclusiveMaximum");
        const auto field = isLow ? &SchemaNode::minimum : &SchemaNode::maximum;
        ((node.*field).value.isNull() ? node : addConjunct(node)).*field
            = {fromJson(keyword), isExclusive || (flag != nullptr && flag->boolean)};
    }

    void readType(const Json& keyword, SchemaNode& node) const
    {
        node.types = 0;
        for (const Json& name : keyword.isArray() ? std::span(keyword.children) : std::span(&keyword, 1)) {
            const auto* found = std::ranges::find(jsonType::names, name.string);
            expect(found != jsonType::names.end(), name, keyword,
                   message("one or more of %1", "null, boolean, integer, number, string, array, object"));
            node.types |= *found == "number" ? jsonType::number : 1 << (found - jsonType::names.begin());
        }
    }

    Schema& m_schema;
    SchemaIndex m_index;
    std::unordered_map<const Json*, SchemaNode*> m_nodes;
    std::vector<std::pair<const Json*, SchemaNode*>> m_waiting;
    /// The one that is being read.
    const Json* m_object = nullptr;
    const SchemaIndex::Origin* m_origin = nullptr;
};

} // namespace

Result<std::shared_ptr<Schema>> compileSchema(Schema::Document document, const std::string& fragment,
                                              const SchemaLoader& load)
{
    auto schema = std::make_shared<Schema>();
    try {
        SchemaCompiler(*schema, load).compile(std::move(document), fragment);
    } catch (const Problem& problem) {
        return fail(problem);
    }
    return analyseSchema(*schema).map([&] { return std::move(schema); });
}

} // namespace covey
