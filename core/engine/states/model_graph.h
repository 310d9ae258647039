#pragma once

#include "core/base/id_table.h"
#include "core/engine/states/abstract_model.h"
#include "core/engine/states/plan.h"
#include "core/engine/states/string_table.h"

#include <deque>
#include <functional>

namespace covey {

using NodeId = std::uint32_t;

/// The states of an AbstractModel that have been found, and the steps between them. Node 0 stands before the reset,
/// and its edges are the ways in which the reset can end.
class ModelGraph {
public:
    static constexpr NodeId origin = 0;

    struct Edge {
        NodeId to = 0;
        CommandId command = 0;
        std::uint32_t firstDraw = 0;
        std::uint16_t drawCount = 0;
        /// Its command is enabled whatever the target says.
        bool certain = true;
    };

    /// The commands that are or may be enabled. Many nodes share one.
    struct Choices {
        std::vector<CommandId> commands;
        std::vector<bool> certain;
    };

    /// `onNode` is called for each new node, with the model in its state.
    explicit ModelGraph(AbstractModel& model, const Agent& agent, std::function<void(NodeId)> onNode = {});

    /// Finds a node's edges. May throw ModelRefined, after which the graph is void.
    void expand(NodeId node);
    /// Drops what only expand() needs.
    void freeze();

    std::size_t size() const { return m_nodes.size(); }
    std::span<const Edge> edges(NodeId node) const
    {
        return {m_edges.data() + m_nodes[node].firstEdge, m_nodes[node].edgeCount};
    }
    std::span<const PlannedDraw> draws(const Edge& edge) const
    {
        return {m_draws.data() + edge.firstDraw, edge.drawCount};
    }
    std::uint32_t choicesId(NodeId node) const { return m_nodes[node].choices; }
    const Choices& choices(NodeId node) const { return m_choices[choicesId(node)]; }
    std::size_t edgeCount() const { return m_edges.size(); }
    std::size_t edgeIndex(const Edge& edge) const { return &edge - m_edges.data(); }
    /// Some condition depended on the target.
    bool isUncertain() const { return m_uncertain; }
    /// Whether the way by which the node was found is open whatever the target says.
    bool isCertain(NodeId node) const { return m_nodes[node].certain; }
    Plan wayTo(NodeId node) const;
    /// The first edge is the reset's.
    Plan planOf(std::span<const Edge> way) const;

private:
    struct Node {
        std::uint32_t choices = 0;
        std::uint32_t firstEdge = 0;
        std::uint32_t edgeCount = 0;
        NodeId parent = 0;
        std::uint32_t parentEdge = 0;
        bool certain = true;
    };

    /// Where a step led, until it is looked up. Several at once wait for the memory together.
    struct Outcome {
        Edge edge;
        std::uint32_t step = 0;
        std::uint64_t hash = 0;
        std::size_t packedSize = 0;
    };

    void noteOutcome(NodeId from, CommandId command, bool certain);
    void addOutcomes(NodeId from);
    std::uint32_t findChoices();

    AbstractModel* m_model;
    std::size_t m_commands;
    std::function<void(NodeId)> m_onNode;
    /// By node: its packed state.
    StringTable m_states;
    std::vector<Node> m_nodes;
    /// By node: the last step that led there, so that draws which make no difference add no edges. Every outcome reads
    /// it, so it is kept apart from the nodes, in less memory.
    std::vector<std::uint32_t> m_lastArrivals{0};
    std::vector<Edge> m_edges;
    std::vector<PlannedDraw> m_draws;
    IdTable m_choicesIds;
    std::deque<Choices> m_choices;
    Choices m_found;
    std::uint32_t m_steps = 0;
    std::vector<Outcome> m_outcomes;
    ByteWriter m_outcomeStates;
    std::vector<PlannedDraw> m_outcomeDraws;
    bool m_uncertain = false;
};

inline bool insertIsNew(IdTable& table, std::uint64_t key)
{
    const std::size_t known = table.size();
    return table.insert(key) == known;
}

/// Calls `search` again for as long as it ends in a refinement of its model.
template <typename Search> auto untilSettled(const Search& search)
{
    for (;;) {
        try {
            return search();
        } catch (const ModelRefined&) {
            continue;
        }
    }
}

} // namespace covey
