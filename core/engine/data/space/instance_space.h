#pragma once

#include "core/engine/data/space/aspect.h"
#include "core/engine/data/space/instance_host.h"
#include "core/model/data/data_diagram.h"

#include <functional>

namespace covey {

struct ObjectGraph;

/// A JSON document, or a model of an Ecore metamodel. Cheap to copy.
struct Instance {
    Value document;
    std::shared_ptr<const ObjectGraph> graph;
};

/// What a transformation should favour, so that it moves toward a predicate that does not hold yet.
struct MutationHints {
    /// The names and the constants that a predicate mentions.
    std::vector<std::string> names;
    std::vector<Value> literals;
    /// What it read where it came nearest to holding.
    std::vector<FeatureRead> reads;

    bool mentions(std::string_view name) const;

    /// One of the literals, or a step away from one or from `old`, of the same kind as `old`.
    std::optional<Value> valueNear(const Value& old, Random& random) const;
};

/// All the well-formed instances of one metamodel. Whatever it gives is well formed, but for near misses.
/// It does not change, and threads may share it. A size counts objects, or the values of a document.
class InstanceSpace {
public:
    virtual ~InstanceSpace() = default;

    virtual Result<Instance> create(Random& random, std::size_t size) const = 0;
    /// With more added, as near to `size` as it can come.
    virtual Instance grow(const Instance& instance, Random& random, std::size_t size) const = 0;
    /// Adds, removes, relinks, retypes or changes a value.
    virtual std::optional<Instance> transform(const Instance& instance, Random& random,
                                              const MutationHints& hints) const
        = 0;
    virtual std::optional<Instance> cross(const Instance& instance, const Instance& other, double share,
                                          Random& random) const
        = 0;
    /// Offers simpler ones, the boldest first, until `take` gives true.
    virtual bool simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const = 0;

    const std::vector<Aspect>& aspects() const { return m_aspects; }
    /// Those of the wanted aspects that it has, in order.
    virtual std::vector<std::size_t> cover(const Instance& instance, const std::vector<bool>& wanted) const = 0;
    /// Changed so that it probably has the aspect.
    virtual std::optional<Instance> aim(std::size_t aspect, const Instance& instance, Random& random) const = 0;
    /// The names of the rules that near misses might break.
    virtual std::vector<std::string> rules() const = 0;
    /// Changed so that it breaks that rule, and no other.
    virtual std::optional<Instance> breakRule(std::size_t rule, const Instance& instance, Random& random) const = 0;

    virtual bool isWellFormed(const Instance& instance) const = 0;
    virtual std::size_t sizeOf(const Instance& instance) const = 0;
    virtual std::size_t usualSize() const = 0;
    virtual std::uint64_t fingerprint(const Instance& instance) const = 0;
    virtual Value toData(const Instance& instance) const = 0;
    /// Nothing unless it is well formed.
    virtual std::optional<Instance> fromData(const Value& data) const = 0;
    /// As a JSON or an XMI file holds it.
    virtual std::string toText(const Instance& instance) const = 0;

    /// The names that code can use. The first is `self`.
    virtual std::vector<std::string> variables() const = 0;
    /// The names that can follow a dot in code; empty if anything can.
    virtual std::vector<std::string> fields() const = 0;
    /// With `random`, code may draw and make changes. The instance must outlive the host.
    virtual std::unique_ptr<InstanceHost> hostFor(const Instance& instance, Random* random = nullptr) const = 0;

    virtual DataDiagram diagram() const = 0;
    virtual DataDiagram diagramOf(const Instance& instance) const = 0;

protected:
    std::vector<Aspect> m_aspects;
};

} // namespace covey
