// What can be told of a schema without drawing from it.
#include "core/base/json.h"
#include "core/engine/data/schema/scalars.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace covey {
namespace {

constexpr std::size_t arrayIndex = 5;
constexpr std::size_t objectIndex = 6;

/// The types that its own keywords leave, whatever its subschemas say.
TypeSet ownTypes(const SchemaNode& node)
{
    TypeSet types = node.types;
    if (!node.choices.isNull()) {
        TypeSet chosen = 0;
        std::ranges::for_each(node.choices.asList(), [&](const Value& choice) { chosen |= typeOf(choice); });
        types &= chosen;
    }
    const auto isEmpty = [](CountRange range) { return range.low > range.high; };
    types &= ~jsonType::number | NumberRange({&node}).types();
    types &= isEmpty(node.length) ? ~jsonType::string : jsonType::any;
    types &= isEmpty(node.itemCount) ? ~jsonType::array : jsonType::any;
    types &= isEmpty(node.memberCount) || node.required.size() > node.memberCount.high ? ~jsonType::object
                                                                                       : jsonType::any;
    return types;
}

/// The schemas of the members or the items that a value of that type must have.
SchemaNodes requiredParts(const SchemaNode& node, std::size_t type)
{
    SchemaNodes parts;
    if (type == objectIndex) {
        for (const Value& name : node.required) {
            std::ranges::copy(memberNodes({&node}, name), std::back_inserter(parts));
        }
        std::erase(parts, node.unevaluatedProperties);
    } else if (type == arrayIndex) {
        for (std::size_t index = 0; index < std::min(node.itemCount.low, node.prefixItems.size() + 1); ++index) {
            parts.push_back(index < node.prefixItems.size() ? node.prefixItems[index] : node.items);
        }
        parts.push_back(node.containedCount.low > 0 ? node.contains : nullptr);
        std::erase(parts, nullptr);
    }
    return parts;
}

std::uint32_t heightOf(const SchemaNode& node, std::size_t type)
{
    std::uint32_t height = 0;
    for (const SchemaNode* part : requiredParts(node, type)) {
        height = std::max(height, part->leastHeight() + 1);
    }
    for (const SchemaNode* part : node.allOf) {
        height = std::max(height, part->heights[type]);
    }
    for (const SchemaNodes* branches : {&node.anyOf, &node.oneOf}) {
        std::uint32_t least = branches->empty() ? 0 : endless;
        std::ranges::for_each(*branches, [&](const SchemaNode* part) { least = std::min(least, part->heights[type]); });
        height = std::max(height, least);
    }
    return height > nestingLimit ? endless : height;
}

/// A node on a cycle, or at the end of too long a chain, of nodes that apply to one value.
const SchemaNode* findCircle(const SchemaNode& node, std::unordered_map<const SchemaNode*, bool>& isDone, int depth)
{
    const auto [entry, isNew] = isDone.emplace(&node, false);
    if (!isNew || depth > nestingLimit) {
        return entry->second ? nullptr : &node;
    }
    for (const SchemaNode* part : node.inPlace()) {
        if (const SchemaNode* found = findCircle(*part, isDone, depth + 1)) {
            return found;
        }
    }
    isDone[&node] = true;
    return nullptr;
}

/// What is evaluated under a `not` does not count.
void gatherEvaluating(const SchemaNode& node, std::set<const SchemaNode*>& seen)
{
    for (const SchemaNode* part : seen.insert(&node).second ? node.inPlace() : SchemaNodes()) {
        if (part != node.negated) {
            gatherEvaluating(*part, seen);
        }
    }
}

} // namespace

Result<> analyseSchema(Schema& schema)
{
    std::unordered_map<const SchemaNode*, bool> isDone;
    for (SchemaNode& node : schema.nodes) {
        if (const SchemaNode* circle = findCircle(node, isDone, 0)) {
            return fail(schema.problemAt(
                *circle,
                message("'%1' is endlessly recursive: it refers to itself, and never to a part of the value",
                        circle->place)));
        }
        node.heights.fill(endless);
        if (node.unevaluatedItems != nullptr || node.unevaluatedProperties != nullptr) {
            std::set<const SchemaNode*> seen;
            gatherEvaluating(node, seen);
            std::ranges::transform(seen, std::back_inserter(node.evaluatingPlaces), &SchemaNode::place);
            std::ranges::sort(node.evaluatingPlaces);
        }
    }
    for (bool changed = true; std::exchange(changed, false);) {
        for (auto node = schema.nodes.rbegin(); node != schema.nodes.rend(); ++node) {
            const TypeSet own = ownTypes(*node);
            for (std::size_t type = 0; type < node->heights.size(); ++type) {
                if ((own >> type & 1) != 0 && node->heights[type] > 0) {
                    const std::uint32_t height = heightOf(*node, type);
                    changed = std::exchange(node->heights[type], height) != height || changed;
                }
            }
        }
    }
    return {};
}

Problem explainUnsatisfiable(const Schema& schema)
{
    std::set<const SchemaNode*> passed;
    const auto isImpossible = [](const SchemaNode* node) { return node->possibleTypes() == 0; };
    const SchemaNode* node = schema.root;
    while (passed.insert(node).second) {
        const TypeSet own = ownTypes(*node);
        SchemaNodes culprits = node->allOf;
        for (const SchemaNodes* branches : {&node->anyOf, &node->oneOf}) {
            if (!branches->empty() && std::ranges::all_of(*branches, isImpossible)) {
                culprits.push_back(branches->front());
            }
        }
        for (const std::size_t type : {objectIndex, arrayIndex}) {
            std::ranges::copy((own >> type & 1) != 0 ? requiredParts(*node, type) : SchemaNodes(),
                              std::back_inserter(culprits));
        }
        const auto culprit = std::ranges::find_if(culprits, isImpossible);
        if (own == 0 || culprit == culprits.end()) {
            return schema.problemAt(*node, message("the schema is unsatisfiable: no value can meet '%1'", node->place));
        }
        node = *culprit;
    }
    return schema.problemAt(
        *node,
        message("the schema is endlessly recursive: every value of '%1' must hold another, so no document is finite",
                node->place));
}

} // namespace covey
