#pragma once

#include "core/engine/data/graph/graph_editor.h"
#include "core/engine/data/space/instance_space.h"

namespace covey {

/// The models that conform to a metamodel of classes.
class ModelSpace final : public InstanceSpace {
public:
    explicit ModelSpace(std::shared_ptr<const ClassModel> model);

    // model_space.cpp
    Result<Instance> create(Random& random, std::size_t size) const override;
    Instance grow(const Instance& instance, Random& random, std::size_t size) const override;
    bool isWellFormed(const Instance& instance) const override { return brokenRules(*instance.graph).empty(); }
    std::size_t sizeOf(const Instance& instance) const override { return instance.graph->objects.size(); }
    std::size_t usualSize() const override;
    std::uint64_t fingerprint(const Instance& instance) const override;
    Value toData(const Instance& instance) const override { return toPlainData(*instance.graph); }
    std::optional<Instance> fromData(const Value& data) const override;
    std::string toText(const Instance& instance) const override { return toXmi(*instance.graph); }
    DataDiagram diagram() const override;
    DataDiagram diagramOf(const Instance& instance) const override;

    // model_host.cpp
    std::vector<std::string> variables() const override;
    std::vector<std::string> fields() const override;
    std::unique_ptr<InstanceHost> hostFor(const Instance& instance, Random* random) const override;

    // model_changes.cpp
    std::optional<Instance> transform(const Instance& instance, Random& random,
                                      const MutationHints& hints) const override;
    std::optional<Instance> cross(const Instance& instance, const Instance& other, double share,
                                  Random& random) const override;

    // model_simplifying.cpp
    bool simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const override;

    // model_aspects.cpp
    std::vector<std::size_t> cover(const Instance& instance, const std::vector<bool>& wanted) const override;
    std::optional<Instance> aim(std::size_t aspect, const Instance& instance, Random& random) const override;

    // model_near_misses.cpp
    std::vector<std::string> rules() const override;
    std::optional<Instance> breakRule(std::size_t rule, const Instance& instance, Random& random) const override;

private:
    /// An object of a class; or else a feature with so many values, of which `probe`, if any, accepts one.
    struct Goal {
        ClassId type = noId;
        FeatureId feature = noId;
        CountRange count;
        const SchemaNode* probe = nullptr;
    };

    void findAspects();
    void addAspects(FeatureId id);
    void findRules();

    std::shared_ptr<const ClassModel> m_model;
    SchemaArena m_probes;
    std::vector<Goal> m_goals;
    /// By class, or noId.
    std::vector<std::uint32_t> m_classGoals;
    /// The goals of a feature run from its entry to the next.
    std::vector<std::size_t> m_featureGoals;
    std::vector<StructureRule> m_rules;
};

inline std::optional<Instance> instanceOf(std::optional<ObjectGraph> graph)
{
    return graph ? std::optional(Instance{.graph = std::make_shared<const ObjectGraph>(std::move(*graph))})
                 : std::nullopt;
}

/// An object of one of those classes, with what it requires: a new one if it `prefersNew` or there is none. Or noId.
ObjectId obtainObject(GraphEditor& editor, const std::vector<ClassId>& types, bool prefersNew);
/// Adds or takes values until the feature has that many. It may overflow.
bool setCount(GraphEditor& editor, ObjectId object, FeatureId feature, CountRange count);

} // namespace covey
