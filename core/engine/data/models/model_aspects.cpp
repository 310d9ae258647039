// What there is to cover in a metamodel of classes, and how a model is brought to have it.
#include "core/engine/data/models/model_space.h"

#include <algorithm>

namespace covey {

ObjectId obtainObject(GraphEditor& editor, const std::vector<ClassId>& types, bool prefersNew)
{
    ObjectId object = prefersNew ? noId : editor.anyOf(types);
    if (object == noId && !types.empty()) {
        const auto first = static_cast<ObjectId>(editor.graph().objects.size());
        object = editor.createPlaced(pickFrom(types, editor.random()));
        object = object != noId ? object : editor.anyOf(types);
        // Where the one place for it is taken by another class, a second root is the only way.
        object = object != noId ? object : editor.createPlaced(pickFrom(types, editor.random()), true);
        if (!editor.fillRequired()) {
            return noId;
        }
        editor.addOptionalValues(first);
    }
    return object;
}

bool setCount(GraphEditor& editor, ObjectId object, FeatureId feature, CountRange count)
{
    const auto size = [&] { return editor.graph().values(object, feature).size(); };
    while (size() > count.high) {
        editor.take(object, feature, size() - 1);
    }
    while (size() < count.low && !editor.isRemoved(object)) {
        if (!editor.addTo(object, feature, true, size() >= editor.model().features[feature].count.high)) {
            return false;
        }
    }
    return !editor.isRemoved(object);
}

void ModelSpace::findAspects()
{
    for (ClassId id = 0; id < m_model->classes.size(); ++id) {
        const MetaClass& type = m_model->classes[id];
        m_classGoals.push_back(type.isAbstract ? noId : static_cast<std::uint32_t>(m_goals.size()));
        if (!type.isAbstract) {
            m_aspects.push_back({Aspect::Type::Class, type.name, m_aspects.size(), type.obstacle});
            m_goals.push_back({.type = id});
        }
    }
    for (FeatureId id = 0; id < m_model->features.size(); ++id) {
        m_featureGoals.push_back(m_goals.size());
        addAspects(id);
    }
    m_featureGoals.push_back(m_goals.size());
}

void ModelSpace::addAspects(FeatureId id)
{
    const Feature& feature = m_model->features[id];
    const std::string name = m_model->nameOf(id);
    const bool isAttribute = feature.role == Feature::Role::Attribute;
    const auto add = [&](Aspect::Type type, std::string label, CountRange count, const SchemaNode* probe = nullptr) {
        m_aspects.push_back({type, std::move(label), m_model->classes.size() + id});
        m_goals.push_back({noId, id, count, probe});
    };
    const auto [low, high] = feature.count;
    if (!isAttribute) {
        add(Aspect::Type::Reference, name, {1});
    }
    const bool hasNoContents
        = feature.role == Feature::Role::Container && m_model->features[feature.opposite].targets.empty();
    if (feature.holders.empty() || hasNoContents || high == 0
        || (isAttribute ? feature.values->possibleTypes() == 0 : feature.targets.empty())) {
        if (!isAttribute) {
            m_aspects.back().obstacle = message("no class that can occur fits '%1' at both of its ends", name);
        }
        return;
    }
    if (low == 0 && isAttribute) {
        add(Aspect::Type::Optional, name, {1});
    }
    if (low == 0 && feature.role != Feature::Role::Container) {
        add(Aspect::Type::Optional, "!" + name, {0, 0});
    }
    for (const std::size_t count : {low, high}) {
        if (count > 0 && count <= greatestBoundary && low < high && feature.isMany()) {
            add(Aspect::Type::Boundary, name + ": size " + std::to_string(count), {count, count});
        }
    }
    for (ValueAspect& probe :
         isAttribute ? valueAspectsOf(*m_model->types, *feature.values, name, m_probes) : std::vector<ValueAspect>()) {
        add(probe.type, std::move(probe.name), {1}, probe.node);
    }
}

std::vector<std::size_t> ModelSpace::cover(const Instance& instance, const std::vector<bool>& wanted) const
{
    SchemaValidator validator(*m_model->types);
    std::vector<bool> isOpen = wanted;
    std::vector<std::size_t> found;
    const auto note = [&](std::size_t goal) {
        if (goal != noId && isOpen[goal]) {
            isOpen[goal] = false;
            found.push_back(goal);
        }
    };
    for (const GraphObject& object : instance.graph->objects) {
        note(m_classGoals[object.type]);
        for (std::size_t slot = 0; slot < object.slots.size(); ++slot) {
            const FeatureId feature = m_model->classes[object.type].features[slot];
            for (std::size_t index = m_featureGoals[feature]; index < m_featureGoals[feature + 1]; ++index) {
                const Goal& goal = m_goals[index];
                const auto isWanted = [&](const Value& value) { return validator.accepts(*goal.probe, value); };
                if (isOpen[index] && goal.count.holds(object.slots[slot].size())
                    && (goal.probe == nullptr || std::ranges::any_of(object.slots[slot], isWanted))) {
                    note(index);
                }
            }
        }
    }
    std::ranges::sort(found);
    return found;
}

std::optional<Instance> ModelSpace::aim(std::size_t aspect, const Instance& instance, Random& random) const
{
    const Goal& goal = m_goals[aspect];
    GraphEditor editor(*instance.graph, random);
    if (goal.type != noId) {
        return obtainObject(editor, {goal.type}, true) != noId ? instanceOf(editor.finish()) : std::nullopt;
    }
    const bool isContainer = m_model->features[goal.feature].role == Feature::Role::Container;
    const FeatureId id = isContainer ? m_model->features[goal.feature].opposite : goal.feature;
    const Feature& feature = m_model->features[id];
    // A new object spoils nothing that the model already covers.
    const ObjectId object = obtainObject(
        editor, feature.holders, random.chance(goal.count.high < unbounded || goal.probe != nullptr ? 0.7 : 0.3));
    if (object == noId || !setCount(editor, object, id, goal.count)) {
        return std::nullopt;
    }
    if (goal.probe != nullptr) {
        const std::optional<Value> value = DocumentMaker(*m_model->types, random).make({feature.values, goal.probe}, 0);
        if (!value || (!editor.setValue(object, id, *value) && !editor.setValue(object, id, *value, 0))) {
            return std::nullopt;
        }
    }
    // What needed the objects that were taken out would otherwise have them made again.
    return instanceOf(editor.finish(goal.count.high > 0 || random.chance(0.5)));
}

} // namespace covey
