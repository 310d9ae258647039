#include "core/engine/states/survey.h"

#include "core/engine/states/ranges/rule_out_pairs.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

/// Work is allowed in advance for each state of the limit, and further for each state that is found. A model whose
/// states grow without end, and so get ever dearer, runs out early.
constexpr std::uint64_t workPerState = 600;
constexpr std::uint64_t workPerStateFound = 5000;
/// Even when no pair is in doubt, so much is searched, to give tours some choice of ways.
constexpr std::uint64_t workForTours = 2'000'000;

/// The pairs that are not ruled out by the first command alone, whatever state it starts from.
std::vector<bool> pairsNotRefuted(const Agent& agent, std::uint64_t workLimit)
{
    const std::size_t size = agent.commands.size();
    std::vector<bool> open(size * size);
    AbstractModel model(agent);
    model.trackEverything();
    model.setWorkLimit(workLimit);
    for (CommandId first = 0; first < size; ++first) {
        for (ModeId mode = 0; mode < std::max<std::size_t>(1, agent.modes.size()); ++mode) {
            if (!mayRunIn(agent.commands[first], mode)) {
                continue;
            }
            model.stepFromAnywhere(mode, first);
            for (CommandId second = 0; second < size; ++second) {
                if (!open[first * size + second]) {
                    open[first * size + second] = model.isSpent() || model.isEnabled(second) != Truth::False;
                }
            }
        }
    }
    return open;
}

/// The pairs that are not ruled out yet.
struct OpenPairs {
    std::vector<bool> pairs;
    bool wereRangesFollowed = false;
};

class Surveyor {
public:
    Surveyor(const Agent& agent, AbstractModel& model, OpenPairs& openPairs)
        : m_agent(agent)
        , m_model(model)
        , m_size(agent.commands.size())
        , m_open(openPairs)
        , m_doubtful(std::ranges::count(openPairs.pairs, true))
        , m_possible(openPairs.pairs.size())
        , m_keepsKeys(agent.hasGoal(Goal::Type::States) || agent.hasGoal(Goal::Type::Transitions))
        , m_survey{ModelGraph(model, agent, [this](NodeId node) { noteKey(node); })}
    {
    }

    Survey run(std::size_t stateLimit, bool thorough) &&
    {
        ModelGraph& graph = m_survey.graph;
        const bool mayStop = !thorough && !m_keepsKeys && !m_agent.hasGoal(Goal::Type::Triples);
        NodeId next = ModelGraph::origin;
        for (; next < graph.size() && graph.size() <= stateLimit + 1 && !m_model.isSpent(); ++next) {
            if (m_doubtful > 0 && m_model.work() > workForTours) {
                followRanges();
            }
            if (mayStop && next > 0 && m_doubtful == 0 && m_model.work() > workForTours) {
                break;
            }
            const std::size_t before = graph.size();
            graph.expand(next);
            if (!m_model.isSpent()) {
                m_model.raiseWorkLimit(workPerStateFound * (graph.size() - before));
            }
            if (next == ModelGraph::origin) {
                m_knowsEveryStart = !m_model.isSpent() && !m_model.hasSampled() && graph.size() > 1;
            } else {
                std::ranges::for_each(graph.edges(next), [this](const ModelGraph::Edge& edge) { notePairs(edge); });
            }
        }
        conclude(next == graph.size() && !m_model.isSpent() && !m_model.hasSampled() && graph.size() > 1);
        graph.freeze();
        return std::move(m_survey);
    }

private:
    /// A search of a model without a bound would never settle the pairs that it does not meet.
    void followRanges()
    {
        if (std::exchange(m_open.wereRangesFollowed, true)) {
            return;
        }
        std::vector<bool> doubtful = m_open.pairs;
        for (std::size_t pair = 0; pair < doubtful.size() && !m_survey.graph.isUncertain(); ++pair) {
            doubtful[pair] = doubtful[pair] && !m_possible[pair];
        }
        const std::vector<bool> ruledOut = ruleOutPairs(m_agent, doubtful);
        for (std::size_t pair = 0; pair < ruledOut.size(); ++pair) {
            m_open.pairs[pair] = m_open.pairs[pair] && !ruledOut[pair];
            m_doubtful -= ruledOut[pair] && !m_possible[pair] ? 1 : 0;
        }
    }

    void noteKey(NodeId node)
    {
        if (!m_keepsKeys) {
            return;
        }
        std::uint64_t key = abstractKey(m_model.mode(), m_survey.graph.choices(node).commands);
        for (const Line& line : m_agent.view) {
            const std::optional<Value> value = m_model.valueOf(line);
            key = value && key != 0 ? withView(key, *value) : 0;
        }
        m_survey.abstractKeys.resize(node + 1);
        m_survey.abstractKeys[node] = key;
    }

    void notePairs(const ModelGraph::Edge& edge)
    {
        if (!insertIsNew(m_noted, std::uint64_t{m_survey.graph.choicesId(edge.to)} * m_size + edge.command)) {
            return;
        }
        for (const CommandId second : m_survey.graph.choices(edge.to).commands) {
            if (const std::size_t pair = edge.command * m_size + second; !m_possible[pair]) {
                m_possible[pair] = true;
                m_doubtful -= m_open.pairs[pair] ? 1 : 0;
            }
        }
    }

    void conclude(bool complete)
    {
        const ModelGraph& graph = m_survey.graph;
        Feasibility& result = m_survey.feasibility;
        if ((!complete && m_doubtful > 0) || graph.isUncertain()) {
            followRanges();
        }
        result.exact = (complete || (m_doubtful == 0 && graph.size() > 1)) && !graph.isUncertain();
        result.searchedStates = graph.size() - 1;
        for (std::size_t pair = 0; pair < m_possible.size(); ++pair) {
            result.infeasiblePairs.push_back(!m_open.pairs[pair] || (complete && !m_possible[pair]));
        }
        std::vector<bool> enabled(m_size);
        for (NodeId node = 1; node < graph.size(); ++node) {
            std::ranges::for_each(graph.choices(node).commands, [&](CommandId command) { enabled[command] = true; });
            if (graph.choices(node).commands.empty() && graph.isCertain(node) && result.deadEnds++ == 0) {
                std::ranges::transform(graph.wayTo(node).steps, std::back_inserter(result.wayToDeadEnd),
                                       &PlannedStep::command);
            }
        }
        for (CommandId command = 0; command < m_size && m_knowsEveryStart; ++command) {
            if (!enabled[command] && followsNone(command)) {
                result.deadCommands.push_back(command);
            }
        }
        std::set<CommandId> atStart;
        for (const ModelGraph::Edge& start : graph.edges(ModelGraph::origin)) {
            atStart.insert(graph.choices(start.to).commands.begin(), graph.choices(start.to).commands.end());
        }
        result.enabledAtStart.assign(atStart.begin(), atStart.end());
        if (complete && result.exact) {
            countAbstractStates();
            countTriples();
        }
    }

    bool followsNone(CommandId second) const
    {
        bool none = true;
        for (CommandId first = 0; first < m_size; ++first) {
            none = none && m_survey.feasibility.infeasiblePairs[first * m_size + second];
        }
        return none;
    }

    void countAbstractStates()
    {
        if (!m_keepsKeys || std::ranges::count(m_survey.abstractKeys, 0) > 1) {
            return;
        }
        IdTable keys;
        std::uint64_t transitions = 0;
        for (NodeId node = 1; node < m_survey.graph.size(); ++node) {
            if (insertIsNew(keys, m_survey.abstractKeys[node])) {
                transitions += m_survey.graph.choices(node).commands.size();
            }
        }
        m_survey.feasibility.abstractStates = keys.size();
        m_survey.feasibility.transitions = transitions;
    }

    void countTriples()
    {
        if (!m_agent.hasGoal(Goal::Type::Triples)) {
            return;
        }
        const ModelGraph& graph = m_survey.graph;
        IdTable arrivals;
        IdTable pairsAndChoices;
        IdTable triples;
        for (NodeId node = 1; node < graph.size(); ++node) {
            for (const ModelGraph::Edge& first : graph.edges(node)) {
                const bool fresh = insertIsNew(arrivals, first.to * m_size + first.command);
                for (const ModelGraph::Edge& second :
                     fresh ? graph.edges(first.to) : std::span<const ModelGraph::Edge>()) {
                    if (const std::uint64_t pair = first.command * m_size + second.command;
                        insertIsNew(pairsAndChoices, pair << 32 | graph.choicesId(second.to))) {
                        std::ranges::for_each(graph.choices(second.to).commands,
                                              [&](CommandId third) { triples.insert(pair * m_size + third); });
                    }
                }
            }
        }
        m_survey.feasibility.triples = triples.size();
    }

    const Agent& m_agent;
    AbstractModel& m_model;
    std::size_t m_size;
    OpenPairs& m_open;
    /// Pairs that are neither refuted nor yet found.
    std::size_t m_doubtful;
    std::vector<bool> m_possible;
    IdTable m_noted;
    bool m_keepsKeys;
    bool m_knowsEveryStart = false;
    Survey m_survey;
};

} // namespace

Survey surveyModel(const Agent& agent, std::size_t stateLimit, bool thorough)
{
    const std::uint64_t workLimit = workPerState * stateLimit;
    OpenPairs openPairs{pairsNotRefuted(agent, workLimit)};
    AbstractModel model(agent);
    model.setWorkLimit(workLimit);
    return untilSettled([&] { return Surveyor(agent, model, openPairs).run(stateLimit, thorough); });
}

} // namespace covey
