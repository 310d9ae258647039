#include "core/engine/data/models/model_space.h"
#include "core/engine/data/space/simpler_scalars.h"

#include <algorithm>

namespace covey {
namespace {

using TakeInstance = std::function<bool(const Instance&)>;

/// Tries an edit on a copy. With `mayRelink`, a required link that lost its target is tried with several others.
bool offerEdit(const ObjectGraph& graph, const TakeInstance& take, const std::function<bool(GraphEditor&)>& edit,
               bool mayRelink = false)
{
    for (std::uint64_t seed = 0; seed < (mayRelink ? 3U : 1U); ++seed) {
        Random random(seed);
        GraphEditor editor(graph, random);
        const std::optional<Instance> edited = edit(editor) ? instanceOf(editor.finish(false)) : std::nullopt;
        if (edited && take(*edited)) {
            return true;
        }
        // If nothing was drawn, another seed would give the same.
        if (random.bits() == Random(seed).bits()) {
            break;
        }
    }
    return false;
}

bool removeObjects(const ObjectGraph& graph, const TakeInstance& take)
{
    const auto count = static_cast<ObjectId>(graph.objects.size());
    for (ObjectId width = std::bit_floor(count - 1); width > 0; width /= 2) {
        for (ObjectId from = 1; from < count; from += width) {
            const auto removeSome = [&](GraphEditor& editor) {
                for (ObjectId object = from; object < std::min(from + width, count); ++object) {
                    editor.remove(object);
                }
                return true;
            };
            if (offerEdit(graph, take, removeSome, true)) {
                return true;
            }
        }
    }
    return false;
}

/// What an object holds moves up into its container, or over to a sibling, and the object goes.
bool removeKeepingContents(const ObjectGraph& graph, const TakeInstance& take, ObjectId object)
{
    const GraphObject& old = graph.objects[object];
    if (old.container == noId) {
        return false;
    }
    std::vector<ObjectId> receivers{old.container};
    std::ranges::transform(graph.values(old.container, old.home), std::back_inserter(receivers), idIn);
    std::erase(receivers, object);
    receivers.resize(std::min<std::size_t>(receivers.size(), 4));
    return std::ranges::any_of(receivers, [&](ObjectId receiver) {
        return offerEdit(
            graph, take,
            [&](GraphEditor& editor) {
                bool moved = false;
                for (ObjectId child = 1; child < graph.objects.size(); ++child) {
                    const GraphObject& held = graph.objects[child];
                    if (held.container == object) {
                        const bool hasFeature = graph.classOf(receiver).slotOf(held.home) != noId;
                        moved = ((hasFeature || receiver == old.container)
                                 && editor.put(receiver, hasFeature ? held.home : old.home, child))
                            || moved;
                    }
                }
                editor.remove(object);
                return moved;
            },
            true);
    });
}

bool simplifyFeature(const ObjectGraph& graph, const TakeInstance& take, ObjectId object, FeatureId id)
{
    const Feature& feature = graph.model->features[id];
    const std::vector<Value>& values = graph.values(object, id);
    const bool isAttribute = feature.role == Feature::Role::Attribute;
    for (std::size_t index = 0; index < values.size() && (isAttribute || feature.role == Feature::Role::Link);
         ++index) {
        const auto takeOut = [&](GraphEditor& editor) { return editor.take(object, id, index), true; };
        const auto lowers = [&](const Value& value) {
            return offerEdit(graph, take,
                             [&](GraphEditor& editor) { return editor.setValue(object, id, value, index); });
        };
        const FeatureId opposite = feature.opposite;
        const bool isSpare = values.size() > feature.count.low
            && (opposite == noId
                || graph.values(idIn(values[index]), opposite).size() > graph.model->features[opposite].count.low);
        if ((isSpare && offerEdit(graph, take, takeOut))
            || (isAttribute && std::ranges::any_of(simplerScalars(values[index], {feature.values}), lowers))) {
            return true;
        }
    }
    return false;
}

} // namespace

bool ModelSpace::simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const
{
    const ObjectGraph& graph = *instance.graph;
    bool isTaken = removeObjects(graph, take);
    for (ObjectId object = 0; object < graph.objects.size() && !isTaken; ++object) {
        isTaken = removeKeepingContents(graph, take, object);
    }
    for (ObjectId object = 0; object < graph.objects.size() && !isTaken; ++object) {
        isTaken = std::ranges::any_of(graph.classOf(object).features,
                                      [&](FeatureId feature) { return simplifyFeature(graph, take, object, feature); });
    }
    return isTaken;
}

} // namespace covey
