#include "core/features/export/reports/html_figures.h"

#include "core/base/text.h"
#include "core/features/export/reports/report_text.h"
#include "core/features/graphviz/dot_graph.h"
#include "core/features/graphviz/run_graphviz.h"
#include "core/results/named_states.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace covey {
namespace {

constexpr std::size_t drawnStateLimit = 30;
constexpr std::size_t heatMapLimit = 120;
constexpr double layoutSeconds = 10;

struct ReportGraph {
    struct Node {
        std::string title;
        std::string detail;
        std::uint64_t visits = 0;
        bool initial = false;
    };
    std::vector<Node> nodes;
    std::map<std::pair<std::size_t, std::size_t>, std::set<CommandId>> edges;
    std::size_t leftOut = 0;
};

std::string commandList(const Agent& agent, const std::ranges::range auto& commands, std::string_view separator)
{
    constexpr std::size_t shown = 4;
    std::vector<std::string> names;
    for (const CommandId command : commands) {
        if (names.size() == shown && commands.size() > shown + 1) {
            names.push_back(message("and %1 more", commands.size() - shown).text());
            break;
        }
        names.push_back(elide(agent.commands[command].name, 28));
    }
    return join(names, separator);
}

ReportGraph graphOf(const RunReport& report)
{
    const Agent& agent = *report.agent;
    const CoverageCounts counts = namedStatesOf(report.counts).counts;
    const std::vector<StateCount>& states = counts.states;
    ReportGraph graph;
    std::vector<std::size_t> nodeOf(states.size(), SIZE_MAX);
    for (const Mode& mode : agent.modes) {
        graph.nodes.push_back({.title = elide(mode.name, 40)});
    }
    // In the order in which they were first seen, so those that are drawn hang together.
    for (std::size_t index = 0; index < states.size(); ++index) {
        const AbstractState& state = states[index].state;
        if (agent.modes.empty() && index >= drawnStateLimit) {
            ++graph.leftOut;
            continue;
        }
        if (agent.modes.empty()) {
            graph.nodes.push_back(
                {.title = state.view.empty() ? "S" + std::to_string(index + 1) : elide(viewName(agent, state), 40),
                 .detail = state.enabled.empty() ? message("dead end").text()
                                                 : message("%1 enabled", state.enabled.size()).text()});
        }
        ReportGraph::Node& node = graph.nodes[nodeOf[index] = agent.modes.empty() ? index : state.mode];
        node.visits += states[index].visits;
        node.initial |= states[index].initial;
    }
    for (const TransitionCount& transition : counts.transitions) {
        if (std::max(transition.from, transition.to) < nodeOf.size()
            && std::max(nodeOf[transition.from], nodeOf[transition.to]) != SIZE_MAX) {
            graph.edges[{nodeOf[transition.from], nodeOf[transition.to]}].insert(transition.command);
        }
    }
    return graph;
}

std::string dotOf(const Agent& agent, const ReportGraph& graph)
{
    DotGraph dot("states",
                 "rankdir=LR;bgcolor=transparent;nodesep=0.45;ranksep=0.5;nslimit=4;"
                 "node[shape=box,style=\"rounded,filled\",fontname=Helvetica,fontsize=12,margin=\"0.2,0.1\"];"
                 "edge[fontname=Helvetica,fontsize=10,arrowsize=0.7];");
    for (std::size_t number = 1; const ReportGraph::Node& node : graph.nodes) {
        const Message visits
            = node.visits == 0 ? message("never reached") : message("%1 visits", groupedNumber(node.visits));
        const char* usual = node.visits == 0 ? "class=unseen" : "class=seen";
        dot.addNode(number++,
                    DotLabel::titled(node.title, (node.detail.empty() ? "" : node.detail + "\n") + visits.text()),
                    node.initial ? "class=start" : usual);
    }
    for (const auto& [ends, commands] : graph.edges) {
        dot.addEdge(ends.first + 1, ends.second + 1, DotLabel::plain(commandList(agent, commands, "\n")));
    }
    return dot.text();
}

/// Empty if Graphviz could not draw it.
std::string inlineSvgOf(const std::string& dot)
{
    const std::string drawing = runGraphviz(dot, {.format = "svg", .seconds = layoutSeconds}).value_or("");
    const std::size_t start = drawing.find("<svg");
    if (start == std::string::npos || drawing.find("</svg>") == std::string::npos) {
        return "";
    }
    // Inside HTML it needs no namespaces.
    return replaceAll(replaceAll(drawing.substr(start), R"( xmlns="http://www.w3.org/2000/svg")", ""),
                      R"( xmlns:xlink="http://www.w3.org/1999/xlink")", "");
}

/// "950", "12.3k", "2.1M"
std::string briefCount(std::uint64_t count)
{
    if (count < 1000) {
        return std::to_string(count);
    }
    return count < 999'500 ? fmt::format("{:.3g}k", count / 1e3) : fmt::format("{:.3g}M", count / 1e6);
}

} // namespace

std::string stateGraphHtml(const RunReport& report)
{
    const ReportGraph graph = graphOf(report);
    std::string html = inlineSvgOf(dotOf(*report.agent, graph));
    if (html.empty()) {
        html = "<p class=\"muted\">Graphviz is not installed, or could not lay this graph "
               "out.</p><table><tr><th>From<th>Commands<th>To";
        for (const auto& [ends, commands] : graph.edges) {
            html += fmt::format("<tr><td>{}<td>{}<td>{}", markupText(graph.nodes[ends.first].title),
                                markupText(commandList(*report.agent, commands, ", ")),
                                markupText(graph.nodes[ends.second].title));
        }
        html += "</table>";
    }
    return "<div class=\"graph\">" + html + "</div><p class=\"muted\">Episodes begin in a state with a heavy outline."
        + (graph.leftOut > 0 ? " " + message("%1 later states are not drawn.", groupedNumber(graph.leftOut)).text()
                             : "")
        + "</p>";
}

std::string heatMapHtml(const RunReport& report)
{
    const std::vector<Command>& commands = report.agent->commands;
    const std::size_t shown = std::min(commands.size(), heatMapLimit);
    std::vector<std::uint64_t> counts(shown * shown);
    for (const PairCount& pair : report.counts.pairs) {
        if (pair.first < shown && pair.second < shown) {
            counts[pair.first * shown + pair.second] = pair.count;
        }
    }
    const double hottest
        = std::log1p(std::accumulate(counts.begin(), counts.end(), std::uint64_t{1}, std::ranges::max));
    const bool isDense = shown > 16;
    std::string html = fmt::format(R"(<div class="scroll"><table class="heat{}"><tr><th>)", isDense ? " dense" : "");
    for (std::size_t second = 0; second < shown; ++second) {
        html += "<th scope=\"col\"><span>" + markupText(elide(commands[second].name, 28)) + "</span>";
    }
    for (std::size_t first = 0; first < shown; ++first) {
        html += "\n<tr><th scope=\"row\">" + markupText(elide(commands[first].name, 28));
        for (std::size_t second = 0; second < shown; ++second) {
            const std::uint64_t count = counts[first * shown + second];
            const std::vector<bool>& infeasible = report.feasibility.infeasiblePairs;
            const std::string pair
                = markupText(elide(commands[first].name, 40) + " then " + elide(commands[second].name, 40));
            if (count > 0) {
                html += fmt::format(R"(<td class="h{}" title="{}: {}">{})",
                                    1 + static_cast<int>(std::pow(std::log1p(count) / hottest, 2) * 4.99), pair,
                                    groupedNumber(count), isDense ? "" : briefCount(count));
            } else if (!infeasible.empty() && infeasible[first * commands.size() + second]) {
                html += fmt::format(R"(<td class="infeasible" title="{}: cannot happen">)", pair);
            } else {
                html += fmt::format(R"(<td class="never" title="{}: never seen">0)", pair);
            }
        }
    }
    return html
        + R"(</table></div><p class="muted">Each row's command, then each column's. <i class="h1"></i><i class="h3"></i><i class="h5"></i> seen, from seldom to often <i class="never"></i> never seen <i class="infeasible"></i> cannot happen)"
        + (shown < commands.size() ? ". " + message("Only the first %1 commands are shown.", shown).text() : "")
        + "</p>";
}

} // namespace covey
