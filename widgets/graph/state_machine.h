#pragma once

#include "core/model/progress/coverage.h"

#include <QPointF>
#include <QStringList>

namespace covey {

/// What the state graph shows: modes or abstract states, with one edge for all the commands between two of them.
struct StateMachine {
    struct Node {
        /// The mode's or the state's id, which stays the same as the machine grows.
        std::uint32_t key = 0;
        QString title;
        /// What tells it from the others.
        QString detail;
        QString tip;
        std::uint64_t visits = 0;
        bool initial = false;
        std::optional<QPointF> at;
        /// It stands for more than one state.
        bool several = false;
    };
    struct Edge {
        int from = 0;
        int to = 0;
        std::vector<std::pair<CommandId, std::uint64_t>> commands;
        std::uint64_t count = 0;
        QString label;
        /// In a crowded graph, an edge that is not major shows only while one of its nodes is pointed at.
        bool major = true;
    };
    /// The key of the node that stands for all the states that there is no room for.
    static constexpr std::uint32_t otherStates = UINT32_MAX;

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    std::vector<int> nodeOfState;
    /// There is room to name every edge.
    bool labelled = true;
    QString summary;

    std::uint64_t keyOf(const Edge& edge) const
    {
        return std::uint64_t{nodes[edge.from].key} << 32 | nodes[edge.to].key;
    }
};

StateMachine drawnMachine(const Agent& agent, const CoverageCounts& counts);
/// `shown` is sorted.
StateMachine learnedMachine(const Agent& agent, const CoverageCounts& counts, std::span<const StateId> shown);
/// All of them if they are few, or else the most visited. Sorted.
std::vector<StateId> statesWorthShowing(const CoverageCounts& counts);

} // namespace covey
