// The transformations that a metamodel of classes implies.
#include "core/engine/data/models/model_space.h"

namespace covey {
namespace {

class ModelChange {
public:
    ModelChange(GraphEditor& editor, const MutationHints& hints)
        : m_editor(editor)
        , m_graph(editor.graph())
        , m_model(editor.model())
        , m_random(editor.random())
        , m_hints(hints)
    {
    }

    bool make()
    {
        constexpr std::size_t manyReads = 16;
        const auto first = static_cast<ObjectId>(m_graph.objects.size());
        const FeatureRead where = choosePlace();
        bool changed = change(where);
        // A rule that many objects break is repaired in all of them at once, or large models would take too long.
        if (where.object != noId && m_hints.reads.size() > manyReads && m_random.chance(0.3)) {
            for (const FeatureRead& other : m_hints.reads) {
                changed = (other.object != noId && other.subject == where.subject && change(other)) || changed;
            }
        }
        if (changed && m_editor.fillRequired()) {
            m_editor.addOptionalValues(first);
            return true;
        }
        return false;
    }

private:
    FeatureRead choosePlace()
    {
        if (!m_hints.reads.empty() && m_random.chance(0.75)) {
            return pickFrom(m_hints.reads, m_random);
        }
        const bool favours = !m_hints.names.empty() && m_random.chance(0.7);
        FeatureRead place;
        for (int tries = 0; tries < 30; ++tries) {
            const auto object = static_cast<ObjectId>(m_random.below(m_graph.objects.size()));
            const std::vector<FeatureId>& features = m_graph.classOf(object).features;
            place = features.empty() || m_random.chance(0.2)
                ? FeatureRead{noId, static_cast<ClassId>(m_random.below(m_model.classes.size()))}
                : FeatureRead{object, pickFrom(features, m_random)};
            if (!favours
                || m_hints.mentions(place.object == noId ? m_model.classes[place.subject].name
                                                         : m_model.features[place.subject].name)) {
                break;
            }
        }
        return place;
    }

    bool change(const FeatureRead& where)
    {
        if (where.object == noId) {
            return changeClass(where.subject);
        }
        if (m_editor.isRemoved(where.object) || m_graph.classOf(where.object).slotOf(where.subject) == noId) {
            return false;
        }
        const Feature& feature = m_model.features[where.subject];
        const std::size_t count = m_graph.values(where.object, where.subject).size();
        const std::size_t index = m_random.below(count);
        const double roll = m_random.unit();
        if (count > feature.count.low && roll < (feature.isMany() ? 0.25 : 0.1)
            && feature.role != Feature::Role::Container) {
            m_editor.take(where.object, where.subject, index);
            return true;
        }
        if (count < feature.count.high && feature.role != Feature::Role::Container
            && (roll < 0.7 || (count == 0 && roll < 0.9))) {
            return m_editor.addTo(where.object, where.subject);
        }
        if (feature.role == Feature::Role::Attribute) {
            return count > 0 && changeValue(where.object, where.subject, index);
        }
        const ObjectId old = count > 0 ? idIn(m_graph.values(where.object, where.subject)[index]) : noId;
        if (old != noId && m_random.chance(feature.role == Feature::Role::Containment ? 0.4 : 0.05)) {
            return retype(old);
        }
        const ObjectId target = obtainObject(m_editor, feature.targets, m_random.chance(0.1));
        if (old != noId && target != noId && feature.role == Feature::Role::Link && m_random.chance(0.5)) {
            m_editor.take(where.object, where.subject, index);
        }
        return target != noId && m_editor.put(where.object, where.subject, target);
    }

    bool changeValue(ObjectId object, FeatureId id, std::size_t index)
    {
        const double roll = m_random.unit();
        const ObjectId other = roll < 0.1 ? m_editor.anyOf(m_model.features[id].holders) : noId;
        std::optional<Value> value;
        if (other != noId && !m_graph.values(other, id).empty()) {
            value = m_graph.values(other, id)[0];
        } else if (roll < 0.75) {
            value = m_hints.valueNear(m_graph.values(object, id)[index], m_random);
        }
        if (value && m_editor.setValue(object, id, *value, index)) {
            return true;
        }
        const std::optional<Value> drawn = m_editor.drawValue(object, id);
        return drawn && m_editor.setValue(object, id, *drawn, index);
    }

    bool changeClass(ClassId kind)
    {
        const std::vector<ClassId> types = m_model.occurringClasses(kind);
        const double roll = m_random.unit();
        const ObjectId object = roll < 0.4 ? m_editor.anyOf(types) : noId;
        if (object == noId || object == 0) {
            return !types.empty() && m_editor.createPlaced(pickFrom(types, m_random)) != noId;
        }
        if (roll > 0.1 || !retype(object)) {
            m_editor.remove(object);
        }
        return true;
    }

    bool retype(ObjectId object)
    {
        const FeatureId home = m_graph.objects[object].home;
        const ClassId old = m_graph.objects[object].type;
        const ClassId type = home != noId && !m_model.features[home].targets.empty()
            ? pickFrom(m_model.features[home].targets, m_random)
            : old;
        return type != old && m_editor.retype(object, type);
    }

    GraphEditor& m_editor;
    const ObjectGraph& m_graph;
    const ClassModel& m_model;
    Random& m_random;
    const MutationHints& m_hints;
};

} // namespace

std::optional<Instance> ModelSpace::transform(const Instance& instance, Random& random,
                                              const MutationHints& hints) const
{
    for (int tries = 0; tries < 10; ++tries) {
        GraphEditor editor(*instance.graph, random);
        if (std::optional<Instance> changed
            = ModelChange(editor, hints).make() ? instanceOf(editor.finish()) : std::nullopt) {
            return changed;
        }
    }
    return std::nullopt;
}

/// Parts of the other take the places of parts of the same class.
std::optional<Instance> ModelSpace::cross(const Instance& instance, const Instance& other, double share,
                                          Random& random) const
{
    constexpr int mostCopies = 8;
    const ObjectGraph& donor = *other.graph;
    GraphEditor editor(*instance.graph, random);
    double objectsLeft = share * static_cast<double>(donor.objects.size() - 1);
    for (int copies = 0; copies < mostCopies && objectsLeft > random.unit(); ++copies) {
        const auto top = static_cast<ObjectId>(1 + random.below(donor.objects.size() - 1));
        if (const ObjectId replaced = editor.anyOf({donor.objects[top].type});
            replaced != noId && replaced != 0 && random.chance(0.7)) {
            editor.remove(replaced);
        }
        if (!editor.copySubtree(donor, top)) {
            return std::nullopt;
        }
        objectsLeft -= static_cast<double>(donor.subtree(top).size());
    }
    return instanceOf(editor.finish());
}

} // namespace covey
