#include "core/features/graphviz/write_dot.h"

#include "core/base/text.h"
#include "core/engine/states/check_model.h"
#include "core/engine/states/model_graph.h"
#include "core/engine/states/state_space.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>

#include "core/features/graphviz/dot_graph.h"
#include <set>

namespace covey {
namespace {

/// Graphviz takes minutes over more.
constexpr std::size_t mostNodes = 2000;
constexpr std::size_t mostDepth = 1000;
constexpr std::size_t fewStates = 500;
constexpr std::size_t mostSearchedForAbstract = 100'000;
constexpr std::uint64_t workForAbstract = 200'000'000;

/// A graph of an agent's states, in which the commands between two nodes share one arrow.
class CommandGraph {
public:
    explicit CommandGraph(const Agent& agent)
        : m_agent(agent)
        , m_dot(agent.name,
                "node [shape=box, style=rounded, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", "
                "fontsize=11];")
    {
        m_dot.addNode(DotGraph::start, {}, "shape=point");
    }

    void addNode(const std::vector<std::string>& lines, std::string_view attributes = {})
    {
        m_dot.addNode(m_count++, DotLabel::plain(join(lines, "\n")), attributes);
    }
    std::size_t size() const { return m_count; }
    void addEdge(std::size_t from, CommandId command, std::size_t to) { m_edges[{from, to}].insert(command); }

    std::string text() const
    {
        DotGraph dot = m_dot;
        for (const auto& [ends, commands] : m_edges) {
            std::vector<std::string> names;
            for (const CommandId id : ends.first == DotGraph::start ? std::set<CommandId>() : commands) {
                names.push_back(m_agent.commands[id].name);
            }
            dot.addEdge(ends.first, ends.second, names.empty() ? DotLabel() : DotLabel::plain(join(names, "\n")));
        }
        return dot.text();
    }

private:
    const Agent& m_agent;
    DotGraph m_dot;
    std::size_t m_count = 0;
    std::map<std::pair<std::size_t, std::size_t>, std::set<CommandId>> m_edges;
};

Message cutShort(std::size_t nodes)
{
    return message("the graph has only the first %n state(s)", nodes);
}

Result<DotFile> modeGraph(const Agent& agent)
{
    if (agent.modes.empty()) {
        return fail({.message = message("the agent has no modes"), .file = agent.source.file});
    }
    CommandGraph graph(agent);
    graph.addEdge(DotGraph::start, 0, 0);
    for (ModeId mode = 0; mode < agent.modes.size(); ++mode) {
        graph.addNode({agent.modes[mode].name});
        for (CommandId id = 0; const Command& command : agent.commands) {
            if (command.from.empty() || std::ranges::count(command.from, mode) > 0) {
                graph.addEdge(mode, id, command.to.value_or(mode));
            }
            ++id;
        }
    }
    return DotFile{graph.text()};
}

std::vector<std::string> stateLines(const Agent& agent, const ModelState& state)
{
    std::vector<std::string> lines;
    if (!agent.modes.empty()) {
        lines.push_back(agent.modes[state.mode].name);
    }
    for (std::size_t slot = 0; slot < state.variables.size(); ++slot) {
        if (!isStandIn(state.variables[slot])) {
            lines.push_back(agent.state[slot].name + " = " + toDisplay(state.variables[slot], 80));
        }
    }
    for (std::size_t index = 0; index < state.clocks.size(); ++index) {
        if (state.clocks[index] > 0) {
            lines.push_back(fmt::format("{}: {}/{}", agent.commitments[index].name, state.clocks[index] - 1,
                                        agent.commitments[index].within));
        }
    }
    return lines;
}

Result<DotFile> stateGraph(const Agent& agent, std::size_t limit)
{
    const Result<PureModel> model = pureModelOf(agent);
    if (!model) {
        return fail(model.error());
    }
    const ModelCheck check
        = checkModel(*model->agent, {.scope = {.depth = mostDepth, .keepGoing = true}, .mostStates = limit});
    StateSpace& space = *check.space;
    const std::size_t size = std::min(space.size(), limit);
    CommandGraph graph(agent);
    for (StateNumber from = noState; from == noState || from < size; ++from) {
        bool fails = from != noState && !space.isSound(from);
        bool isCut = false;
        space.forEachEdge(from, [&](const StateSpace::Edge& edge) {
            fails = fails || edge.failed != nullptr;
            isCut = isCut || (edge.failed == nullptr && edge.to >= size);
            if (edge.to < size) {
                graph.addEdge(from == noState ? DotGraph::start : from, edge.command, edge.to);
            }
            return true;
        });
        if (from != noState) {
            const char* unlessFailing = isCut ? "style=\"rounded,dashed\"" : "";
            graph.addNode(stateLines(agent, space.stateAt(from)), fails ? "color=red, peripheries=2" : unlessFailing);
        }
    }
    DotFile file{graph.text()};
    if (size < space.size() || check.statistics.bound >= Bound::Depth) {
        file.caveat = cutShort(size);
    } else if (check.statistics.gap != Bound::None) {
        file.caveat = message("a draw has too many values to try, so states and steps may be missing");
    }
    return file;
}

DotFile abstractGraph(const Agent& agent, AbstractModel& model)
{
    constexpr std::size_t leftOut = SIZE_MAX - 1;
    CommandGraph graph(agent);
    std::map<std::vector<std::string>, std::size_t> known;
    std::vector<std::size_t> drawnAs{DotGraph::start};
    ModelGraph states(model, agent, [&](NodeId node) {
        std::vector<std::string> names;
        std::ranges::transform(states.choices(node).commands, std::back_inserter(names),
                               [&](CommandId id) { return agent.commands[id].name; });
        std::vector<std::string> lines{(agent.modes.empty() ? "" : agent.modes[model.mode()].name + "\n") + "{"
                                       + join(names, ", ") + "}"};
        for (const Line& line : agent.view) {
            const std::optional<Value> value = model.valueOf(line);
            lines.push_back(line.source + " = " + (value ? toDisplay(*value, 80) : "?"));
        }
        if (!known.contains(lines) && graph.size() < mostNodes) {
            known[lines] = graph.size();
            graph.addNode(lines);
        }
        drawnAs.push_back(known.contains(lines) ? known[lines] : leftOut);
    });
    NodeId next = ModelGraph::origin;
    for (; next < states.size() && states.size() <= mostSearchedForAbstract && !model.isSpent(); ++next) {
        states.expand(next);
        for (const ModelGraph::Edge& edge : states.edges(next)) {
            if (drawnAs[next] != leftOut && drawnAs[edge.to] != leftOut) {
                graph.addEdge(drawnAs[next], edge.command, drawnAs[edge.to]);
            }
        }
    }
    return {graph.text(), next < states.size() || graph.size() == mostNodes ? cutShort(graph.size()) : Message()};
}

} // namespace

Result<DotFile> writeDot(const Agent& agent, GraphKind kind)
{
    if (kind == GraphKind::Modes || (kind == GraphKind::Fitting && !agent.modes.empty())) {
        return modeGraph(agent);
    }
    if (kind != GraphKind::Abstract) {
        Result<DotFile> states = stateGraph(agent, kind == GraphKind::States ? mostNodes : fewStates);
        if (kind == GraphKind::States || (states && states->caveat.empty())) {
            return states;
        }
    }
    AbstractModel model(agent);
    model.setWorkLimit(workForAbstract);
    return untilSettled([&] { return abstractGraph(agent, model); });
}

} // namespace covey
