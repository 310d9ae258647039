#include "core/engine/states/goal_search.h"

#include <algorithm>
#include <cmath>
#include <queue>
#include <utility>

namespace covey {

GoalSearch::GoalSearch(const Agent& agent, AbstractModel& model)
    : m_model(model)
    , m_graph(model, agent, [this](NodeId node) { m_distances.push_back(distanceOf(node)); })
    , m_distances{HUGE_VAL}
{
}

std::optional<GoalSearch::Way> GoalSearch::find(const Effort& effort, Place start)
{
    using Candidate = std::pair<double, std::uint32_t>;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> nearest;
    // Most searches have no memory, and a bit for each node is much quicker than a table.
    std::vector<bool> isVisitedAsAtStart;
    IdTable otherPlaces;
    const auto isNew = [&](Place place) {
        if (place.memory != start.memory) {
            return insertIsNew(otherPlaces, std::uint64_t{place.memory} << 32 | place.node);
        }
        if (place.node >= isVisitedAsAtStart.size()) {
            isVisitedAsAtStart.resize(2 * m_graph.size());
        }
        const bool wasVisited = isVisitedAsAtStart[place.node];
        isVisitedAsAtStart[place.node] = true;
        return !wasVisited;
    };
    m_visits.push_back({start});
    for (std::uint32_t oldest = 0, turn = 0; oldest < m_visits.size() && m_model.work() < effort.limit; ++turn) {
        std::uint32_t from = oldest;
        if (m_model.work() > effort.breadthFirstUntil && !nearest.empty()
            && (effort.oldestEvery == 0 || turn % effort.oldestEvery != 0)) {
            from = nearest.top().second;
            nearest.pop();
        } else {
            ++oldest;
        }
        if (std::exchange(m_visits[from].isDone, true)) {
            continue;
        }
        const Place place = m_visits[from].place;
        for (const ModelGraph::Edge& edge : edgesOf(place.node)) {
            const std::optional<Place> next = follow(place, edge);
            if (!next || !isNew(*next)) {
                continue;
            }
            m_visits.push_back({*next, from, edge});
            if (isWanted(edge.to)) {
                return wayToLastVisit();
            }
            nearest.emplace(m_distances[edge.to], m_visits.size() - 1);
        }
    }
    return std::nullopt;
}

std::span<const ModelGraph::Edge> GoalSearch::edgesOf(NodeId node)
{
    m_isExpanded.resize(m_graph.size());
    if (!m_isExpanded[node]) {
        m_isExpanded[node] = true;
        expand(node);
    }
    return m_graph.edges(node);
}

std::optional<GoalSearch::Place> GoalSearch::follow(Place from, const ModelGraph::Edge& edge) const
{
    const std::optional<std::uint32_t> memory
        = from.node == ModelGraph::origin ? from.memory : memoryAfter(from.memory, edge.command);
    return memory && edge.certain ? std::optional(Place{edge.to, *memory}) : std::nullopt;
}

GoalSearch::Way GoalSearch::wayToLastVisit() const
{
    Way way;
    for (std::size_t at = m_visits.size() - 1; at != 0; at = m_visits[at].from) {
        way.push_back(m_visits[at].edge);
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace covey
