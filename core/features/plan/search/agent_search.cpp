#include "core/features/plan/search/agent_search.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace covey::planning {
namespace {

constexpr std::uint64_t workBreadthFirst = 2'000'000;
constexpr std::uint64_t workToShorten = 200'000'000;
constexpr std::uint64_t workInOneState = 100'000'000;
constexpr std::uint64_t widestPlannedDraw = 256;

/// Void once the model is refined.
class AgentSearch {
public:
    AgentSearch(const Agent& agent, Model& model, const Code& goal, std::span<const ControlRule> rules, Budget& budget)
        : m_agent(agent)
        , m_model(model)
        , m_goal(goal)
        , m_rules(rules)
        , m_budget(budget)
        , m_graph(model, agent, [this](NodeId) { judgeState(); })
        , m_everHeld(goal.size())
        , m_everEnabled(agent.commands.size())
    {
    }

    AgentAnswer run(bool optimal)
    {
        Place start;
        for (std::size_t rule = 0; rule < m_rules.size(); ++rule) {
            start.rulesInForce |= std::uint32_t{m_rules[rule].inForceAtFirst} << rule;
        }
        m_visits.push_back({start});
        m_ids.insert(start.key());
        const std::uint64_t begun = m_model.work();
        std::priority_queue<std::pair<double, std::uint32_t>, std::vector<std::pair<double, std::uint32_t>>,
                            std::greater<>>
            nearest;
        for (std::uint32_t oldest = 0, turn = 0; oldest < m_visits.size(); ++turn) {
            const bool isGreedy
                = !optimal && m_model.work() - begun > workBreadthFirst && turn % 8 != 0 && !nearest.empty();
            const std::uint32_t from = isGreedy ? nearest.top().second : oldest++;
            if (isGreedy) {
                nearest.pop();
            }
            if (std::exchange(m_visits[from].isDone, true)) {
                continue;
            }
            const Place place = m_visits[from].place;
            for (const ModelGraph::Edge& edge : edgesOf(place.node)) {
                const std::optional<Place> next = follow(place, edge);
                if (!next || m_ids.insert(next->key()) < m_visits.size()) {
                    continue;
                }
                m_visits.push_back({*next, from, edge});
                noteArrival(edge);
                if (m_distances[edge.to] == 0) {
                    return answerWith(wayBack(), m_model.work() - begun > workBreadthFirst && !optimal);
                }
                nearest.emplace(m_distances[edge.to], m_visits.size() - 1);
            }
        }
        return explain();
    }

private:
    struct Place {
        NodeId node = ModelGraph::origin;
        std::uint32_t rulesInForce = 0;

        std::uint64_t key() const { return std::uint64_t{rulesInForce} << 32 | node; }
    };
    struct Visit {
        Place place;
        std::uint32_t from = 0;
        ModelGraph::Edge edge;
        bool isDone = false;
    };
    /// The first is the reset.
    using Way = std::vector<ModelGraph::Edge>;

    void judgeState()
    {
        double distance = 0;
        for (const Line& line : m_goal) {
            const Truth truth = m_model.holds(line);
            m_isUnsure = m_isUnsure || truth == Truth::Maybe;
            m_held.push_back(truth == Truth::True);
            distance += truth == Truth::True ? 0 : 1 + m_model.distance().value_or(1);
        }
        m_distances.push_back(distance >= 0 ? distance : HUGE_VAL);
        m_budget.spend(300 + 30 * (m_goal.size() + m_agent.commands.size()));
    }

    std::span<const ModelGraph::Edge> edgesOf(NodeId node)
    {
        m_isExpanded.resize(m_graph.size());
        if (!m_isExpanded[node]) {
            m_isExpanded[node] = true;
            const std::uint64_t before = m_model.work();
            m_model.setWorkLimit(before + workInOneState);
            m_graph.expand(node);
            m_isUnsure = m_isUnsure || m_model.isSpent();
            m_budget.spend(10 * (m_model.work() - before));
        }
        return m_graph.edges(node);
    }

    std::optional<Place> follow(Place from, const ModelGraph::Edge& edge) const
    {
        Place to{edge.to, from.rulesInForce};
        for (std::size_t index = 0; index < m_rules.size() && from.node != ModelGraph::origin; ++index) {
            const std::uint32_t bit = 1U << index;
            if ((from.rulesInForce & bit) != 0 && m_rules[index].forbids[edge.command]) {
                return std::nullopt;
            }
            if (const ControlRule::Role role = m_rules[index].roles[edge.command]; role != ControlRule::Role::Keeps) {
                to.rulesInForce = role == ControlRule::Role::Starts ? to.rulesInForce | bit : to.rulesInForce & ~bit;
            }
        }
        return edge.certain ? std::optional(to) : std::nullopt;
    }

    void noteArrival(const ModelGraph::Edge& edge)
    {
        for (const CommandId command : m_graph.choices(edge.to).commands) {
            m_everEnabled[command] = true;
        }
        for (std::size_t part = 0; part < m_goal.size(); ++part) {
            m_everHeld[part] = m_everHeld[part] || m_held[(edge.to - 1) * m_goal.size() + part];
        }
    }

    Way wayBack() const
    {
        Way way;
        for (std::size_t at = m_visits.size() - 1; at != 0; at = m_visits[at].from) {
            way.push_back(m_visits[at].edge);
        }
        std::ranges::reverse(way);
        return way;
    }

    /// The way without one step, and without those that then cannot be taken; absent if that misses the goal.
    std::optional<Way> without(const Way& way, std::size_t dropped)
    {
        Way kept;
        Place place = m_visits.front().place;
        for (std::size_t index = 0; index < way.size(); ++index) {
            m_budget.spend(100);
            const auto edges = edgesOf(place.node);
            const auto same = std::ranges::find_if(edges, [&](const ModelGraph::Edge& edge) {
                return edge.command == way[index].command
                    && std::ranges::equal(m_graph.draws(edge), m_graph.draws(way[index]));
            });
            if (const auto next = index != dropped && same != edges.end() ? follow(place, *same) : std::nullopt) {
                kept.push_back(*same);
                place = *next;
            }
        }
        return m_distances[place.node] == 0 ? std::optional(kept) : std::nullopt;
    }

    AgentAnswer answerWith(Way way, bool mayHaveDetours)
    {
        const std::uint64_t start = m_budget.work();
        try {
            for (std::size_t index = 1;
                 mayHaveDetours && index < way.size() && m_budget.work() - start < workToShorten;) {
                if (std::optional<Way> shorter = without(way, index)) {
                    way = std::move(*shorter);
                } else {
                    ++index;
                }
            }
        } catch (const LimitReached& limit) {
            if (limit.outcome == Outcome::Stopped) {
                throw;
            }
        }
        AgentAnswer answer;
        const auto drawsOf = [&](const ModelGraph::Edge& edge) {
            return std::vector(m_graph.draws(edge).begin(), m_graph.draws(edge).end());
        };
        answer.plan.resetDraws = drawsOf(way.front());
        for (const ModelGraph::Edge& edge : std::span(way).subspan(1)) {
            answer.plan.steps.push_back({edge.command, drawsOf(edge)});
            answer.calls.push_back(m_agent.commands[edge.command].name);
        }
        return answer;
    }

    AgentAnswer explain() const
    {
        const bool isProof = !m_isUnsure && !m_model.hasSampled() && !m_graph.isUncertain();
        Obstacle obstacle;
        const bool eachHeld = std::ranges::count(m_everHeld, false) == 0;
        for (std::size_t part = 0; part < m_goal.size(); ++part) {
            if (eachHeld || !m_everHeld[part]) {
                obstacle.goals.push_back(m_goal[part].source);
            }
        }
        const std::size_t states = m_visits.size() - 1;
        obstacle.why = eachHeld
            ? message("each holds somewhere among the model's %1 states, but never all at once", states)
            : message("true in none of the model's %n state(s)", states);
        std::vector<std::string> idle;
        for (CommandId command = 0; command < m_everEnabled.size(); ++command) {
            if (!m_everEnabled[command]) {
                idle.push_back(m_agent.commands[command].name);
            }
        }
        if (!idle.empty()) {
            obstacle.why = message("%1; never enabled: %2", obstacle.why, listed(idle));
        }
        if (!isProof) {
            obstacle.why
                = message("%1. That is no proof: the search left out what depends on the target, on drawn text or "
                          "doubles, or on the middle of a range of more than %2 numbers",
                          obstacle.why, widestPlannedDraw);
        }
        return {{.outcome = isProof ? Outcome::Unreachable : Outcome::Undecided, .obstacles = {obstacle}}};
    }

    const Agent& m_agent;
    Model& m_model;
    const Code& m_goal;
    std::span<const ControlRule> m_rules;
    Budget& m_budget;
    ModelGraph m_graph;
    /// By node.
    std::vector<double> m_distances{HUGE_VAL};
    std::vector<bool> m_isExpanded;
    /// By node after the origin, then by part of the goal.
    std::vector<bool> m_held;
    std::deque<Visit> m_visits;
    IdTable m_ids;
    std::vector<bool> m_everHeld;
    std::vector<bool> m_everEnabled;
    bool m_isUnsure = false;
};

} // namespace

AgentAnswer searchAgent(const Agent& agent, const Code& goal, std::span<const ControlRule> rules, bool optimal,
                        Budget& budget)
{
    const double start = budget.seconds();
    AgentAnswer answer;
    try {
        Model model(agent);
        model.setWidestDraw(widestPlannedDraw);
        answer = untilSettled([&] { return AgentSearch(agent, model, goal, rules, budget).run(optimal); });
    } catch (const LimitReached& limit) {
        answer.outcome = limit.outcome;
    }
    answer.searchSeconds = budget.seconds() - start;
    return answer;
}

} // namespace covey::planning
