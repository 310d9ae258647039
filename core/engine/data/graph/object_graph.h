#pragma once

#include "core/engine/data/graph/class_model.h"

namespace covey {

using ObjectId = std::uint32_t;

struct GraphObject {
    ClassId type = 0;
    ObjectId container = noId;
    /// The container's feature that holds it.
    FeatureId home = noId;
    /// For each feature of its class, the values; those of a reference are ObjectIds.
    std::vector<std::vector<Value>> slots;
};

/// An instance of a ClassModel. The first object is the main root.
struct ObjectGraph {
    const ClassModel* model = nullptr;
    std::vector<GraphObject> objects;

    const MetaClass& classOf(ObjectId object) const { return model->classes[objects[object].type]; }
    /// The object has that feature.
    const std::vector<Value>& values(ObjectId object, FeatureId feature) const
    {
        return objects[object].slots[classOf(object).slotOf(feature)];
    }
    std::vector<Value>& values(ObjectId object, FeatureId feature)
    {
        return objects[object].slots[classOf(object).slotOf(feature)];
    }
    std::vector<ObjectId> roots() const;
    /// The object and all that it contains, each before its contents.
    std::vector<ObjectId> subtree(ObjectId top) const;
    std::uint32_t depthOf(ObjectId object) const;
    /// "Room_2": the class and a number, counted in the order of the file.
    std::vector<std::string> labels() const;
};

inline ObjectId idIn(const Value& reference)
{
    return static_cast<ObjectId>(reference.asUint());
}

/// A rule that a metamodel sets for every instance.
struct StructureRule {
    enum class Type : std::uint8_t { LowerBound, UpperBound, ValueType, Unique, Id, Opposite, Abstract };

    Type type = Type::LowerBound;
    /// The feature; for Abstract, the class.
    std::uint32_t subject = 0;

    /// "Room.doors/lowerBound"
    std::string name(const ClassModel& model) const;
    auto operator<=>(const StructureRule&) const = default;
};

/// Each once. It shares nothing with how graphs are built, and so checks that.
std::vector<StructureRule> brokenRules(const ObjectGraph& graph);

/// An attribute's value as a file holds it.
std::string literalText(const Feature& feature, const Value& value);
std::string toXmi(const ObjectGraph& graph);

/// The main root as nested maps, each with `_type` and `_id`. A link is an `_id`, and more roots are in `_others`.
Value toPlainData(const ObjectGraph& graph);
/// Nothing unless it has that shape. It may still break rules.
std::optional<ObjectGraph> fromPlainData(const ClassModel& model, const Value& data);

} // namespace covey
