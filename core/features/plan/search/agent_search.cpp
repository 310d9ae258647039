#include "core/features/plan/search/agent_search.h"

#include "core/engine/states/goal_search.h"

#include <algorithm>

namespace covey::planning {
namespace {

constexpr std::uint64_t workBreadthFirst = 2'000'000;
constexpr std::uint64_t workToShorten = 200'000'000;
constexpr std::uint64_t workInOneState = 100'000'000;
constexpr DrawLimit plannedDraws = DrawLimit::Narrow;

/// A place's memory has a bit for each control rule that is in force there.
class AgentSearch final : public GoalSearch {
public:
    AgentSearch(const Agent& agent, AbstractModel& model, const Code& goal, std::span<const ControlRule> rules,
                Budget& budget)
        : GoalSearch(agent, model)
        , m_agent(agent)
        , m_model(model)
        , m_goal(goal)
        , m_rules(rules)
        , m_budget(budget)
    {
    }

    AgentAnswer run(bool optimal)
    {
        Place start;
        for (std::size_t rule = 0; rule < m_rules.size(); ++rule) {
            start.memory |= std::uint32_t{m_rules[rule].inForceAtFirst} << rule;
        }
        const Effort effort{.breadthFirstUntil = optimal ? UINT64_MAX : m_model.work() + workBreadthFirst,
                            .oldestEvery = 8};
        std::optional<Way> way = find(effort, start);
        return way ? answerWith(std::move(*way), m_model.work() > effort.breadthFirstUntil) : explain();
    }

private:
    double distanceOf(NodeId /*node*/) override
    {
        double distance = 0;
        for (const Line& line : m_goal) {
            const Truth truth = m_model.holds(line);
            m_isUnsure = m_isUnsure || truth == Truth::Maybe;
            m_held.push_back(truth == Truth::True);
            distance += truth == Truth::True ? 0 : m_model.distance();
        }
        m_budget.spend(300 + 30 * (m_goal.size() + m_agent.commands.size()));
        return distance;
    }

    void expand(NodeId node) override
    {
        const std::uint64_t before = m_model.work();
        m_model.setWorkLimit(before + workInOneState);
        GoalSearch::expand(node);
        m_isUnsure = m_isUnsure || m_model.isSpent();
        m_budget.spend(10 * (m_model.work() - before));
    }

    std::optional<std::uint32_t> memoryAfter(std::uint32_t inForce, CommandId command) const override
    {
        for (std::size_t index = 0; index < m_rules.size(); ++index) {
            const std::uint32_t bit = 1U << index;
            if ((inForce & bit) != 0 && m_rules[index].forbids[command]) {
                return std::nullopt;
            }
            if (const ControlRule::Role role = m_rules[index].roles[command]; role != ControlRule::Role::Keeps) {
                inForce = role == ControlRule::Role::Starts ? inForce | bit : inForce & ~bit;
            }
        }
        return inForce;
    }

    /// The way without one step, and without those that then cannot be taken; absent if that misses the goal.
    std::optional<Way> without(const Way& way, std::size_t dropped)
    {
        Way kept;
        Place place = visits().front().place;
        for (std::size_t index = 0; index < way.size(); ++index) {
            m_budget.spend(100);
            const auto edges = edgesOf(place.node);
            const auto same = std::ranges::find_if(edges, [&](const ModelGraph::Edge& edge) {
                return edge.command == way[index].command
                    && std::ranges::equal(graph().draws(edge), graph().draws(way[index]));
            });
            if (const auto next = index != dropped && same != edges.end() ? follow(place, *same) : std::nullopt) {
                kept.push_back(*same);
                place = *next;
            }
        }
        return isWanted(place.node) ? std::optional(kept) : std::nullopt;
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
        AgentAnswer answer{{}, graph().planOf(way)};
        for (const PlannedStep& step : answer.plan.steps) {
            answer.calls.push_back(m_agent.commands[step.command].name);
        }
        return answer;
    }

    AgentAnswer explain() const
    {
        const bool isProof = !m_isUnsure && !m_model.hasSampled() && !graph().isUncertain();
        std::vector<bool> everHeld(m_goal.size());
        std::vector<bool> everEnabled(m_agent.commands.size());
        for (auto visit = visits().begin() + 1; visit != visits().end(); ++visit) {
            const NodeId node = visit->place.node;
            for (const CommandId command : graph().choices(node).commands) {
                everEnabled[command] = true;
            }
            for (std::size_t part = 0; part < m_goal.size(); ++part) {
                everHeld[part] = everHeld[part] || m_held[(node - 1) * m_goal.size() + part];
            }
        }
        Obstacle obstacle;
        const bool eachHeld = std::ranges::count(everHeld, false) == 0;
        for (std::size_t part = 0; part < m_goal.size(); ++part) {
            if (eachHeld || !everHeld[part]) {
                obstacle.goals.push_back(m_goal[part].source);
            }
        }
        const std::size_t states = visits().size() - 1;
        obstacle.why = eachHeld
            ? message("each holds somewhere among the model's %1 states, but never all at once", states)
            : message("true in none of the model's %n state(s)", states);
        std::vector<std::string> idle;
        for (CommandId command = 0; command < everEnabled.size(); ++command) {
            if (!everEnabled[command]) {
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
                          obstacle.why, static_cast<std::uint64_t>(plannedDraws));
        }
        return {{.outcome = isProof ? Outcome::Unreachable : Outcome::Undecided, .obstacles = {obstacle}}};
    }

    const Agent& m_agent;
    AbstractModel& m_model;
    const Code& m_goal;
    std::span<const ControlRule> m_rules;
    Budget& m_budget;
    /// By node after the origin, then by part of the goal.
    std::vector<bool> m_held;
    bool m_isUnsure = false;
};

} // namespace

AgentAnswer searchAgent(const Agent& agent, const Code& goal, std::span<const ControlRule> rules, bool optimal,
                        Budget& budget)
{
    const double start = budget.seconds();
    AgentAnswer answer;
    try {
        AbstractModel model(agent, plannedDraws);
        answer = untilSettled([&] { return AgentSearch(agent, model, goal, rules, budget).run(optimal); });
    } catch (const LimitReached& limit) {
        answer.outcome = limit.outcome;
    }
    answer.searchSeconds = budget.seconds() - start;
    return answer;
}

} // namespace covey::planning
