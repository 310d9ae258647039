#pragma once

#include "core/engine/states/model_graph.h"

namespace covey {

/// Searches an AbstractModel for a state that is wanted. It goes breadth first, so that its ways are shortest ones,
/// until the model proves large; then it heads for the states that seem nearest. It takes only steps that are enabled
/// whatever the target says. It is void once the model is refined.
class GoalSearch {
public:
    /// The first is the reset.
    using Way = std::vector<ModelGraph::Edge>;
    /// A state, and what the search's rules remember of the way to it.
    struct Place {
        NodeId node = ModelGraph::origin;
        std::uint32_t memory = 0;
    };
    /// In terms of AbstractModel::work().
    struct Effort {
        std::uint64_t breadthFirstUntil = UINT64_MAX;
        std::uint64_t limit = UINT64_MAX;
        /// After that, one state in so many is still the oldest, in case the distances mislead. 0 is none.
        std::uint32_t oldestEvery = 0;
    };

    GoalSearch(const Agent& agent, AbstractModel& model);
    virtual ~GoalSearch() = default;

    std::optional<Way> find(const Effort& effort, Place start);
    const ModelGraph& graph() const { return m_graph; }

protected:
    /// How far a new node seems from what is wanted; 0 if it is that. The model is in its state.
    virtual double distanceOf(NodeId node) = 0;
    /// The memory after a step, or nothing if the step is forbidden.
    virtual std::optional<std::uint32_t> memoryAfter(std::uint32_t memory, CommandId command) const = 0;
    virtual void expand(NodeId node) { m_graph.expand(node); }

    std::span<const ModelGraph::Edge> edgesOf(NodeId node);
    std::optional<Place> follow(Place from, const ModelGraph::Edge& edge) const;
    bool isWanted(NodeId node) const { return m_distances[node] == 0; }

    struct Visit {
        Place place;
        std::uint32_t from = 0;
        ModelGraph::Edge edge;
        bool isDone = false;
    };
    /// The first is the start.
    const std::deque<Visit>& visits() const { return m_visits; }

private:
    Way wayToLastVisit() const;

    AbstractModel& m_model;
    ModelGraph m_graph;
    /// By node.
    std::vector<double> m_distances;
    std::vector<bool> m_isExpanded;
    std::deque<Visit> m_visits;
};

} // namespace covey
