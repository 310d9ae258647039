#pragma once

#include "core/engine/explore/strategy.h"

#include <algorithm>

namespace covey {

/// Walks the surveyed model to the nearest command, pair, triple, state or transition that is not yet covered.
/// It covers what the agent's goals name first, and then the pairs in any case.
class Tour final : public Strategy {
public:
    using Strategy::Strategy;

    void beginEpisode() override;
    std::optional<CommandId> pick(std::span<const CommandId> enabled) override;
    void loseTrack() override;
    Message aim() const override;

    /// Between episodes: whether something more that it wants can be reached.
    bool hasPath();
    /// Starts over, for the pairs. False if they were wanted already.
    bool takeOnPairs();

private:
    using Edge = ModelGraph::Edge;
    using Path = std::vector<const Edge*>;

    /// Where a walk stands: the node and the two commands before it.
    struct Place {
        NodeId node = ModelGraph::origin;
        CommandId previous = IdTable::none;
        CommandId beforePrevious = IdTable::none;
        Place after(const Edge& edge) const
        {
            return node == ModelGraph::origin ? Place{edge.to} : Place{edge.to, edge.command, previous};
        }
    };

    /// What taking an edge would cover for the first time.
    enum class Gain : std::uint8_t { None, Command, Pair, Triple, Transition, State };

    bool isOpen(NodeId from, const Edge& edge) const;
    Gain gainOf(const Place& place, const Edge& edge) const;
    bool findGainIn(const Place& place, int steps, Path& path);
    int runAfter(const Place& place, const Edge& edge, int steps, std::vector<std::uint64_t>& taken);
    bool plan(const Place& start);
    bool searchFrom(const Place& start);
    void noteAim(Place place);

    const ModelGraph& m_graph = context().survey.graph;
    bool m_wantsPairs = agent().hasGoal(Goal::Type::Pairs);
    bool m_wantsTriples = agent().hasGoal(Goal::Type::Triples);
    bool m_wantsTransitions = agent().hasGoal(Goal::Type::Transitions);
    bool m_wantsStates = agent().hasGoal(Goal::Type::States);
    /// Absent when the run has left the model's track.
    std::optional<NodeId> m_node;
    /// The rest of the path, last edge first. An edge of the origin is a reset.
    Path m_path;
    const Edge* m_lastEdge = nullptr;
    /// By edge: it did not lead where the model said.
    std::vector<bool> m_closed = std::vector<bool>(m_graph.edgeCount());
    /// By node, for the search: when it was last visited, and by which edge from where.
    struct Visit {
        std::uint32_t search = 0;
        NodeId from = 0;
        const Edge* edge = nullptr;
    };
    std::vector<Visit> m_visits = std::vector<Visit>(m_graph.size());
    std::uint32_t m_searches = 0;
    /// A command and the choices after it, none of which makes a new pair.
    IdTable m_exhausted;
    std::uint64_t m_work = 0;
    std::uint64_t m_lookAheadEnd = 0;
    /// Paths that ended without covering anything. A model that the target contradicts must not hold up the run.
    int m_fruitlessPlans = 0;
    std::uint64_t m_discoveriesAtPlan = UINT64_MAX;
    bool m_finished
        = std::ranges::none_of(agent().goals, [](const Goal& goal) { return goal.type <= Goal::Type::Requirements; });
    /// The last step of the path.
    struct {
        Place place;
        CommandId command = 0;
        Gain gain = Gain::None;
    } m_goal;
};

} // namespace covey
