#include "core/engine/data/graph/graph_editor.h"

#include <algorithm>
#include <map>

namespace covey {

GraphEditor::GraphEditor(ObjectGraph graph, Random& random)
    : m_graph(std::move(graph))
    , m_random(random)
    , m_values(*model().types, random)
    , m_isRemoved(m_graph.objects.size())
    , m_extents(model().classes.size())
    , m_ranks(m_graph.objects.size())
    , m_firstOpen(model().classes.size())
{
    for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
        addToExtent(object);
    }
}

void GraphEditor::addToExtent(ObjectId object)
{
    const ClassId type = m_graph.objects[object].type;
    m_ranks[object] = static_cast<std::uint32_t>(m_extents[type].size());
    m_extents[type].push_back(object);
    m_firstOpen[type].resize(model().classes[type].features.size());
}

std::unordered_set<std::string>& GraphEditor::ids()
{
    if (!m_ids) {
        m_ids.emplace();
        for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
            for (const FeatureId id : m_graph.classOf(object).features) {
                if (const Feature& feature = model().features[id]; feature.isId) {
                    std::ranges::for_each(m_graph.values(object, id),
                                          [&](const Value& value) { m_ids->insert(literalText(feature, value)); });
                }
            }
        }
    }
    return *m_ids;
}

ObjectId GraphEditor::create(ClassId type)
{
    const auto object = static_cast<ObjectId>(m_graph.objects.size());
    m_graph.objects.push_back(
        {.type = type, .slots = std::vector<std::vector<Value>>(model().classes[type].features.size())});
    m_isRemoved.push_back(false);
    m_ranks.push_back(0);
    addToExtent(object);
    m_incomplete.push_back(object);
    return object;
}

bool GraphEditor::hasRoom(ObjectId object, FeatureId feature) const
{
    return feature == noId || m_graph.values(object, feature).size() < model().features[feature].count.high;
}

bool GraphEditor::isLinked(ObjectId object, FeatureId feature, ObjectId target) const
{
    const std::vector<Value>& forth = m_graph.values(object, feature);
    const FeatureId opposite = model().features[feature].opposite;
    const bool looksBack = opposite != noId && m_graph.values(target, opposite).size() < forth.size();
    return std::ranges::count(looksBack ? m_graph.values(target, opposite) : forth, looksBack ? object : target, idIn)
        > 0;
}

void GraphEditor::append(ObjectId object, FeatureId feature, Value value)
{
    m_graph.values(object, feature).push_back(std::move(value));
    m_appended.emplace_back(object, feature);
}

void GraphEditor::reopen(ObjectId object, FeatureId feature)
{
    std::uint32_t& first = m_firstOpen[m_graph.objects[object].type][m_graph.classOf(object).slotOf(feature)];
    first = std::min(first, m_ranks[object]);
}

void GraphEditor::erase(ObjectId object, FeatureId feature, const Value& value)
{
    std::vector<Value>& values = m_graph.values(object, feature);
    if (const auto found = std::ranges::find(values, value); found != values.end()) {
        values.erase(found);
        reopen(object, feature);
        m_incomplete.push_back(object);
    }
}

/// Undoes what was appended and keeps so many objects. Additions are all that growing makes.
void GraphEditor::rollBack(std::size_t objects)
{
    for (; !m_appended.empty(); m_appended.pop_back()) {
        const auto [object, feature] = m_appended.back();
        m_graph.values(object, feature).pop_back();
        reopen(object, feature);
    }
    for (; m_graph.objects.size() > objects; m_graph.objects.pop_back()) {
        const ClassId type = m_graph.objects.back().type;
        m_extents[type].pop_back();
        std::ranges::for_each(m_firstOpen[type],
                              [&](std::uint32_t& first) { first = std::min(first, m_ranks.back()); });
        m_ranks.pop_back();
        m_isRemoved.pop_back();
    }
    std::erase_if(m_incomplete, [&](ObjectId object) { return object >= objects; });
}

void GraphEditor::link(ObjectId object, FeatureId id, ObjectId target)
{
    const Feature& feature = model().features[id];
    if (feature.role == Feature::Role::Container) {
        link(target, feature.opposite, object);
        return;
    }
    append(object, id, Value::integer(target));
    if (feature.opposite != noId && (feature.opposite != id || target != object)) {
        append(target, feature.opposite, Value::integer(object));
    }
    if (feature.role == Feature::Role::Containment) {
        m_graph.objects[target].container = object;
        m_graph.objects[target].home = id;
    }
}

void GraphEditor::unlink(ObjectId object, FeatureId id, ObjectId target)
{
    const Feature& feature = model().features[id];
    erase(object, id, Value::integer(target));
    if (feature.opposite != noId) {
        erase(target, feature.opposite, Value::integer(object));
    }
    if (feature.role == Feature::Role::Containment) {
        m_graph.objects[target].container = m_graph.objects[target].home = noId;
    }
}

void GraphEditor::take(ObjectId object, FeatureId feature, std::size_t index)
{
    const Value value = m_graph.values(object, feature)[index];
    switch (model().features[feature].role) {
    case Feature::Role::Attribute: erase(object, feature, value); break;
    case Feature::Role::Containment: remove(idIn(value)); break;
    case Feature::Role::Container: remove(object); break;
    case Feature::Role::Link: unlink(object, feature, idIn(value));
    }
}

void GraphEditor::clear(ObjectId object, FeatureId feature)
{
    while (!m_graph.values(object, feature).empty()) {
        take(object, feature, m_graph.values(object, feature).size() - 1);
    }
}

void GraphEditor::remove(ObjectId top)
{
    if (const GraphObject& object = m_graph.objects[top]; object.container != noId) {
        unlink(object.container, object.home, top);
    }
    std::ranges::for_each(m_graph.subtree(top), [this](ObjectId object) { m_isRemoved[object] = true; });
    for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
        const std::vector<FeatureId>& features = m_graph.classOf(object).features;
        for (std::size_t slot = 0; slot < features.size(); ++slot) {
            std::vector<Value>& values = m_graph.objects[object].slots[slot];
            if (m_isRemoved[object]) {
                values.clear();
            } else if (model().features[features[slot]].role == Feature::Role::Link
                       && std::erase_if(values, [this](const Value& target) { return m_isRemoved[idIn(target)]; })
                           > 0) {
                reopen(object, features[slot]);
                m_incomplete.push_back(object);
            }
        }
    }
}

bool GraphEditor::put(ObjectId object, FeatureId id, ObjectId target)
{
    const Feature& feature = model().features[id];
    if (m_isRemoved[object] || m_isRemoved[target]
        || !std::ranges::binary_search(feature.targets, m_graph.objects[target].type) || isLinked(object, id, target)) {
        return false;
    }
    if (feature.role == Feature::Role::Container) {
        return put(target, feature.opposite, object);
    }
    if (feature.role == Feature::Role::Containment) {
        const std::vector<ObjectId> moved = m_graph.subtree(target);
        if (target == 0 || std::ranges::count(moved, object) > 0
            || m_graph.depthOf(object) + m_graph.depthOf(moved.back()) - m_graph.depthOf(target) >= containmentLimit) {
            return false;
        }
        if (const GraphObject& child = m_graph.objects[target]; child.container != noId) {
            unlink(child.container, child.home, target);
        }
    }
    for (const auto& [end, side] : {std::pair(object, id), std::pair(target, feature.opposite)}) {
        if (!hasRoom(end, side)) {
            take(end, side, m_random.below(m_graph.values(end, side).size()));
        }
    }
    link(object, id, target);
    return true;
}

bool GraphEditor::setValue(ObjectId object, FeatureId id, const Value& value, std::size_t index)
{
    const Feature& feature = model().features[id];
    std::vector<Value>& values = m_graph.values(object, id);
    const auto isForbiddenInXml
        = [](unsigned char byte) { return byte < ' ' && byte != '\t' && byte != '\n' && byte != '\r'; };
    if ((index >= values.size() && !hasRoom(object, id)) || (feature.isUnique && std::ranges::count(values, value) > 0)
        || !m_values.validator().accepts(*feature.values, value)
        || (value.isText() && std::ranges::any_of(value.asText(), isForbiddenInXml))
        || (feature.isId && (value == feature.fallback || !ids().insert(literalText(feature, value)).second))) {
        return false;
    }
    // CEL has no arithmetic that mixes ints and doubles.
    Value stored = value;
    if (value.isNumber() && (feature.values->types & jsonType::fraction) != 0) {
        stored = Value::real(value.toDouble());
    } else if (value.is(Kind::Double)) {
        stored = Value::integer(static_cast<std::int64_t>(value.asDouble()));
    }
    if (index < values.size()) {
        values[index] = std::move(stored);
    } else {
        append(object, id, std::move(stored));
    }
    return true;
}

bool GraphEditor::retype(ObjectId object, ClassId type)
{
    const MetaClass& before = m_graph.classOf(object);
    const MetaClass& after = model().classes[type];
    for (const FeatureId feature : before.features) {
        if (after.slotOf(feature) == noId) {
            clear(object, feature);
        }
    }
    for (ObjectId other = 0; other < m_graph.objects.size() && !m_isRemoved[object]; ++other) {
        for (const FeatureId id : m_graph.classOf(other).features) {
            if (model().features[id].role == Feature::Role::Link && !model().admits(model().features[id], type)
                && std::ranges::count(m_graph.values(other, id), object, idIn) > 0) {
                unlink(other, id, object);
            }
        }
    }
    std::vector<std::vector<Value>> slots(after.features.size());
    for (const FeatureId feature : after.features) {
        if (before.slotOf(feature) != noId) {
            slots[after.slotOf(feature)] = m_graph.values(object, feature);
        }
    }
    m_graph.objects[object].type = type;
    m_graph.objects[object].slots = std::move(slots);
    addToExtent(object);
    m_incomplete.push_back(object);
    return !m_isRemoved[object];
}

bool GraphEditor::copySubtree(const ObjectGraph& other, ObjectId top)
{
    const ObjectId copyOfTop = createPlaced(other.objects[top].type);
    if (copyOfTop == noId) {
        return false;
    }
    const std::vector<ObjectId> originals = other.subtree(top);
    std::map<ObjectId, ObjectId> copies{{top, copyOfTop}};
    for (const ObjectId original : std::span(originals).subspan(1)) {
        const GraphObject& object = other.objects[original];
        link(copies[object.container], object.home, copies[original] = create(object.type));
    }
    for (const auto& [original, copy] : copies) {
        for (const FeatureId id : other.classOf(original).features) {
            for (const Value& value : other.values(original, id)) {
                if (const Feature::Role role = model().features[id].role; role == Feature::Role::Attribute) {
                    setValue(copy, id, value);
                } else if (role == Feature::Role::Link) {
                    copies.contains(idIn(value)) ? put(copy, id, copies[idIn(value)]) : addTo(copy, id, false);
                }
            }
        }
    }
    return std::ranges::all_of(copies,
                               [this](const auto& pair) { return m_graph.depthOf(pair.second) < containmentLimit; });
}

std::optional<ObjectGraph> GraphEditor::finish(bool mayCreate)
{
    while (!mayCreate && !m_incomplete.empty()) {
        const ObjectId object = m_incomplete.back();
        m_incomplete.pop_back();
        if (!m_isRemoved[object] && !fill(object, false)) {
            remove(object);
        }
    }
    return !m_isRemoved[0] && fillRequired() ? std::optional(takeGraph()) : std::nullopt;
}

ObjectGraph GraphEditor::takeGraph()
{
    if (std::ranges::count(m_isRemoved, true) == 0) {
        return std::move(m_graph);
    }
    ObjectGraph kept{m_graph.model};
    std::vector<ObjectId> renumbered(m_graph.objects.size(), noId);
    for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
        if (!m_isRemoved[object]) {
            renumbered[object] = static_cast<ObjectId>(kept.objects.size());
            kept.objects.push_back(std::move(m_graph.objects[object]));
        }
    }
    for (GraphObject& object : kept.objects) {
        object.container = object.container == noId ? noId : renumbered[object.container];
        for (std::size_t slot = 0; slot < object.slots.size(); ++slot) {
            if (model().features[model().classes[object.type].features[slot]].role != Feature::Role::Attribute) {
                std::ranges::for_each(object.slots[slot],
                                      [&](Value& value) { value = Value::integer(renumbered[idIn(value)]); });
            }
        }
    }
    return kept;
}

} // namespace covey
