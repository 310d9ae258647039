#include "core/engine/states/pure_model.h"

#include "core/model/agent/target_flow.h"
#include "core/model/step/step_frame.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

constexpr std::string_view standInLabel = "from the target";

/// In the place of a line that needs the target. Its draws still count, and belong in a trace.
class TargetlessNode final : public Node {
public:
    TargetlessNode(const Line& line, Value result)
        : Node(line.node->span())
        , m_drawing(line.uses.draws ? line.node : nullptr)
        , m_assigns(line.assigns)
        , m_result(std::move(result))
    {
    }

    Value evaluate(Frame& frame) const override
    {
        if (m_drawing) {
            // If the stand-in causes an error, the draws up to there have been made.
            unlessInError([&] { return m_drawing->evaluate(frame); });
        }
        if (m_assigns) {
            frame.slots[*m_assigns] = m_standIn;
        }
        return m_result;
    }

private:
    std::shared_ptr<const Node> m_drawing;
    std::optional<Slot> m_assigns;
    Value m_result;
    Value m_standIn = standIn();
};

Result<> requireKnown(const Agent& agent, const Code& code, const std::vector<bool>& fromTarget)
{
    const auto found = std::ranges::find_if(code, [&](const Line& line) { return dependsOnTarget(line, fromTarget); });
    if (found == code.end()) {
        return {};
    }
    return fail(
        agent.problemAt(*found, {0, found->source.size()},
                        message("'%1' reads a result of the target, so there is no pure model", found->source)));
}

} // namespace

Value standIn()
{
    return Value::recordedHandle(standInLabel, 0);
}

bool isStandIn(const Value& value)
{
    return value.is(Kind::Handle) && value.asHandle().label() == standInLabel;
}

bool needsTarget(const Line& line)
{
    return dynamic_cast<const TargetlessNode*>(line.node.get()) != nullptr;
}

std::vector<const Line*> sliceOfStep(const Agent& agent, std::initializer_list<const Code*> codes,
                                     const std::function<bool(const Code& code, const Line& line)>& isWanted)
{
    std::vector<const Line*> lines;
    std::vector<bool> isRead(agent.slots);
    for (auto code = std::rbegin(codes); code != std::rend(codes); ++code) {
        for (auto line = (*code)->rbegin(); line != (*code)->rend(); ++line) {
            const bool isNeeded = line->assigns > agent.modeSlot() && isRead[*line->assigns];
            if ((isNeeded || isWanted(**code, *line)) && !needsTarget(*line)) {
                lines.push_back(&*line);
                std::ranges::for_each(line->uses.slots, [&](Slot slot) { isRead[slot] = true; });
            }
        }
    }
    std::ranges::reverse(lines);
    return lines;
}

Result<> requireCommands(const Agent& agent)
{
    if (agent.commands.empty()) {
        return fail({.message = message("the agent has no commands, so there is nothing to search"),
                     .file = agent.source.file});
    }
    return {};
}

Result<PureModel> pureModelOf(const Agent& agent)
{
    const auto pure = std::make_shared<Agent>(agent);
    std::set<const Line*> needingTarget;
    std::vector<bool> stateFromTarget(agent.slots);
    traceTargetFlow(*pure, [&](const Line& line, const std::vector<bool>& fromTarget) {
        if (dependsOnTarget(line, fromTarget)) {
            needingTarget.insert(&line);
        }
        std::copy_n(fromTarget.begin(), agent.modeSlot(), stateFromTarget.begin());
    });

    Result<> known = requireCommands(agent).and_then([&] { return requirePureAdapt(agent); });
    const auto require = [&](const Code& code) { known = known ? requireKnown(agent, code, stateFromTarget) : known; };
    std::ranges::for_each(agent.commands, require, &Command::condition);
    for (const Commitment& commitment : agent.commitments) {
        require(commitment.when), require(commitment.then), require(commitment.unless);
    }
    if (!known) {
        return fail(known.error());
    }

    PureModel model{pure};
    const auto replace = [&](Line& line, bool checks, Value result) {
        if (checks && !line.assigns) {
            model.skipped.push_back(line);
        }
        line.node = std::make_shared<TargetlessNode>(line, std::move(result));
    };
    const auto leaveOut = [&](Code& code, bool checks) {
        for (Line& line : code) {
            if (needingTarget.contains(&line)) {
                replace(line, checks, Value::boolean(true));
            }
        }
        // A check that is not made must not show as one that passed.
        std::erase_if(
            code, [&](const Line& line) { return checks && needsTarget(line) && !line.assigns && !line.uses.draws; });
    };
    leaveOut(pure->reset.code, false);
    for (Command& command : pure->commands) {
        leaveOut(command.arrange, false), leaveOut(command.act, false), leaveOut(command.assertions, true);
    }
    std::ranges::for_each(pure->modes, [&](Mode& mode) { leaveOut(mode.assertions.code, true); });
    leaveOut(pure->invariants, true);
    for (Goal& goal : pure->goals) {
        for (Line& line : goal.expression) {
            if (dependsOnTarget(line, stateFromTarget)) {
                replace(line, true, goal.type == Goal::Type::Reach ? Value::boolean(false) : Value());
            }
        }
    }
    std::erase_if(pure->view, [&](const Line& line) { return dependsOnTarget(line, stateFromTarget); });
    pure->teardown = {};
    std::ranges::sort(model.skipped, {}, [](const Line& line) { return line.place.offset; });
    return model;
}

} // namespace covey
