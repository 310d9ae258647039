#include "core/engine/data/schema/violation.h"

#include "core/engine/data/schema/json_pointer.h"
#include "core/engine/data/schema/scalars.h"

#include <algorithm>

namespace covey {

const SchemaNode* negationOf(const SchemaNode* node, SchemaArena& arena)
{
    return &arena.emplace_back(SchemaNode{.negated = node});
}

std::vector<SchemaViolation> violationsOf(const SchemaNode& node)
{
    using enum SchemaViolation::Keyword;
    std::vector<SchemaViolation> violations;
    const auto add = [&](bool has, SchemaViolation::Keyword keyword, TypeSet types, const SchemaNode* part = nullptr,
                         const Value& name = {}) {
        if (has) {
            violations.push_back({&node, keyword, types, name, part});
        }
    };
    add(node.types != jsonType::any, Type, jsonType::any & ~node.types);
    add(!node.choices.isNull(), Enum, jsonType::any);
    add(!node.minimum.value.isNull(), Minimum, jsonType::number);
    add(!node.maximum.value.isNull(), Maximum, jsonType::number);
    add(!node.multipleOf.isNull(), MultipleOf, jsonType::number);
    add(node.length.low > 0, MinLength, jsonType::string);
    add(node.length.high < unbounded, MaxLength, jsonType::string);
    add(node.pattern != nullptr, Pattern, jsonType::string);
    add(node.itemCount.low > 0, MinItems, jsonType::array);
    add(node.itemCount.high < unbounded, MaxItems, jsonType::array);
    add(node.uniqueItems == true, UniqueItems, jsonType::array);
    add(node.contains != nullptr && node.containedCount.low > 0, Contains, jsonType::array);
    add(node.contains != nullptr && node.containedCount.high < unbounded, MaxContains, jsonType::array);
    add(node.propertyNames != nullptr, PropertyNames, jsonType::object);
    add(node.memberCount.low > 0, MinProperties, jsonType::object);
    add(node.memberCount.high < unbounded, MaxProperties, jsonType::object);
    add(node.negated != nullptr, Not, jsonType::any);
    for (const Value& name : node.required) {
        add(true, Required, jsonType::object, nullptr, name);
    }
    for (const auto& [name, part] : node.properties) {
        add(true, Property, jsonType::object, part, name);
    }
    const SchemaNode* others
        = node.additionalProperties != nullptr ? node.additionalProperties : node.unevaluatedProperties;
    add(others != nullptr, AdditionalProperties, jsonType::object, others);
    for (std::size_t index = 0; index < node.patternProperties.size(); ++index) {
        add(true, PatternProperty, jsonType::object, node.patternProperties[index].node, Value::unsignedInteger(index));
    }
    for (std::size_t index = 0; index < node.prefixItems.size(); ++index) {
        add(true, PrefixItem, jsonType::array, node.prefixItems[index], Value::unsignedInteger(index));
    }
    add(node.items != nullptr, Items, jsonType::array, node.items);
    for (const SchemaNode* part : node.allOf) {
        add(true, AllOf, jsonType::any, part);
    }
    add(!node.anyOf.empty() || !node.oneOf.empty(), AnyOf, jsonType::any);
    add(node.whenTrue != nullptr, Then, jsonType::any, node.whenTrue);
    add(node.whenFalse != nullptr, Else, jsonType::any, node.whenFalse);
    for (const auto& [name, part] : node.dependents) {
        add(true, Dependent, jsonType::object, part, name);
    }
    return violations;
}

bool SchemaViolation::isOwn() const
{
    return keyword <= Keyword::Not || (keyword <= Keyword::Items && part->types == 0);
}

std::string SchemaViolation::rule() const
{
    constexpr std::array names{"type",        "enum",          "minimum",     "maximum",       "multipleOf",
                               "minLength",   "maxLength",     "pattern",     "minItems",      "maxItems",
                               "uniqueItems", "contains",      "maxContains", "minProperties", "maxProperties",
                               "required",    "propertyNames", "not"};
    if (keyword > Keyword::Not) {
        return part != nullptr ? part->place : node->place;
    }
    const char* word = names[static_cast<std::size_t>(keyword)];
    if (keyword == Keyword::Minimum && node->minimum.isOpen) {
        word = "exclusiveMinimum";
    } else if (keyword == Keyword::Maximum && node->maximum.isOpen) {
        word = "exclusiveMaximum";
    } else if (keyword == Keyword::Enum && node->choices.asList().size() == 1) {
        word = "const";
    }
    return node->place + "/" + word + (name.isNull() ? "" : pointerStep(name.asText()));
}

const SchemaNode* SchemaViolation::breaking(SchemaArena& arena, Random& random) const
{
    SchemaNode& made = arena.emplace_back(SchemaNode{.types = types});
    const auto only = [&](SchemaNode rule) { return &arena.emplace_back(std::move(rule)); };
    const auto requireFailing = [&](const Value& member) {
        made.required = {member};
        made.addProperty(member, negationOf(part, arena));
    };
    // Just past the bound.
    const auto below = [](CountRange range) { return CountRange{range.low - 1, range.low - 1}; };
    const auto above = [](CountRange range) { return CountRange{range.high + 1, range.high + 1}; };
    switch (keyword) {
    case Keyword::Type: break;
    case Keyword::Enum: made.negated = only({.choices = node->choices}); break;
    case Keyword::Minimum: made.maximum = {node->minimum.value, !node->minimum.isOpen}; break;
    case Keyword::Maximum: made.minimum = {node->maximum.value, !node->maximum.isOpen}; break;
    case Keyword::MultipleOf: made.negated = only({.multipleOf = node->multipleOf}); break;
    case Keyword::MinLength: made.length = below(node->length); break;
    case Keyword::MaxLength: made.length = above(node->length); break;
    case Keyword::Pattern: made.negated = only({.pattern = node->pattern}); break;
    case Keyword::MinItems: made.itemCount = below(node->itemCount); break;
    case Keyword::MaxItems: made.itemCount = above(node->itemCount); break;
    case Keyword::UniqueItems:
        made.uniqueItems = false;
        made.itemCount.low = 2;
        break;
    case Keyword::Contains: made.items = negationOf(node->contains, arena); break;
    case Keyword::MaxContains:
        made.contains = node->contains;
        made.containedCount = above(node->containedCount);
        break;
    case Keyword::PropertyNames:
        made.required
            = {Value::string(drawWord(random, random.below(3) * random.below(50)) + (random.chance(0.5) ? " !" : ""))};
        made.negated = only({.propertyNames = node->propertyNames});
        break;
    case Keyword::PrefixItem:
        made.prefixItems.resize(name.asUint(), only({}));
        made.prefixItems.push_back(negationOf(part, arena));
        made.itemCount.low = made.prefixItems.size();
        break;
    case Keyword::MinProperties: made.memberCount = below(node->memberCount); break;
    case Keyword::MaxProperties: made.memberCount = above(node->memberCount); break;
    case Keyword::Required: made.addProperty(name, nothingNode()); break;
    case Keyword::Not: made.allOf = {node->negated}; break;
    case Keyword::Property: requireFailing(name); break;
    case Keyword::PatternProperty:
        requireFailing(Value::string(node->patternProperties[name.asUint()].pattern->sample(random, 0, unbounded)));
        break;
    case Keyword::AdditionalProperties: requireFailing(Value::string(drawWord(random, 7))); break;
    case Keyword::Items:
        made.contains = negationOf(part, arena);
        made.itemCount.low = node->prefixItems.size() + 1;
        break;
    case Keyword::AnyOf:
        for (const SchemaNode* branch : node->anyOf.empty() ? node->oneOf : node->anyOf) {
            made.allOf.push_back(negationOf(branch, arena));
        }
        break;
    case Keyword::Then: made.allOf = {node->condition}; break;
    case Keyword::Else: made.allOf = {negationOf(node->condition, arena)}; break;
    case Keyword::Dependent: made.required = {name}; break;
    case Keyword::AllOf: break;
    }
    if (keyword >= Keyword::AllOf) {
        made.negated = part;
    }
    return &made;
}

const SchemaNode* SchemaViolation::relaxed(SchemaArena& arena) const
{
    SchemaNode& made = arena.emplace_back(*node);
    made.heights = {};
    const SchemaNode* anything = &arena.emplace_back();
    switch (keyword) {
    case Keyword::Type: made.types = jsonType::any; break;
    case Keyword::Enum: made.setChoices({}); break;
    case Keyword::Minimum: made.minimum = {}; break;
    case Keyword::Maximum: made.maximum = {}; break;
    case Keyword::MultipleOf: made.multipleOf = {}; break;
    case Keyword::MinLength: made.length.low = 0; break;
    case Keyword::MaxLength: made.length.high = unbounded; break;
    case Keyword::Pattern: made.pattern = {}; break;
    case Keyword::MinItems: made.itemCount.low = 0; break;
    case Keyword::MaxItems: made.itemCount.high = unbounded; break;
    case Keyword::UniqueItems: made.uniqueItems.reset(); break;
    case Keyword::Contains: made.containedCount.low = 0; break;
    case Keyword::MinProperties: made.memberCount.low = 0; break;
    case Keyword::MaxProperties: made.memberCount.high = unbounded; break;
    case Keyword::Required: std::erase(made.required, name); break;
    case Keyword::MaxContains: made.containedCount.high = unbounded; break;
    case Keyword::PropertyNames: made.propertyNames = nullptr; break;
    case Keyword::PatternProperty: made.patternProperties[name.asUint()].node = anything; break;
    case Keyword::PrefixItem: made.prefixItems[name.asUint()] = anything; break;
    case Keyword::Not: made.negated = nullptr; break;
    case Keyword::Property: std::ranges::find(made.properties, name, &SchemaNode::Member::name)->node = anything; break;
    case Keyword::AdditionalProperties:
        (made.additionalProperties != nullptr ? made.additionalProperties : made.unevaluatedProperties) = nullptr;
        break;
    case Keyword::Items: made.items = nullptr; break;
    default: break;
    }
    return &made;
}

} // namespace covey
