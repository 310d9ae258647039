#pragma once

#include "core/engine/data/space/aspect.h"
#include "core/engine/data/space/scene.h"

#include <functional>

namespace covey {

struct ObjectGraph;

/// A JSON document, or a model of an Ecore metamodel. Cheap to copy.
struct Instance {
    Value document;
    std::shared_ptr<const ObjectGraph> graph;
};

/// What transformations should favour.
struct Focus {
    /// The names and the constants that a predicate mentions.
    std::vector<std::string> names;
    std::vector<Value> literals;
    /// What it read where it came nearest to holding.
    std::vector<Reading> readings;

    /// One of the literals, or a step away from one or from `old`, of the same kind as `old`.
    std::optional<Value> valueNear(const Value& old, Random& random) const;
};

/// A metamodel or an instance, as boxes and arrows.
struct DataDiagram {
    struct Box {
        std::string title;
        std::vector<std::string> lines;
        bool isAbstract = false;
        /// The names of the aspects that are about it start with this.
        std::string subject;
    };
    struct Arrow {
        enum class Type : std::uint8_t { Contains, Refers, Specialises };
        std::size_t from = 0;
        std::size_t to = 0;
        Type type = Type::Contains;
        std::string label;
    };
    std::vector<Box> boxes;
    std::vector<Arrow> arrows;
    /// Boxes beyond the limit.
    std::size_t leftOut = 0;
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
    virtual std::optional<Instance> transform(const Instance& instance, Random& random, const Focus& focus) const = 0;
    virtual std::optional<Instance> cross(const Instance& instance, const Instance& other, double share,
                                          Random& random) const
        = 0;
    /// Offers simpler ones, the boldest first, until `take` gives true.
    virtual bool simplify(const Instance& instance, const std::function<bool(const Instance&)>& take) const = 0;

    virtual const std::vector<Aspect>& aspects() const = 0;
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
    /// As a file holds it; that file's name ends in ".json" or ".xmi".
    virtual std::string toText(const Instance& instance) const = 0;
    virtual std::string_view extension() const = 0;

    /// The names that code can use. The first is `self`.
    virtual std::vector<std::string> variables() const = 0;
    /// All that can follow a point in code; empty if anything can.
    virtual std::vector<std::string> fields() const = 0;
    /// With `random`, code may draw and make changes. The instance must outlive the scene.
    virtual std::unique_ptr<Scene> stage(const Instance& instance, Random* random = nullptr) const = 0;

    virtual DataDiagram diagram(std::size_t mostBoxes) const = 0;
    virtual DataDiagram diagramOf(const Instance& instance, std::size_t mostBoxes) const = 0;
};

} // namespace covey
