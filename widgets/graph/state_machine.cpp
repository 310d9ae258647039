#include "widgets/graph/state_machine.h"

#include "core/results/named_states.h"
#include "widgets/common/words.h"

#include <QObject>

#include <map>
#include <numeric>

namespace covey {
namespace {

constexpr std::size_t allStatesLimit = 30;
constexpr std::size_t busiestStates = 16;
constexpr qsizetype detailCharacters = 25;
constexpr std::size_t labelledEdgeLimit = 24;

QString namesOf(const Agent& agent, std::span<const CommandId> commands, std::size_t most)
{
    QStringList names;
    for (const CommandId command : commands.first(std::min(most, commands.size()))) {
        names << toQt(agent.commands[command].name);
    }
    return names.join(", ") + (commands.size() > most ? QString(" +%1").arg(commands.size() - most) : QString());
}

class EdgeCollector {
public:
    explicit EdgeCollector(StateMachine& machine)
        : m_machine(machine)
        , m_edgeAt(machine.nodes.size() * machine.nodes.size(), -1)
    {
    }

    void add(int from, int to, CommandId command, std::uint64_t count)
    {
        int& index = m_edgeAt[from * m_machine.nodes.size() + to];
        if (index < 0) {
            index = static_cast<int>(m_machine.edges.size());
            m_machine.edges.push_back({.from = from, .to = to});
        }
        StateMachine::Edge& edge = m_machine.edges[index];
        auto known = std::ranges::lower_bound(edge.commands, command, {}, [](const auto& each) { return each.first; });
        if (known == edge.commands.end() || known->first != command) {
            known = edge.commands.emplace(known, command, 0);
        }
        known->second += count;
        edge.count += count;
    }

    void addTransitions(const CoverageCounts& counts)
    {
        const std::vector<int>& nodes = m_machine.nodeOfState;
        for (const TransitionCount& each : counts.transitions) {
            if (each.from < nodes.size() && each.to < nodes.size()) {
                add(nodes[each.from], nodes[each.to], each.command, each.count);
            }
        }
    }

private:
    StateMachine& m_machine;
    std::vector<int> m_edgeAt;
};

/// Keeps each node's first way in and first way out, which do not change as a run goes on.
void chooseMajorEdges(StateMachine& machine, std::size_t limit)
{
    std::vector<bool> entered(machine.nodes.size());
    std::vector<bool> left(machine.nodes.size());
    const auto isOthers = [&](int node) { return machine.nodes[node].key == StateMachine::otherStates; };
    for (const bool withOthers : {false, true}) {
        for (StateMachine::Edge& edge : machine.edges) {
            if (machine.edges.size() > limit && (isOthers(edge.from) || isOthers(edge.to)) == withOthers) {
                edge.major = edge.from != edge.to && (!entered[edge.to] || !left[edge.from]);
                entered[edge.to] = entered[edge.to] || edge.major;
                left[edge.from] = left[edge.from] || edge.major;
            }
        }
    }
}

/// The length of "Stack.", if every command's name starts so.
std::size_t sharedClassLength(const Agent& agent)
{
    const std::string_view first = agent.commands.empty() ? "" : std::string_view(agent.commands[0].name);
    const std::string_view prefix = first.substr(0, first.find('.') + 1);
    const auto hasIt = [&](const Command& command) { return command.name.starts_with(prefix); };
    return std::ranges::all_of(agent.commands, hasIt) ? prefix.size() : 0;
}

void finishEdges(StateMachine& machine, const Agent& agent, std::size_t majorLimit)
{
    machine.labelled = machine.edges.size() <= labelledEdgeLimit;
    const std::size_t lines = machine.edges.size() <= 12 ? 3 : 2;
    const std::size_t skipped = sharedClassLength(agent);
    for (StateMachine::Edge& edge : machine.edges) {
        const std::size_t named = edge.commands.size() <= lines ? edge.commands.size() : lines - 1;
        QStringList names;
        for (const auto& [command, count] : edge.commands) {
            names << elidedName(agent.commands[command].name.substr(skipped), 18).simplified();
        }
        // Long labels would shrink the whole picture.
        if (named < edge.commands.size()) {
            std::ranges::stable_sort(names, {}, &QString::size);
            names.resize(static_cast<qsizetype>(named));
        }
        if (named < edge.commands.size()) {
            names << QObject::tr("+%1 more").arg(edge.commands.size() - named);
        }
        edge.label = names.join('\n');
    }
    chooseMajorEdges(machine, majorLimit);
}

/// The enabled commands, as far as they fit. The first to be left out are those `common` to all states.
QString detailOf(const Agent& agent, const AbstractState& state, const std::vector<bool>& common)
{
    if (state.enabled.empty()) {
        return QObject::tr("dead end");
    }
    if (QString all = namesOf(agent, state.enabled, 12); all.size() <= detailCharacters) {
        return all;
    }
    std::vector<CommandId> distinct = state.enabled;
    std::erase_if(distinct, [&](CommandId command) { return common[command]; });
    const QString few = namesOf(agent, distinct, 12) + QString(" +%1").arg(state.enabled.size() - distinct.size());
    return !distinct.empty() && few.size() <= detailCharacters ? few
                                                               : QObject::tr("%1 enabled").arg(state.enabled.size());
}

StateMachine::Node learnedNode(const Agent& agent, StateId id, const StateCount& count, const std::vector<bool>& common)
{
    const AbstractState& state = count.state;
    StateMachine::Node node{.key = id, .visits = count.visits, .initial = count.initial};
    const QString name = toQt(viewName(agent, state)).simplified();
    if (state.mode < agent.modes.size()) {
        node.title = toQt(agent.modes[state.mode].name) + " · " + (name.isEmpty() ? QString::number(id + 1) : name);
    } else {
        node.title = name.isEmpty() ? QObject::tr("State %1").arg(id + 1) : name;
    }
    node.detail = detailOf(agent, state, common);
    node.tip = state.enabled.empty() ? QObject::tr("No command is enabled")
                                     : QObject::tr("Enabled: %1").arg(namesOf(agent, state.enabled, 24));
    for (std::size_t index = 0; index < std::min(state.view.size(), agent.view.size()); ++index) {
        node.tip += '\n' + toQt(agent.view[index].source) + " = " + toQt(state.view[index]);
    }
    return node;
}

/// A state from which one command has led to two others hides several, and is one that the learner splits.
void markHiddenStates(StateMachine& machine, const Agent& agent, const CoverageCounts& counts)
{
    std::map<std::pair<int, CommandId>, int> outcomes;
    for (const TransitionCount& transition : counts.transitions) {
        const int node = machine.nodeOfState[transition.from];
        if (machine.nodes[node].key != StateMachine::otherStates) {
            ++outcomes[{node, transition.command}];
        }
    }
    for (const auto& [start, count] : outcomes) {
        if (StateMachine::Node& node = machine.nodes[start.first]; count > 1 && !std::exchange(node.several, true)) {
            node.tip += '\n'
                + QObject::tr("It hides several states: %1 has led from here to %Ln different one(s).", nullptr, count)
                      .arg(toQt(agent.commands[start.second].name));
        }
    }
}

} // namespace

StateMachine drawnMachine(const Agent& agent, const CoverageCounts& counts)
{
    StateMachine machine;
    for (ModeId id = 0; const Mode& mode : agent.modes) {
        const auto at = mode.at ? std::optional(QPointF(mode.at->first, mode.at->second)) : std::nullopt;
        machine.nodes.push_back({.key = id, .title = toQt(mode.name), .initial = id == 0, .at = at});
        ++id;
    }
    for (const StateCount& each : counts.states) {
        const ModeId mode = each.state.mode < agent.modes.size() ? each.state.mode : 0;
        machine.nodeOfState.push_back(static_cast<int>(mode));
        machine.nodes[mode].visits += each.visits;
    }
    EdgeCollector edges(machine);
    for (CommandId id = 0; const Command& command : agent.commands) {
        for (const ModeId from : command.from) {
            edges.add(from, command.to.value_or(from), id, 0);
        }
        ++id;
    }
    edges.addTransitions(counts);
    finishEdges(machine, agent, 140);
    const auto visited = std::ranges::count_if(machine.nodes, [](const auto& node) { return node.visits > 0; });
    const auto taken = std::ranges::count_if(machine.edges, [](const auto& edge) { return edge.count > 0; });
    machine.summary = QObject::tr("%1 of %2 modes · %3 of %4 edges")
                          .arg(visited)
                          .arg(machine.nodes.size())
                          .arg(taken)
                          .arg(machine.edges.size());
    return machine;
}

StateMachine learnedMachine(const Agent& agent, const CoverageCounts& counts, std::span<const StateId> shown)
{
    std::vector<std::size_t> enabledIn(agent.commands.size());
    for (const StateId id : shown) {
        for (const CommandId command : counts.states[id].state.enabled) {
            ++enabledIn[command];
        }
    }
    std::vector<bool> common;
    std::ranges::transform(enabledIn, std::back_inserter(common), [&](std::size_t in) { return in == shown.size(); });

    StateMachine machine;
    machine.nodeOfState.assign(counts.states.size(), static_cast<int>(shown.size()));
    for (const StateId id : shown) {
        machine.nodeOfState[id] = static_cast<int>(machine.nodes.size());
        machine.nodes.push_back(learnedNode(agent, id, counts.states[id], common));
    }
    if (const std::size_t others = counts.states.size() - shown.size(); others > 0) {
        StateMachine::Node node{.key = StateMachine::otherStates,
                                .title = QObject::tr("Other states"),
                                .detail = groupedNumber(others),
                                .tip = QObject::tr("Pause in one of them to see it."),
                                .several = true};
        for (StateId id = 0; id < counts.states.size(); ++id) {
            node.visits += machine.nodeOfState[id] == std::ssize(shown) ? counts.states[id].visits : 0;
        }
        machine.nodes.push_back(node);
    }
    markHiddenStates(machine, agent, counts);
    EdgeCollector(machine).addTransitions(counts);
    finishEdges(machine, agent, 64);
    const std::size_t states = counts.states.size();
    const std::size_t transitions = counts.transitions.size();
    machine.summary = QObject::tr("%Ln state(s)", nullptr, static_cast<int>(states)) + " · "
        + QObject::tr("%Ln transition(s)", nullptr, static_cast<int>(transitions));
    return machine;
}

std::vector<StateId> statesWorthShowing(const CoverageCounts& counts)
{
    std::vector<StateId> ids(counts.states.size());
    std::iota(ids.begin(), ids.end(), 0);
    if (ids.size() > allStatesLimit) {
        std::ranges::partial_sort(ids, ids.begin() + busiestStates, std::greater(),
                                  [&](StateId id) { return id == 0 ? UINT64_MAX : counts.states[id].visits; });
        ids.resize(busiestStates);
        std::ranges::sort(ids);
    }
    return ids;
}

} // namespace covey
