#include "core/model/progress/goals.h"

#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

constexpr std::size_t namedMisses = 12;

class GoalCounter {
public:
    GoalCounter(const Agent& agent, const CoverageCounts& counts, const Feasibility& feasibility)
        : m_agent(agent)
        , m_counts(counts)
        , m_feasibility(feasibility)
        , m_size(agent.commands.size())
    {
    }

    GoalProgress count(Goal::Type type)
    {
        m_progress = {type};
        switch (type) {
        case Goal::Type::Commands: countCommands(); break;
        case Goal::Type::Pairs: countPairs(); break;
        case Goal::Type::Triples: countTriples(); break;
        case Goal::Type::States: countStates(); break;
        case Goal::Type::Transitions: countTransitions(); break;
        case Goal::Type::Requirements: countRequirements(); break;
        default: break;
        }
        m_progress.total = std::max(m_progress.total, m_progress.covered);
        m_progress.met = m_progress.covered == m_progress.total;
        return std::move(m_progress);
    }

private:
    const std::string& name(CommandId command) const { return m_agent.commands[command].name; }
    bool ran(CommandId command) const { return command < m_counts.commands.size() && m_counts.commands[command] > 0; }
    bool feasible(CommandId first, CommandId second) const
    {
        return m_feasibility.infeasiblePairs.empty() || !m_feasibility.infeasiblePairs[first * m_size + second];
    }

    template <typename Describe> void tally(bool covered, const Describe& describe)
    {
        ++m_progress.total;
        m_progress.covered += covered ? 1 : 0;
        if (!covered && m_progress.missing.size() < namedMisses) {
            m_progress.missing.push_back(describe());
        }
    }

    void countCommands()
    {
        for (CommandId command = 0; command < m_size; ++command) {
            tally(ran(command), [&] { return name(command); });
        }
    }

    void countPairs()
    {
        std::vector<bool> seen(m_size * m_size);
        for (const PairCount& pair : m_counts.pairs) {
            seen[pair.first * m_size + pair.second] = true;
        }
        for (CommandId first = 0; first < m_size; ++first) {
            for (CommandId second = 0; second < m_size; ++second) {
                if (const bool covered = seen[first * m_size + second]; covered || feasible(first, second)) {
                    tally(covered, [&] { return name(first) + " → " + name(second); });
                }
            }
        }
    }

    void countTriples()
    {
        m_progress.covered = m_counts.triples.size();
        for (CommandId middle = 0; middle < m_size && !m_feasibility.triples; ++middle) {
            std::uint64_t before = 0;
            std::uint64_t after = 0;
            for (CommandId other = 0; other < m_size; ++other) {
                before += feasible(other, middle) ? 1 : 0;
                after += feasible(middle, other) ? 1 : 0;
            }
            m_progress.total += before * after;
        }
        m_progress.total = m_feasibility.triples.value_or(m_progress.total);
    }

    std::string stateName(const AbstractState& state) const
    {
        std::vector<std::string> parts;
        std::ranges::transform(state.enabled, std::back_inserter(parts),
                               [&](CommandId command) { return name(command); });
        const std::string front
            = m_agent.modes.empty() ? "{" + elide(join(parts, ", "), 60) + "}" : m_agent.modes[state.mode].name;
        return state.view.empty() ? front : front + " (" + join(state.view, ", ") + ")";
    }

    /// A transition is a command in an abstract state that enables it.
    void countTransitions()
    {
        IdTable tried;
        for (const TransitionCount& transition : m_counts.transitions) {
            tried.insert(transition.from * m_size + transition.command);
        }
        for (StateId id = 0; id < m_counts.states.size(); ++id) {
            const AbstractState& state = m_counts.states[id].state;
            for (const CommandId command : state.enabled) {
                tally(tried.find(id * m_size + command) != IdTable::none,
                      [&] { return message("%1 in %2", name(command), stateName(state)).text(); });
            }
        }
        if (m_feasibility.transitions) {
            m_progress.total = *m_feasibility.transitions;
            return;
        }
        // A command that no state has enabled yet has a transition somewhere, unless it was shown to have none.
        std::vector<bool> placed(m_size);
        for (const StateCount& seen : m_counts.states) {
            std::ranges::for_each(seen.state.enabled, [&](CommandId command) { placed[command] = true; });
        }
        std::ranges::for_each(m_feasibility.deadCommands, [&](CommandId command) { placed[command] = true; });
        for (CommandId command = 0; command < m_size; ++command) {
            if (!placed[command]) {
                tally(false, [&] { return name(command); });
            }
        }
    }

    /// Without an exact model, there is at least one more state while a mode is unseen or a transition is untried.
    void countStates()
    {
        const bool closed = m_feasibility.abstractStates || GoalCounter(*this).count(Goal::Type::Transitions).met;
        std::vector<bool> visited(m_agent.modes.size() + 1);
        for (const StateCount& seen : m_counts.states) {
            visited[seen.state.mode] = true;
        }
        for (ModeId mode = 0; mode < m_agent.modes.size(); ++mode) {
            if (!visited[mode]) {
                tally(false, [&] { return m_agent.modes[mode].name; });
            }
        }
        m_progress.covered = m_counts.states.size();
        m_progress.total = m_feasibility.abstractStates.value_or(
            m_progress.covered + std::max<std::uint64_t>(m_progress.total, closed ? 0 : 1));
    }

    void countRequirements()
    {
        std::set<std::string_view> exercised;
        for (CommandId command = 0; command < m_size; ++command) {
            if (ran(command)) {
                exercised.insert(m_agent.commands[command].requirements.begin(),
                                 m_agent.commands[command].requirements.end());
            }
        }
        for (const std::string& requirement : m_agent.requirements) {
            tally(exercised.contains(requirement), [&] { return requirement; });
        }
    }

    const Agent& m_agent;
    const CoverageCounts& m_counts;
    const Feasibility& m_feasibility;
    std::size_t m_size;
    GoalProgress m_progress;
};

} // namespace

bool GoalProgress::coversShare(double share) const
{
    constexpr double rounding = 1e-9;
    return static_cast<double>(covered) + rounding >= share * static_cast<double>(total);
}

GoalProgress coverageOf(Goal::Type type, const Agent& agent, const CoverageCounts& counts,
                        const Feasibility& feasibility)
{
    return GoalCounter(agent, counts, feasibility).count(type);
}

std::vector<GoalProgress> goalProgress(const Agent& agent, const CoverageCounts& counts, const Feasibility& feasibility)
{
    std::vector<GoalProgress> goals;
    for (std::size_t index = 0; index < agent.goals.size(); ++index) {
        const Goal& goal = agent.goals[index];
        if (goal.type == Goal::Type::Reach) {
            std::vector<std::string> sources;
            std::ranges::transform(goal.expression, std::back_inserter(sources), &Line::source);
            const bool reached = index < counts.reachedAt.size() && counts.reachedAt[index];
            goals.push_back({goal.type, join(sources, " && "), reached ? 1U : 0U, 1, reached});
        } else if (goal.type <= Goal::Type::Requirements) {
            GoalProgress& progress = goals.emplace_back(coverageOf(goal.type, agent, counts, feasibility));
            progress.met = progress.coversShare(goal.atLeast);
        }
    }
    return goals;
}

bool allMet(std::span<const GoalProgress> goals)
{
    return std::ranges::all_of(goals, &GoalProgress::met);
}

} // namespace covey
