#include "core/engine/explore/tour.h"

#include <algorithm>

namespace covey {
namespace {

/// Edges looked at in all searches together; a second or so.
constexpr std::uint64_t tourWorkLimit = 150'000'000;
constexpr int mostFruitlessPlans = 20;
/// Among equally near gains it takes the one that starts the longest run of gains, looking so far ahead.
constexpr int lookAhead = 4;
constexpr std::uint64_t workPerLookAhead = 300;

} // namespace

bool Tour::takeOnPairs()
{
    if (std::exchange(m_wantsPairs, true)) {
        return false;
    }
    m_finished = false;
    m_discoveriesAtPlan = UINT64_MAX;
    loseTrack();
    return true;
}

void Tour::loseTrack()
{
    m_node.reset();
    m_path.clear();
    m_lastEdge = nullptr;
}

bool Tour::hasPath()
{
    const bool resetWasPlanned = m_node == ModelGraph::origin && !m_path.empty();
    m_node = ModelGraph::origin;
    return resetWasPlanned || plan({});
}

void Tour::beginEpisode()
{
    m_lastEdge = m_path.back();
    m_path.pop_back();
    m_node = m_lastEdge->to;
    context().values.follow(m_graph.draws(*m_lastEdge));
}

std::optional<CommandId> Tour::pick(std::span<const CommandId> enabled)
{
    if (!m_node || (m_path.empty() && !plan({*m_node, coverage().previous(), coverage().beforePrevious()}))) {
        return std::nullopt;
    }
    const Edge* edge = m_path.back();
    if (const auto starts = m_graph.edges(ModelGraph::origin); edge < starts.data() + starts.size()) {
        m_node = ModelGraph::origin;
        return std::nullopt;
    }
    if (!std::ranges::binary_search(enabled, edge->command)) {
        m_closed[m_graph.edgeIndex(*edge)] = true;
        loseTrack();
        return std::nullopt;
    }
    m_path.pop_back();
    m_lastEdge = edge;
    m_node = edge->to;
    context().values.follow(m_graph.draws(*edge));
    return edge->command;
}

bool Tour::isOpen(NodeId from, const Edge& edge) const
{
    return edge.certain && !m_closed[m_graph.edgeIndex(edge)]
        && (from == ModelGraph::origin || !context().skipped[edge.command]);
}

Tour::Gain Tour::gainOf(const Place& place, const Edge& edge) const
{
    const std::vector<std::uint64_t>& keys = context().survey.abstractKeys;
    if (m_wantsStates && keys[edge.to] != 0 && context().states.find(keys[edge.to]) == IdTable::none) {
        return Gain::State;
    }
    if (place.node == ModelGraph::origin) {
        return Gain::None;
    }
    if (m_wantsPairs && place.previous != IdTable::none && !coverage().hasPair(place.previous, edge.command)) {
        return Gain::Pair;
    }
    if (m_wantsTriples && place.beforePrevious != IdTable::none
        && !coverage().hasTriple(place.beforePrevious, place.previous, edge.command)) {
        return Gain::Triple;
    }
    if (m_wantsTransitions && keys[place.node] != 0) {
        if (const StateId state = context().states.find(keys[place.node]);
            state == IdTable::none || !coverage().hasTried(state, edge.command)) {
            return Gain::Transition;
        }
    }
    return coverage().counts().commands[edge.command] == 0 ? Gain::Command : Gain::None;
}

/// The longest run of distinct gains that starts with this edge, which is one.
int Tour::runAfter(const Place& place, const Edge& edge, int steps, std::vector<std::uint64_t>& taken)
{
    std::uint64_t item = m_wantsPairs ? place.previous : m_graph.choicesId(place.node);
    if (m_wantsTriples) {
        item = mix(place.beforePrevious) + place.previous;
    }
    if (const std::uint64_t key = mix(item) + edge.command; std::ranges::count(taken, key) == 0) {
        taken.push_back(key);
    } else {
        return 0;
    }
    const Place next = place.after(edge);
    int longest = 0;
    for (const Edge& following : m_graph.edges(next.node)) {
        if (longest + 1 >= steps || ++m_work > m_lookAheadEnd) {
            break;
        }
        if (isOpen(next.node, following) && gainOf(next, following) != Gain::None) {
            longest = std::max(longest, runAfter(next, following, steps - 1, taken));
        }
    }
    taken.pop_back();
    return longest + 1;
}

/// Adds to `path`, last edge first, exactly so many edges from the place, of which the last is a gain.
bool Tour::findGainIn(const Place& place, int steps, Path& path)
{
    const bool onlyPairs
        = steps == 1 && !m_wantsTriples && !m_wantsTransitions && !m_wantsStates && place.previous != IdTable::none;
    const std::uint64_t arrival = std::uint64_t{m_graph.choicesId(place.node)} << 32 | place.previous;
    const std::span<const Edge> edges = m_graph.edges(place.node);
    if (++m_work, edges.empty() || (onlyPairs && m_exhausted.find(arrival) != IdTable::none)) {
        return false;
    }
    m_work += edges.size();
    const Edge* best = nullptr;
    int longest = 0;
    std::vector<std::uint64_t> taken;
    const std::size_t offset = random().below(edges.size());
    for (std::size_t index = 0; index < edges.size() && longest < lookAhead; ++index) {
        const Edge& edge = edges[(index + offset) % edges.size()];
        if (!isOpen(place.node, edge)) {
            continue;
        }
        m_lookAheadEnd = m_work + workPerLookAhead;
        int run = 0;
        if (steps > 1) {
            run = findGainIn(place.after(edge), steps - 1, path) ? lookAhead : 0;
        } else if (gainOf(place, edge) != Gain::None) {
            run = runAfter(place, edge, lookAhead, taken);
        }
        if (run > longest) {
            longest = run;
            best = &edge;
        }
    }
    if (best != nullptr) {
        path.push_back(best);
    } else if (onlyPairs) {
        m_exhausted.insert(arrival);
    }
    return best != nullptr;
}

/// Breadth first. A reset is no step, but is taken only where it makes the path shorter.
bool Tour::searchFrom(const Place& start)
{
    int itemSteps = m_wantsPairs ? 2 : 1;
    if (m_wantsTriples) {
        itemSteps = 3;
    }
    for (int steps = 1; steps < itemSteps; ++steps) {
        if (findGainIn(start, steps, m_path)) {
            return true;
        }
    }
    std::vector<NodeId> queue{start.node};
    m_visits[start.node] = {++m_searches};
    const auto follow = [&](NodeId from) {
        for (const Edge& edge : m_graph.edges(from)) {
            if (m_visits[edge.to].search != m_searches && isOpen(from, edge)) {
                m_visits[edge.to] = {m_searches, from, &edge};
                queue.push_back(edge.to);
            }
        }
    };
    if (start.node != ModelGraph::origin) {
        follow(ModelGraph::origin);
    }
    for (std::size_t next = 0; next < queue.size() && m_work < tourWorkLimit; ++next) {
        if (findGainIn(next == 0 ? start : Place{queue[next]}, itemSteps, m_path)) {
            for (NodeId node = queue[next]; node != start.node && node != ModelGraph::origin;
                 node = m_visits[node].from) {
                m_path.push_back(m_visits[node].edge);
            }
            return true;
        }
        follow(queue[next]);
    }
    return false;
}

bool Tour::plan(const Place& start)
{
    m_path.clear();
    if (std::exchange(m_discoveriesAtPlan, coverage().discoveries()) == coverage().discoveries()) {
        ++m_fruitlessPlans;
        if (m_lastEdge != nullptr && m_fruitlessPlans % 2 == 0) {
            m_closed[m_graph.edgeIndex(*m_lastEdge)] = true;
        }
    }
    m_finished = m_finished || m_fruitlessPlans > mostFruitlessPlans || !searchFrom(start);
    if (!m_finished) {
        noteAim(start);
    }
    return !m_finished;
}

void Tour::noteAim(Place place)
{
    const auto starts = m_graph.edges(ModelGraph::origin);
    for (std::size_t index = m_path.size(); index-- > 0; place = place.after(*m_path[index])) {
        place = m_path[index] < starts.data() + starts.size() ? Place() : place;
        m_goal = {place, m_path[index]->command, index == 0 ? gainOf(place, *m_path[0]) : Gain::None};
    }
}

Message Tour::aim() const
{
    const auto name = [this](CommandId command) { return agent().commands[command].name; };
    const auto& [place, command, gain] = m_goal;
    switch (gain) {
    case Gain::Command: return message("Heading for %1, the nearest command that has not run", name(command));
    case Gain::Pair:
        return message("Heading for %1 → %2, the nearest pair that is not covered", name(place.previous),
                       name(command));
    case Gain::Triple:
        return message("Heading for %1 → %2 → %3, the nearest triple that is not covered", name(place.beforePrevious),
                       name(place.previous), name(command));
    case Gain::Transition: return message("Heading for the nearest state in which %1 has not run", name(command));
    default: return message("Heading for the nearest state that has not been seen");
    }
}

} // namespace covey
