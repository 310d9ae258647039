#include "core/engine/states/seek.h"

#include "core/engine/states/goal_search.h"
#include "core/model/agent/target_flow.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::uint64_t workBreadthFirst = 8'000'000;
constexpr std::uint64_t workInAll = 24'000'000;

/// How far the model's state is from the one that is sought; 0 when it is there.
using Distance = std::function<double(const ModelGraph& graph, NodeId node)>;

/// At least 1 for each line that does not hold.
double distanceTo(const Code& goal, AbstractModel& model)
{
    double sum = 0;
    for (const Line& line : goal) {
        sum += model.holds(line) == Truth::True ? 0 : model.distance();
    }
    return sum;
}

class SearchWithSkips final : public GoalSearch {
public:
    SearchWithSkips(const Agent& agent, AbstractModel& model, const std::vector<bool>& skipped,
                    const Distance& distance)
        : GoalSearch(agent, model)
        , m_skipped(skipped)
        , m_distance(distance)
    {
    }

private:
    double distanceOf(NodeId node) override { return m_distance(graph(), node); }
    std::optional<std::uint32_t> memoryAfter(std::uint32_t memory, CommandId command) const override
    {
        return m_skipped[command] ? std::nullopt : std::optional(memory);
    }

    const std::vector<bool>& m_skipped;
    const Distance& m_distance;
};

std::optional<Plan> seek(const Agent& agent, AbstractModel& model, const std::vector<bool>& skipped,
                         const Distance& distance, std::uint64_t workLimit)
{
    model.setWorkLimit(workLimit);
    return untilSettled([&] {
        SearchWithSkips search(agent, model, skipped, distance);
        const std::optional<GoalSearch::Way> way = search.find({workBreadthFirst, workLimit}, {});
        return way ? std::optional(search.graph().planOf(*way)) : std::nullopt;
    });
}

} // namespace

std::optional<Plan> seekGoal(const Agent& agent, const Code& goal, const std::vector<bool>& skipped)
{
    AbstractModel model(agent, DrawLimit::Narrow);
    return seek(agent, model, skipped, [&](const ModelGraph&, NodeId) { return distanceTo(goal, model); }, workInAll);
}

std::optional<Plan> seekCommand(const Agent& agent, CommandId command, const std::vector<bool>& skipped)
{
    AbstractModel model(agent, DrawLimit::Narrow);
    const auto distance = [&](const ModelGraph&, NodeId) {
        return model.isEnabled(command) == Truth::True ? 0 : 1 + distanceTo(agent.commands[command].condition, model);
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
    AbstractModel model(agent, DrawLimit::Narrow);
    model.trackCommitments();
    const auto distance = [&](const ModelGraph& graph, NodeId node) {
        const bool broken = model.breaksCommitment(!graph.choices(node).commands.empty())
            || std::ranges::any_of(invariants, [&](const Line* line) { return model.holds(*line) == Truth::False; });
        return broken ? 0.0 : 1.0;
    };
    return seek(agent, model, skipped, distance, workBreadthFirst);
}

} // namespace covey
