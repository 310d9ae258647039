#include "core/agent/target_flow.h"

#include <algorithm>

namespace covey {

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

} // namespace covey
