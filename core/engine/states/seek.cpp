#include "core/engine/states/seek.h"

#include "core/model/agent/target_flow.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace covey {
namespace {

constexpr std::uint64_t workBreadthFirst = 8'000'000;
constexpr std::uint64_t workInAll = 24'000'000;
constexpr std::uint64_t widestSoughtDraw = 256;

/// How far the model's state is from the one that is sought; negative when it is there.
using Distance = std::function<double(const ModelGraph& graph, NodeId node)>;

/// At least 1 for each line that does not hold.
double distanceTo(const Code& goal, Model& model)
{
    double sum = 0;
    for (const Line& line : goal) {
        sum += model.holds(line) == Truth::True ? 0 : 1 + model.distance().value_or(1);
    }
    return sum;
}

std::optional<Plan> seekOnce(const Agent& agent, Model& model, const std::vector<bool>& skipped,
                             const Distance& distance)
{
    std::vector<double> distances{HUGE_VAL};
    ModelGraph graph(model, agent, [&](NodeId node) { distances.push_back(distance(graph, node)); });
    std::vector<bool> queued{true};
    std::deque<NodeId> frontier{ModelGraph::origin};
    const auto farther = [&](NodeId a, NodeId b) { return std::pair(distances[a], a) > std::pair(distances[b], b); };
    std::priority_queue<NodeId, std::vector<NodeId>, decltype(farther)> nearest(farther);
    while (!model.isSpent() && !(frontier.empty() && nearest.empty())) {
        for (; model.work() > workBreadthFirst && !frontier.empty(); frontier.pop_front()) {
            nearest.push(frontier.front());
        }
        const NodeId node = frontier.empty() ? nearest.top() : frontier.front();
        frontier.empty() ? nearest.pop() : frontier.pop_front();
        graph.expand(node);
        queued.resize(graph.size());
        for (const ModelGraph::Edge& edge : graph.edges(node)) {
            if (queued[edge.to] || !edge.certain || (node != ModelGraph::origin && skipped[edge.command])) {
                continue;
            }
            graph.adopt(node, edge);
            if (distances[edge.to] < 0) {
                return graph.wayTo(edge.to);
            }
            queued[edge.to] = true;
            frontier.push_back(edge.to);
        }
    }
    return std::nullopt;
}

std::optional<Plan> seek(const Agent& agent, Model& model, const std::vector<bool>& skipped, const Distance& distance,
                         std::uint64_t workLimit)
{
    model.setWorkLimit(workLimit);
    model.setWidestDraw(widestSoughtDraw);
    return untilSettled([&] { return seekOnce(agent, model, skipped, distance); });
}

} // namespace

std::optional<Plan> seekGoal(const Agent& agent, const Code& goal, const std::vector<bool>& skipped)
{
    Model model(agent);
    return seek(
        agent, model, skipped, [&](const ModelGraph&, NodeId) { return distanceTo(goal, model) - 0.5; }, workInAll);
}

std::optional<Plan> seekCommand(const Agent& agent, CommandId command, const std::vector<bool>& skipped)
{
    Model model(agent);
    const auto distance = [&](const ModelGraph&, NodeId) {
        return model.isEnabled(command) == Truth::True ? -1 : distanceTo(agent.commands[command].condition, model);
    };
    std::optional<Plan> plan = seek(agent, model, skipped, distance, workInAll);
    if (plan) {
        plan->steps.push_back({command});
    }
    return plan;
}

std::optional<Plan> seekViolation(const Agent& agent, const std::vector<bool>& skipped)
{
    std::vector<const Line*> invariants;
    traceTargetFlow(agent, [&](const Line& line, const std::vector<bool>& fromTarget) {
        const bool isInvariant
            = std::ranges::any_of(agent.invariants, [&](const Line& invariant) { return &invariant == &line; });
        if (isInvariant && !dependsOnTarget(line, fromTarget) && !line.uses.draws) {
            invariants.push_back(&line);
        }
    });
    if (invariants.empty() && agent.commitments.empty()) {
        return std::nullopt;
    }
    Model model(agent);
    model.trackCommitments();
    const auto distance = [&](const ModelGraph& graph, NodeId node) {
        const bool broken = model.isOverdue() || (model.owes() && graph.choices(node).commands.empty())
            || std::ranges::any_of(invariants, [&](const Line* line) { return model.holds(*line) == Truth::False; });
        return broken ? -1.0 : 1.0;
    };
    return seek(agent, model, skipped, distance, workBreadthFirst);
}

} // namespace covey
