#include "core/model/agent/target_flow.h"

#include <algorithm>

namespace covey {
namespace {

Result<> refuseAdaptAmong(const Agent& agent, const std::vector<const Line*>& impure)
{
    for (const Command& command : agent.commands) {
        for (const Line& line : command.adapt) {
            if (std::ranges::find(impure, &line) != impure.end()) {
                return fail(
                    agent.problemAt(line, {0, line.source.size()},
                                    message("'%1' in the adapt of %2 reads a result of the target, so there is no "
                                            "pure model",
                                            line.source, command.name)));
            }
        }
    }
    return {};
}

} // namespace

bool dependsOnTarget(const Line& line, const std::vector<bool>& fromTarget)
{
    return line.uses.target || std::ranges::any_of(line.uses.slots, [&](Slot slot) { return fromTarget[slot]; });
}

void traceTargetFlow(const Agent& agent, const std::function<void(const Line&, const std::vector<bool>&)>& visit)
{
    std::vector<bool> fromTarget(agent.slots);
    bool spread = true;
    bool settled = false;
    const auto follow = [&](std::initializer_list<const Code*> sharingLocals) {
        std::fill(fromTarget.begin() + agent.firstLocal(), fromTarget.end(), false);
        for (const Code* code : sharingLocals) {
            for (const Line& line : *code) {
                if (settled) {
                    visit(line, fromTarget);
                }
                if (line.assigns && !fromTarget[*line.assigns] && dependsOnTarget(line, fromTarget)) {
                    fromTarget[*line.assigns] = true;
                    spread = spread || *line.assigns < agent.modeSlot();
                }
            }
        }
    };
    while (!settled) {
        settled = !std::exchange(spread, false);
        follow({&agent.reset.code});
        for (const Command& command : agent.commands) {
            follow({&command.arrange, &command.act, &command.assertions, &command.adapt});
        }
        for (const Mode& mode : agent.modes) {
            follow({&mode.assertions.code});
        }
        follow({&agent.invariants});
        follow({&agent.teardown.code});
    }
}

Result<> requirePureAdapt(const Agent& agent)
{
    // Where the target's value comes in is named before the statements that it only spreads to.
    std::vector<const Line*> impure;
    std::vector<const Line*> entries;
    traceTargetFlow(agent, [&](const Line& line, const std::vector<bool>& fromTarget) {
        if (dependsOnTarget(line, fromTarget)) {
            impure.push_back(&line);
        }
        const auto isResult = [&](Slot slot) { return fromTarget[slot] && slot != line.assigns; };
        if (line.uses.target || std::ranges::any_of(line.uses.slots, isResult)) {
            entries.push_back(&line);
        }
    });
    return refuseAdaptAmong(agent, entries).and_then([&] { return refuseAdaptAmong(agent, impure); });
}

bool readsSlot(std::span<const Line> lines, Slot slot)
{
    return std::ranges::any_of(lines,
                               [&](const Line& line) { return std::ranges::binary_search(line.uses.slots, slot); });
}

} // namespace covey
