#pragma once

#include "core/engine/data/schema/document_maker.h"
#include "core/engine/data/schema/violation.h"
#include "core/engine/data/space/instance_space.h"

#include <unordered_map>

namespace covey {

/// The documents that a JSON Schema accepts.
class DocumentSpace final : public InstanceSpace {
public:
    explicit DocumentSpace(std::shared_ptr<const Schema> schema);

    // document_space.cpp
    Result<Instance> create(Random& random, std::size_t size) const override;
    Instance grow(const Instance& instance, Random& random, std::size_t size) const override;
    bool isWellFormed(const Instance& instance) const override;
    std::size_t sizeOf(const Instance& instance) const override;
    std::size_t usualSize() const override;
    std::uint64_t fingerprint(const Instance& instance) const override { return instance.document.hash(); }
    Value toData(const Instance& instance) const override { return instance.document; }
    std::optional<Instance> fromData(const Value& data) const override;
    std::string toText(const Instance& instance) const override;
    std::vector<std::string> variables() const override { return m_variables; }
    std::vector<std::string> fields() const override { return {}; }
    std::unique_ptr<InstanceHost> hostFor(const Instance& instance, Random* random) const override;
    /// The valid document that keeps the most of the draft.
    std::optional<Instance> repair(const Value& draft, Random& random) const;

    // document_changes.cpp
    std::optional<Instance> transform(const Instance& instance, Random& random,
                                      const MutationHints& hints) const override;
    std::optional<Instance> cross(const Instance& instance, const Instance& other, double share,
                                  Random& random) const override;
    bool simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const override;

    // document_aspects.cpp
    std::vector<std::size_t> cover(const Instance& instance, const std::vector<bool>& wanted) const override;
    std::optional<Instance> aim(std::size_t aspect, const Instance& instance, Random& random) const override;
    std::vector<std::string> rules() const override;
    std::optional<Instance> breakRule(std::size_t rule, const Instance& instance, Random& random) const override;

    // document_diagrams.cpp
    DataDiagram diagram() const override;
    DataDiagram diagramOf(const Instance& instance) const override;

private:
    /// How a node is reached from the one above it, on the shortest way from the root.
    struct Route {
        enum class Way : std::uint8_t { Part, Branch, Then, Else, Dependent, Property, Pattern, Other, Position, Item };
        const SchemaNode* parent = nullptr;
        Way way = Way::Part;
        /// Among the parent's dependents, properties, pattern properties or prefix items.
        std::size_t index = 0;

        /// What the parent's value must be for this way to be taken.
        TypeSet parentTypes() const;
    };
    /// An aspect is there when `node` applies to a value which `probe`, if any, accepts and which lacks `absent`.
    struct Goal {
        const SchemaNode* node = nullptr;
        const SchemaNode* probe = nullptr;
        Value absent;
    };

    struct NodeGoals {
        /// Where those that must be tested start and end.
        std::size_t first = 0;
        std::size_t end = 0;
        /// Those of its enum values, which may be thousands.
        Map byValue;
    };

    void findAspects();
    void addAspects(const SchemaNode& node, std::size_t group);
    /// A node for the whole document, which makes `node` apply to some value that `wanted` accepts.
    const SchemaNode* steerTo(const SchemaNode* node, const SchemaNode* wanted, DocumentMaker& maker,
                              Random& random) const;

    std::shared_ptr<const Schema> m_schema;
    std::vector<std::string> m_variables;
    SchemaArena m_probes;
    std::unordered_map<const SchemaNode*, Route> m_routes;
    std::vector<Goal> m_goals;
    std::unordered_map<const SchemaNode*, NodeGoals> m_goalsOf;
    std::vector<SchemaViolation> m_violations;
};

inline std::optional<Instance> instanceOf(std::optional<Value> document)
{
    return document ? std::optional(Instance{std::move(*document)}) : std::nullopt;
}

} // namespace covey
