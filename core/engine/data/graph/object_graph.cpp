#include "core/engine/data/graph/object_graph.h"

#include "core/engine/data/schema/schema_validator.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace covey {
namespace {

class StructureCheck {
public:
    explicit StructureCheck(const ObjectGraph& graph)
        : m_graph(graph)
        , m_model(*graph.model)
        , m_validator(*m_model.types)
        , m_links(m_model.features.size())
    {
    }

    std::vector<StructureRule> run()
    {
        for (ObjectId object = 0; object < m_graph.objects.size(); ++object) {
            const MetaClass& type = m_graph.classOf(object);
            expect(!type.isAbstract, StructureRule::Type::Abstract, m_graph.objects[object].type);
            for (std::size_t slot = 0; slot < type.features.size(); ++slot) {
                checkSlot(object, type.features[slot], m_graph.objects[object].slots[slot]);
            }
        }
        for (FeatureId id = 0; id < m_links.size(); ++id) {
            // Each link was noted from both of its ends, under the lesser of the two features.
            std::ranges::sort(m_links[id].forth);
            std::ranges::sort(m_links[id].back);
            expect(m_links[id].forth == m_links[id].back, StructureRule::Type::Opposite, id);
        }
        return {m_broken.begin(), m_broken.end()};
    }

private:
    struct Links {
        std::vector<std::uint64_t> forth;
        std::vector<std::uint64_t> back;
    };

    void expect(bool holds, StructureRule::Type type, std::uint32_t subject)
    {
        if (!holds) {
            m_broken.insert({type, subject});
        }
    }

    void checkSlot(ObjectId object, FeatureId id, const std::vector<Value>& values)
    {
        using enum StructureRule::Type;
        const Feature& feature = m_model.features[id];
        expect(values.size() >= feature.count.low, LowerBound, id);
        expect(values.size() <= feature.count.high, UpperBound, id);
        if (values.size() > 1 && feature.isUnique) {
            m_hashes.clear();
            std::ranges::transform(values, std::back_inserter(m_hashes), &Value::hash);
            std::ranges::sort(m_hashes);
            expect(std::ranges::adjacent_find(m_hashes) == m_hashes.end(), Unique, id);
        }
        for (const Value& value : values) {
            if (feature.role == Feature::Role::Attribute) {
                expect(m_validator.accepts(*feature.values, value), ValueType, id);
                if (feature.isId && !m_ids.insert(literalText(feature, value)).second) {
                    m_broken.insert({Id, id});
                }
                continue;
            }
            expect(m_model.admits(feature, m_graph.objects[idIn(value)].type), ValueType, id);
            if (feature.opposite != noId && id <= feature.opposite) {
                m_links[id].forth.push_back(std::uint64_t{object} << 32 | idIn(value));
            }
            if (feature.opposite <= id) {
                m_links[feature.opposite].back.push_back(value.asUint() << 32 | object);
            }
        }
    }

    const ObjectGraph& m_graph;
    const ClassModel& m_model;
    SchemaValidator m_validator;
    std::vector<Links> m_links;
    std::vector<std::uint64_t> m_hashes;
    std::unordered_set<std::string> m_ids;
    std::set<StructureRule> m_broken;
};

} // namespace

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
    return StructureCheck(graph).run();
}

} // namespace covey
