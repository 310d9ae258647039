#pragma once

#include "core/engine/data/graph/object_graph.h"
#include "core/engine/data/schema/document_maker.h"

#include <unordered_set>

namespace covey {

/// Changes a graph. A change may leave required features unfilled; finish() fills them, or removes what cannot stay.
class GraphEditor {
public:
    GraphEditor(ObjectGraph graph, Random& random);

    const ObjectGraph& graph() const { return m_graph; }
    const ClassModel& model() const { return *m_graph.model; }
    Random& random() { return m_random; }
    bool isRemoved(ObjectId object) const { return m_isRemoved[object]; }
    /// Without `mayCreate`, an object goes when what it requires has gone. Nothing if the graph cannot be repaired.
    std::optional<ObjectGraph> finish(bool mayCreate = true);
    /// The graph as it is, even if required features are unfilled.
    ObjectGraph takeGraph();

    // graph_editor.cpp: single changes.
    /// At the top, until it is linked into a containment.
    ObjectId create(ClassId type);
    /// Both ends. Heeds no bounds.
    void link(ObjectId object, FeatureId feature, ObjectId target);
    /// Takes out that value, with the other end of a link or with a contained object.
    void take(ObjectId object, FeatureId feature, std::size_t index);
    void clear(ObjectId object, FeatureId feature);
    /// With all that it contains, and the links to them.
    void remove(ObjectId object);
    /// Links the object in, making room at either end. False if it cannot go there.
    bool put(ObjectId object, FeatureId feature, ObjectId target);
    /// Of an attribute, in place of its value at `index` or else after the last. False if it may not be there.
    bool setValue(ObjectId object, FeatureId feature, const Value& value, std::size_t index = SIZE_MAX);
    /// Keeps what the new class also has.
    bool retype(ObjectId object, ClassId type);
    /// Copies an object of another graph, with its contents and the links among them.
    bool copySubtree(const ObjectGraph& other, ObjectId top);

    // graph_growth.cpp: choosing what to add.
    /// A new object, in a container that has room or is made for it. noId if there can be none.
    ObjectId createPlaced(ClassId type, bool mayBeRoot = false, int depth = 0);
    /// One more value, contained object or link. `overflows` ignores this feature's upper bound.
    bool addTo(ObjectId object, FeatureId feature, bool mayCreate = true, bool overflows = false);
    std::optional<Value> drawValue(ObjectId object, FeatureId feature);
    /// An object of one of those classes, or noId.
    ObjectId anyOf(const std::vector<ClassId>& types);
    /// Sets some of the optional attributes and links of the objects from `first` on.
    void addOptionalValues(ObjectId first);
    /// Up to that many objects in all, if the metamodel allows it; with `addsRoots` it always does. Time is linear.
    void grow(std::size_t size, bool addsRoots = false);
    /// Fills what is required, with at most so many new objects.
    bool fillRequired(std::size_t mostNew = 2000);
    /// The feature that could not be filled last.
    FeatureId obstacle() const { return m_obstacle; }

private:
    bool hasRoom(ObjectId object, FeatureId feature) const;
    bool isLinked(ObjectId object, FeatureId feature, ObjectId target) const;
    bool fill(ObjectId object, bool mayCreate);
    void append(ObjectId object, FeatureId feature, Value value);
    void erase(ObjectId object, FeatureId feature, const Value& value);
    void unlink(ObjectId object, FeatureId feature, ObjectId target);
    void reopen(ObjectId object, FeatureId feature);
    void addToExtent(ObjectId object);
    void rollBack(std::size_t objects);
    ClassId choosePart(const Feature& feature, bool isRequired);
    /// `feature`, unless it is noId, must have room in the one that is found.
    ObjectId findOpen(const std::vector<ClassId>& types, FeatureId feature, const std::function<bool(ObjectId)>& suits);
    std::unordered_set<std::string>& ids();

    ObjectGraph m_graph;
    Random& m_random;
    DocumentMaker m_values;
    std::vector<bool> m_isRemoved;
    /// By class. They may still list objects that were removed or retyped.
    std::vector<std::vector<ObjectId>> m_extents;
    /// Of each object in its extent.
    std::vector<std::uint32_t> m_ranks;
    /// By class and slot: the objects before this rank have no room there.
    std::vector<std::vector<std::uint32_t>> m_firstOpen;
    std::vector<ObjectId> m_incomplete;
    std::vector<std::pair<ObjectId, FeatureId>> m_appended;
    std::optional<std::unordered_set<std::string>> m_ids;
    FeatureId m_obstacle = noId;
};

/// With about `size` objects, or the fewest above that which the metamodel allows.
Result<ObjectGraph> createGraph(const ClassModel& model, Random& random, std::size_t size);

} // namespace covey
