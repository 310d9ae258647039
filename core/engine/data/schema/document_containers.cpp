// The DocumentMaker's arrays and objects.
#include "core/engine/data/schema/document_maker.h"
#include "core/engine/data/schema/scalars.h"
#include "core/engine/data/schema/violation.h"

#include <algorithm>
#include <unordered_set>

namespace covey {
namespace {

bool mayBeLarge(const SchemaNodes& nodes)
{
    return (commonTypes(nodes) & jsonType::container) != 0;
}

std::size_t shareOf(std::size_t size, std::size_t parts, std::size_t largeParts)
{
    return (size - std::min(size, parts)) / std::max<std::size_t>(largeParts, 1);
}

} // namespace

std::size_t DocumentMaker::someCount(Room room, bool ofContainers)
{
    constexpr std::size_t usualContainer = 8;
    if (m_fills) {
        return ofContainers ? (room.size + usualContainer - 1) / usualContainer : room.size;
    }
    const std::size_t most = room.depth == 0 ? 7 : 4;
    return std::min(room.size, m_random.chance(room.depth == 0 ? 0.03 : 0.08) ? 0 : 1 + m_random.below(most));
}

/// For each item, what it must meet. Raises `counts.low` to those that are needed.
std::vector<SchemaNodes> DocumentMaker::planItems(const SchemaNodes& nodes, Room room, const List* keep,
                                                  CountRange& counts)
{
    std::size_t prefix = 0;
    std::ranges::for_each(nodes, [&](const SchemaNode* node) { prefix = std::max(prefix, node->prefixItems.size()); });
    const SchemaNodes later = itemNodes(nodes, prefix);
    const bool mayCount = std::ranges::any_of(nodes, [&](const SchemaNode* node) {
        return node->contains != nullptr && commonTypes(itemNodes(nodes, prefix, {node})) != 0;
    });
    counts.high = commonTypes(later) == 0 && !mayCount ? std::min(counts.high, prefix) : counts.high;
    std::size_t wished = 0;
    if (keep != nullptr) {
        wished = keep->size();
    } else if (prefix == 0) {
        wished = someCount(room, mayBeLarge(later));
    } else {
        wished = std::min(room.size, prefix) + (later.empty() ? 0 : someCount(room, true) / 2);
    }
    /// The nodes whose `contains` an item is to meet, and the negations of those that it must not.
    struct Item {
        SchemaNodes counting;
        SchemaNodes avoided;
    };
    std::vector<Item> items(std::min(std::max(wished, counts.low), counts.high));
    for (const SchemaNode* node : nodes) {
        if (node->contains == nullptr) {
            continue;
        }
        std::vector<bool> isChosen(items.size());
        std::size_t chosen = 0;
        const auto choose = [&](std::size_t index) {
            isChosen.resize(items.size());
            chosen += isChosen[index] ? 0 : 1;
            isChosen[index] = true;
            items[index].counting.push_back(node);
            counts.low = std::max(counts.low, index + 1);
        };
        const std::size_t needed = std::min(node->containedCount.low, instanceSizeLimit);
        for (std::size_t index = 0; keep != nullptr && index < std::min(keep->size(), items.size()) && chosen < needed;
             ++index) {
            if (m_validator.accepts(*node->contains, (*keep)[index])) {
                choose(index);
            }
        }
        // Appending does not always work: `contains` may need an item of the prefix, or one that another `contains`
        // has.
        if (chosen < needed && !items.empty() && m_random.chance(0.4)) {
            const auto shared = std::ranges::find_if(items, [](const Item& item) { return !item.counting.empty(); });
            choose(shared != items.end() && m_random.chance(0.7) ? shared - items.begin()
                                                                 : m_random.below(items.size()));
        }
        if (chosen < needed && items.size() < prefix && m_random.chance(0.5)) {
            items.resize(std::min(prefix, counts.high));
        }
        while (chosen < needed && items.size() < counts.high) {
            items.emplace_back();
            choose(items.size() - 1);
        }
        for (std::size_t tries = 0; chosen < needed && tries < 8 * items.size(); ++tries) {
            choose(m_random.below(items.size()));
        }
        isChosen.resize(items.size());
        const SchemaNode* other = node->containedCount.high < unbounded ? negationOf(node->contains, m_arena) : nullptr;
        for (std::size_t index = 0; other != nullptr && index < items.size(); ++index) {
            if (!isChosen[index] && chosen++ >= node->containedCount.high) {
                items[index].avoided.push_back(other);
            }
        }
    }
    std::vector<SchemaNodes> plans;
    for (const auto& [counting, avoided] : items) {
        plans.push_back(plans.size() >= prefix && counting.empty() ? later : itemNodes(nodes, plans.size(), counting));
        plans.back().insert(plans.back().end(), avoided.begin(), avoided.end());
    }
    return plans;
}

std::optional<Value> DocumentMaker::array(const SchemaNodes& nodes, Room room, const List* keep)
{
    CountRange counts;
    std::optional<bool> isUnique;
    for (const SchemaNode* node : nodes) {
        counts.narrow(node->itemCount);
        isUnique = node->uniqueItems ? node->uniqueItems : isUnique;
    }
    if (counts.low > instanceSizeLimit) {
        m_values = counts.low;
        return std::nullopt;
    }
    const std::size_t asked = counts.low;
    const std::vector<SchemaNodes> plans = planItems(nodes, room, keep, counts);
    const Room inner{shareOf(room.size, plans.size(), plans.size()), room.depth + 1};
    const bool hasPositions
        = std::ranges::any_of(nodes, [](const SchemaNode* node) { return !node->prefixItems.empty(); });
    std::vector<Value> items;
    std::unordered_set<std::uint64_t> hashes;
    for (std::size_t index = 0, missed = 0; index < plans.size() && (missed < 8 || index < counts.low); ++index) {
        const Value* old = keep != nullptr && index < keep->size() ? &(*keep)[index] : nullptr;
        old = isUnique == false && index + 1 == plans.size() && !items.empty() ? &items.front() : old;
        const bool isNeeded = items.size() + plans.size() - index <= asked || index + 1 == counts.low;
        std::optional<Value> item;
        for (std::size_t tries = isNeeded ? 30 + 8 * std::min<std::size_t>(asked, 1000) : 3; tries > 0 && !item;
             --tries) {
            // Unique items need some room, or they would all be the same smallest value.
            const Room tried{inner.size + (isUnique == true && tries % 2 == 0 ? 3 : 0), inner.depth};
            item = isNeeded ? value(plans[index], tried, old) : optionalValue(plans[index], tried, old);
            if (!item) {
                break;
            }
            if (isUnique == true && !hashes.insert(item->hash()).second) {
                item.reset();
                old = nullptr;
            }
        }
        if (item) {
            items.push_back(std::move(*item));
        } else if (isNeeded) {
            return std::nullopt;
        } else if (++missed; hasPositions) {
            break;
        }
    }
    return Value::list(std::move(items));
}

bool DocumentMaker::allowsName(const SchemaNodes& nodes, const Value& name)
{
    return std::ranges::all_of(nodes, [&](const SchemaNode* node) {
        return node->propertyNames == nullptr || m_validator.accepts(*node->propertyNames, name);
    });
}

std::optional<Value> DocumentMaker::freshName(const SchemaNodes& nodes, const SchemaNode::PatternMember* matching)
{
    const SchemaNode shape{.types = jsonType::string, .pattern = matching != nullptr ? matching->pattern : nullptr};
    SchemaNodes rules{&shape};
    std::ranges::transform(nodes, std::back_inserter(rules), &SchemaNode::propertyNames);
    std::erase(rules, nullptr);
    const Value word = Value::string(drawWord(m_random, 3 + m_random.below(5)));
    return optionalValue(rules, {0, 1}, matching == nullptr ? &word : nullptr);
}

/// Adds optional members to those that are wanted.
void DocumentMaker::chooseMembers(const SchemaNodes& nodes, Room room, Map& wanted)
{
    std::vector<Value> names;
    bool isDeclared = false;
    const SchemaNode* others = nullptr;
    for (const SchemaNode* node : nodes) {
        isDeclared = isDeclared || !node->properties.empty() || !node->patternProperties.empty();
        others = node->additionalProperties != nullptr ? node->additionalProperties : others;
        for (const SchemaNode::Member& property : node->properties) {
            if (m_random.chance(m_fullness)) {
                names.push_back(property.name);
            }
        }
    }
    const auto invent = [&](const SchemaNode::PatternMember* matching, const SchemaNode* member) {
        const std::size_t count
            = someCount(isDeclared && m_fills ? Room{room.size / 8} : room, member == nullptr || mayBeLarge({member}));
        for (std::size_t left = isDeclared && !m_fills ? (count + 1) / 2 : count; left > 0; --left) {
            if (std::optional<Value> name = freshName(nodes, matching)) {
                names.push_back(std::move(*name));
            }
        }
    };
    for (const SchemaNode* node : nodes) {
        for (const SchemaNode::PatternMember& matching : node->patternProperties) {
            invent(&matching, matching.node);
        }
    }
    // Members that nothing describes would only be noise beside those that are declared.
    const TypeSet otherTypes = others != nullptr ? others->possibleTypes() : jsonType::any;
    if (otherTypes != 0 && (!isDeclared || otherTypes != jsonType::any)) {
        invent(nullptr, others);
    }
    if (names.size() > room.size) {
        shuffle(names, m_random);
        names.resize(room.size);
    }
    for (const Value& name : names) {
        if (wanted.find(name) == nullptr) {
            wanted.set(name, Value::boolean(false));
        }
    }
}

std::optional<Value> DocumentMaker::object(const SchemaNodes& nodes, Room room, const Map* keep)
{
    CountRange counts;
    // From each name to whether it is required.
    Map wanted;
    for (const Map::Entry& member :
         keep != nullptr ? std::span(keep->begin(), keep->end()) : std::span<const Map::Entry>()) {
        if (member.key.is(Kind::String)) {
            wanted.set(member.key, Value::boolean(false));
        }
    }
    for (const SchemaNode* node : nodes) {
        counts.narrow(node->memberCount);
        std::ranges::for_each(node->required, [&](const Value& name) { wanted.set(name, Value::boolean(true)); });
    }
    if (keep == nullptr && room.size > 0) {
        chooseMembers(nodes, room, wanted);
    }
    std::vector<SchemaNodes> plans;
    plans.reserve(wanted.size());
    std::size_t requiredLeft = 0;
    for (const auto& [name, isRequired] : wanted) {
        plans.push_back(memberNodes(nodes, name));
        requiredLeft += isRequired.asBool() ? 1 : 0;
    }
    const Room inner{shareOf(room.size, plans.size(), std::ranges::count_if(plans, mayBeLarge)), room.depth + 1};
    Value made = Value::map();
    Map& members = made.editMap();
    const auto addOptional = [&](const Value& name, const SchemaNodes& plan) {
        if (members.size() + requiredLeft < counts.high && members.find(name) == nullptr && allowsName(nodes, name)) {
            if (std::optional<Value> member
                = optionalValue(plan, inner, keep != nullptr ? keep->find(name) : nullptr)) {
                members.set(name, std::move(*member));
            }
        }
    };
    for (std::size_t index = 0; index < plans.size(); ++index) {
        const auto& [name, isRequired] = wanted.begin()[index];
        if (!isRequired.asBool()) {
            addOptional(name, plans[index]);
        } else if (std::optional<Value> member
                   = value(plans[index], inner, keep != nullptr ? keep->find(name) : nullptr)) {
            members.set(name, std::move(*member));
            --requiredLeft;
        } else {
            return std::nullopt;
        }
    }
    for (std::size_t tries = 0; members.size() < counts.low && tries < 40 + 8 * members.size() && !wasTooLarge();
         ++tries) {
        const SchemaNode& node = *nodes[m_random.below(nodes.size())];
        const std::size_t declared = node.properties.size();
        const std::size_t pick
            = m_random.below(declared + node.patternProperties.size() + (declared == 0 || tries > 20 ? 1 : 0));
        const SchemaNode::PatternMember* matching = pick >= declared && pick - declared < node.patternProperties.size()
            ? &node.patternProperties[pick - declared]
            : nullptr;
        if (const std::optional<Value> name
            = pick < declared ? node.properties[pick].name : freshName(nodes, matching)) {
            addOptional(*name, memberNodes(nodes, *name));
        }
    }
    return made;
}

} // namespace covey
