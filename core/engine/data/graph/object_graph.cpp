#include "core/engine/data/graph/object_graph.h"

#include "core/engine/data/schema/schema_validator.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace covey {

std::vector<ObjectId> ObjectGraph::roots() const
{
    std::vector<ObjectId> found;
    for (ObjectId object = 0; object < objects.size(); ++object) {
        if (objects[object].container == noId) {
            found.push_back(object);
        }
    }
    return found;
}

std::vector<ObjectId> ObjectGraph::subtree(ObjectId top) const
{
    std::vector<ObjectId> found{top};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const ObjectId object = found[index];
        const std::vector<FeatureId>& features = classOf(object).features;
        for (std::size_t slot = 0; slot < features.size(); ++slot) {
            if (model->features[features[slot]].role == Feature::Role::Containment) {
                std::ranges::transform(objects[object].slots[slot], std::back_inserter(found), idIn);
            }
        }
    }
    return found;
}

std::uint32_t ObjectGraph::depthOf(ObjectId object) const
{
    std::uint32_t depth = 0;
    for (; (object = objects[object].container) != noId; ++depth) {}
    return depth;
}

std::vector<std::string> ObjectGraph::labels() const
{
    std::vector<std::string> names(objects.size());
    std::vector<std::size_t> counts(model->classes.size());
    for (const ObjectId root : roots()) {
        for (const ObjectId object : subtree(root)) {
            names[object] = classOf(object).name + "_" + std::to_string(++counts[objects[object].type]);
        }
    }
    return names;
}

std::string StructureRule::name(const ClassModel& model) const
{
    constexpr std::array words{"lowerBound", "upperBound", "eType", "unique", "iD", "eOpposite", "abstract"};
    return (type == Type::Abstract ? model.classes[subject].name : model.nameOf(subject)) + "/"
        + words[static_cast<std::size_t>(type)];
}

std::vector<StructureRule> brokenRules(const ObjectGraph& graph)
{
    using enum StructureRule::Type;
    struct Links {
        std::vector<std::uint64_t> forth;
        std::vector<std::uint64_t> back;
    };
    const ClassModel& model = *graph.model;
    SchemaValidator validator(*model.types);
    std::vector<Links> links(model.features.size());
    std::vector<std::uint64_t> hashes;
    std::unordered_set<std::string> ids;
    std::set<StructureRule> broken;
    const auto expect = [&](bool holds, StructureRule::Type type, std::uint32_t subject) {
        if (!holds) {
            broken.insert({type, subject});
        }
    };
    const auto checkSlot = [&](ObjectId object, FeatureId id, const std::vector<Value>& values) {
        const Feature& feature = model.features[id];
        expect(values.size() >= feature.count.low, LowerBound, id);
        expect(values.size() <= feature.count.high, UpperBound, id);
        if (values.size() > 1 && feature.isUnique) {
            hashes.clear();
            std::ranges::transform(values, std::back_inserter(hashes), &Value::hash);
            std::ranges::sort(hashes);
            expect(std::ranges::adjacent_find(hashes) == hashes.end(), Unique, id);
        }
        for (const Value& value : values) {
            if (feature.role == Feature::Role::Attribute) {
                expect(validator.accepts(*feature.values, value), ValueType, id);
                expect(!feature.isId || ids.insert(literalText(feature, value)).second, Id, id);
                continue;
            }
            expect(model.admits(feature, graph.objects[idIn(value)].type), ValueType, id);
            if (feature.opposite != noId && id <= feature.opposite) {
                links[id].forth.push_back(std::uint64_t{object} << 32 | idIn(value));
            }
            if (feature.opposite <= id) {
                links[feature.opposite].back.push_back(value.asUint() << 32 | object);
            }
        }
    };

    for (ObjectId object = 0; object < graph.objects.size(); ++object) {
        const MetaClass& type = graph.classOf(object);
        expect(!type.isAbstract, Abstract, graph.objects[object].type);
        for (std::size_t slot = 0; slot < type.features.size(); ++slot) {
            checkSlot(object, type.features[slot], graph.objects[object].slots[slot]);
        }
    }
    for (FeatureId id = 0; id < links.size(); ++id) {
        // Each link was noted from both of its ends, under the lesser of the two features.
        std::ranges::sort(links[id].forth);
        std::ranges::sort(links[id].back);
        expect(links[id].forth == links[id].back, Opposite, id);
    }
    return {broken.begin(), broken.end()};
}

} // namespace covey
