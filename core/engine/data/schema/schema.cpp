#include "core/engine/data/schema/schema.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

/// Whether what `other` evaluates counts for the node's `unevaluated` keyword. Nodes that the generator makes up have
/// no place, and never count.
bool countsFor(const SchemaNode& node, const SchemaNode& other)
{
    return std::ranges::binary_search(node.evaluatingPlaces, other.place);
}

/// Whether the node's `unevaluated` keyword applies to a member or an item: not if one of `evaluating` counts for it,
/// nor if an inner `unevaluated` keyword has taken it.
bool isLeftTo(const SchemaNode& node, const SchemaNode* SchemaNode::* keyword, const SchemaNodes& evaluating,
              const SchemaNodes& nodes)
{
    return node.*keyword != nullptr
        && std::ranges::none_of(evaluating, [&](const SchemaNode* other) { return countsFor(node, *other); })
        && std::ranges::none_of(nodes, [&](const SchemaNode* other) {
               return other->*keyword != nullptr && other->place != node.place && countsFor(node, *other);
           });
}

} // namespace

TypeSet typeOf(const Value& value)
{
    switch (value.kind()) {
    case Kind::Null: return jsonType::null;
    case Kind::Bool: return jsonType::boolean;
    case Kind::Int:
    case Kind::Uint: return jsonType::integer;
    case Kind::Double: return value.asDouble() == std::trunc(value.asDouble()) ? jsonType::integer : jsonType::fraction;
    case Kind::String: return jsonType::string;
    case Kind::List: return jsonType::array;
    case Kind::Map: return jsonType::object;
    default: return 0;
    }
}

std::vector<std::pair<TypeSet, std::string_view>> namedTypes(TypeSet types)
{
    std::vector<std::pair<TypeSet, std::string_view>> named;
    const TypeSet listed = (types & jsonType::fraction) != 0 ? types & ~jsonType::integer : types;
    for (std::size_t index = 0; index < jsonType::names.size(); ++index) {
        if (const TypeSet type = 1 << index; (listed & type) != 0) {
            named.emplace_back(type == jsonType::fraction ? jsonType::number : type, jsonType::names[index]);
        }
    }
    return named;
}

std::size_t partCount(const Value& value)
{
    if (value.is(Kind::List)) {
        return value.asList().size();
    }
    return value.is(Kind::Map) ? value.asMap().size() : 0;
}

void SchemaNode::setChoices(Value list)
{
    constexpr std::size_t many = 16;
    choices = std::move(list);
    choiceSet = choices.isNull() || choices.asList().size() < many ? Value() : Value::map();
    for (std::size_t index = 0; !choiceSet.isNull() && index < choices.asList().size(); ++index) {
        choiceSet.editMap().set(choices.asList()[index], {});
    }
}

bool SchemaNode::offers(const Value& value) const
{
    return !choiceSet.isNull()
        ? choiceSet.asMap().find(value) != nullptr
        : choices.isNull() || std::ranges::find(choices.asList(), value) != choices.asList().end();
}

void SchemaNode::addProperty(Value name, const SchemaNode* node)
{
    if (propertyPlaces.isNull()) {
        propertyPlaces = Value::map();
    }
    propertyPlaces.editMap().set(name, Value::integer(std::ssize(properties)));
    properties.push_back({std::move(name), node});
}

const SchemaNode* SchemaNode::findProperty(const Value& name) const
{
    const Value* found = properties.empty() ? nullptr : propertyPlaces.asMap().find(name);
    return found != nullptr ? properties[found->asUint()].node : nullptr;
}

TypeSet SchemaNode::possibleTypes() const
{
    TypeSet possible = 0;
    for (std::size_t type = 0; type < heights.size(); ++type) {
        possible |= heights[type] < endless ? 1 << type : 0;
    }
    return possible & types;
}

std::uint32_t SchemaNode::leastHeight(TypeSet among) const
{
    std::uint32_t least = endless;
    for (std::size_t type = 0; type < heights.size(); ++type) {
        least = ((among & types) >> type & 1) != 0 ? std::min(least, heights[type]) : least;
    }
    return least;
}

TypeSet SchemaNode::describedTypes() const
{
    const auto limits = [](CountRange range) { return range.low > 0 || range.high < unbounded; };
    const bool ofNumbers = !minimum.value.isNull() || !maximum.value.isNull() || !multipleOf.isNull();
    const bool ofStrings = limits(length) || pattern || format != nullptr;
    const bool ofArrays
        = limits(itemCount) || !prefixItems.empty() || items != nullptr || contains != nullptr || uniqueItems;
    const bool ofObjects = limits(memberCount) || !properties.empty() || !patternProperties.empty() || !required.empty()
        || !dependents.empty() || additionalProperties != nullptr || propertyNames != nullptr;
    return ofNumbers * jsonType::number | ofStrings * jsonType::string | ofArrays * jsonType::array
        | ofObjects * jsonType::object;
}

SchemaNodes SchemaNode::inPlace() const
{
    SchemaNodes nodes = allOf;
    nodes.insert(nodes.end(), anyOf.begin(), anyOf.end());
    nodes.insert(nodes.end(), oneOf.begin(), oneOf.end());
    nodes.insert(nodes.end(), {negated, condition, whenTrue, whenFalse});
    std::ranges::transform(dependents, std::back_inserter(nodes), &Member::node);
    std::erase(nodes, nullptr);
    return nodes;
}

const SchemaNode* nothingNode()
{
    static const SchemaNode nothing{.types = 0};
    return &nothing;
}

TypeSet commonTypes(const SchemaNodes& nodes)
{
    TypeSet types = jsonType::any;
    std::ranges::for_each(nodes, [&](const SchemaNode* node) { types &= node->possibleTypes(); });
    return types;
}

SchemaNodes memberNodes(const SchemaNodes& nodes, const Value& name)
{
    SchemaNodes found;
    SchemaNodes evaluating;
    for (const SchemaNode* node : nodes) {
        const std::size_t before = found.size();
        if (const SchemaNode* declared = node->findProperty(name)) {
            found.push_back(declared);
        }
        for (const auto& [pattern, member] : node->patternProperties) {
            if (pattern->finds(name.asText()) != Fit::No) {
                found.push_back(member);
            }
        }
        if (found.size() == before && node->additionalProperties != nullptr) {
            found.push_back(node->additionalProperties);
        }
        if (found.size() > before) {
            evaluating.push_back(node);
        }
    }
    for (const SchemaNode* node : nodes) {
        if (isLeftTo(*node, &SchemaNode::unevaluatedProperties, evaluating, nodes)) {
            found.push_back(node->unevaluatedProperties);
        }
    }
    return found;
}

SchemaNodes itemNodes(const SchemaNodes& nodes, std::size_t index, const SchemaNodes& counting)
{
    SchemaNodes found;
    SchemaNodes evaluating;
    for (const SchemaNode* node : nodes) {
        const SchemaNode* item = index < node->prefixItems.size() ? node->prefixItems[index] : node->items;
        const bool counts = std::ranges::count(counting, node) > 0;
        found.insert(found.end(), {item, counts ? node->contains : nullptr});
        if (item != nullptr || (counts && node->containsEvaluates)) {
            evaluating.push_back(node);
        }
    }
    std::erase(found, nullptr);
    for (const SchemaNode* node : nodes) {
        if (!isLeftTo(*node, &SchemaNode::unevaluatedItems, evaluating, nodes)) {
            continue;
        }
        // An item that the keyword refuses is still valid if a `contains` matches it. Take the one that allows the
        // most.
        const SchemaNode* container = nullptr;
        for (const SchemaNode* other : nodes) {
            if (other->contains != nullptr && other->containsEvaluates && countsFor(*node, *other)
                && (container == nullptr || other->containedCount.high > container->containedCount.high)) {
                container = other;
            }
        }
        const bool isAllowed = (node->unevaluatedItems->possibleTypes() & commonTypes(found)) != 0;
        found.push_back(container != nullptr && !isAllowed ? container->contains : node->unevaluatedItems);
    }
    return found;
}

Problem Schema::problemAt(const SchemaNode& node, Message why) const
{
    return located({std::move(why), node.span}, documents[node.document].file, documents[node.document].text);
}

} // namespace covey
