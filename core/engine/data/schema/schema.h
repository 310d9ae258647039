#pragma once

#include "core/engine/data/schema/string_formats.h"
#include "core/model/value/value.h"

#include <array>
#include <functional>
#include <list>
#include <memory>
#include <optional>

namespace covey {

/// A bit for each type of JSON, with numbers split into whole ones and fractions.
using TypeSet = std::uint8_t;
namespace jsonType {
inline constexpr TypeSet null = 1, boolean = 2, integer = 4, fraction = 8, string = 16, array = 32, object = 64;
inline constexpr TypeSet number = integer | fraction, container = array | object, any = 127;
inline constexpr std::array<std::string_view, 7> names{"null",   "boolean", "integer", "number",
                                                       "string", "array",   "object"};
} // namespace jsonType
TypeSet typeOf(const Value& value);
/// The types that a schema would list for the set, in which "number" stands for whole numbers too.
std::vector<std::pair<TypeSet, std::string_view>> namedTypes(TypeSet types);
/// Items or members; 0 for any other value.
std::size_t partCount(const Value& value);

inline constexpr std::size_t unbounded = SIZE_MAX / 2;
/// The height of a type of which there is no finite valid value.
inline constexpr std::uint32_t endless = 1'000'000;

struct CountRange {
    std::size_t low = 0;
    std::size_t high = unbounded;

    bool holds(std::size_t count) const { return count >= low && count <= high; }
    void narrow(CountRange other) { *this = {std::max(low, other.low), std::min(high, other.high)}; }
};

struct NumberBound {
    /// Null if there is none.
    Value value;
    bool isOpen = false;
};

struct SchemaNode;
using SchemaNodes = std::vector<const SchemaNode*>;
/// Owns nodes, and keeps their addresses stable.
using SchemaArena = std::list<SchemaNode>;

/// One schema or subschema, the same for every draft. A `$ref` is one more of `allOf`.
struct SchemaNode {
    struct Member {
        Value name;
        const SchemaNode* node = nullptr;
    };
    struct PatternMember {
        std::shared_ptr<const TextPattern> pattern;
        const SchemaNode* node = nullptr;
    };

    TypeSet types = jsonType::any;
    /// A list, from `enum` or `const`; or null.
    Value choices;
    /// The same as the keys of a map, if they are many; or null.
    Value choiceSet;
    NumberBound minimum;
    NumberBound maximum;
    Value multipleOf;

    CountRange length;
    std::shared_ptr<const TextPattern> pattern;
    const StringFormat* format = nullptr;

    CountRange itemCount;
    SchemaNodes prefixItems;
    const SchemaNode* items = nullptr;
    const SchemaNode* contains = nullptr;
    CountRange containedCount{1};
    /// Before draft 2020-12, `unevaluatedItems` does not see what `contains` matched.
    bool containsEvaluates = true;
    const SchemaNode* unevaluatedItems = nullptr;
    /// Whether the items must all differ, or must not.
    std::optional<bool> uniqueItems;

    CountRange memberCount;
    std::vector<Member> properties;
    /// From a name to its place in `properties`. Set both with addProperty().
    Value propertyPlaces;
    std::vector<PatternMember> patternProperties;
    const SchemaNode* additionalProperties = nullptr;
    const SchemaNode* unevaluatedProperties = nullptr;
    const SchemaNode* propertyNames = nullptr;
    std::vector<Value> required;
    /// What also holds of an object that has that member.
    std::vector<Member> dependents;

    SchemaNodes allOf;
    SchemaNodes anyOf;
    SchemaNodes oneOf;
    const SchemaNode* negated = nullptr;
    const SchemaNode* condition = nullptr;
    const SchemaNode* whenTrue = nullptr;
    const SchemaNode* whenFalse = nullptr;

    /// From `default` and `examples`: the last resort for a string that is hard to draw.
    std::vector<Value> examples;
    /// For each type, at least how deep a valid value of it is.
    std::array<std::uint32_t, 7> heights{};
    /// If it has an `unevaluated` keyword: the sorted places of the nodes, its own among them, that can make a member
    /// or an item count as evaluated.
    std::vector<std::string> evaluatingPlaces;
    /// "#/properties/name", behind the file's name if that is not the first.
    std::string place;
    std::size_t document = 0;
    Span span;

    void setChoices(Value list);
    bool offers(const Value& value) const;
    void addProperty(Value name, const SchemaNode* node);
    const SchemaNode* findProperty(const Value& name) const;
    /// A superset of the types that its valid values have.
    TypeSet possibleTypes() const;
    std::uint32_t leastHeight(TypeSet among = jsonType::any) const;
    /// The types for which it has keywords of their own.
    TypeSet describedTypes() const;
    /// The subschemas that apply to the value itself, and not to one of its members or items.
    SchemaNodes inPlace() const;
};

/// The schema `false`.
const SchemaNode* nothingNode();

/// A superset of the types of the values that meet them all.
TypeSet commonTypes(const SchemaNodes& nodes);

/// What `nodes`, which hold of an object or an array, ask of one of its members or items.
SchemaNodes memberNodes(const SchemaNodes& nodes, const Value& name);
/// `counting` are those of them whose `contains` the item is to meet.
SchemaNodes itemNodes(const SchemaNodes& nodes, std::size_t index, const SchemaNodes& counting = {});

struct Schema {
    struct Document {
        std::string file;
        std::string text;
    };

    const SchemaNode* root = nullptr;
    SchemaArena nodes;
    std::vector<Document> documents;
    /// Otherwise `format` guides what is drawn, but is only an annotation.
    bool assertsFormats = true;
    /// In draft 4, 1.0 is no integer.
    bool isDraft4 = false;

    Problem problemAt(const SchemaNode& node, Message why) const;
};

/// The text of a file that a `$ref` names.
using SchemaLoader = std::function<Result<std::string>(const std::string& file)>;

/// Drafts 4 to 2020-12. `fragment` is a pointer or an anchor, or empty for the root. Problems are located.
Result<std::shared_ptr<Schema>> compileSchema(Schema::Document document, const std::string& fragment = {},
                                              const SchemaLoader& load = {});

/// Sets the nodes' `heights` and `evaluatingPlaces`. Refuses a schema that refers to itself without ever descending
/// into a member or an item.
Result<> analyseSchema(Schema& schema);
/// For a root that has no possible types.
Problem explainUnsatisfiable(const Schema& schema);

} // namespace covey
