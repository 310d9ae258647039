#include "core/features/team/protocol/priority.h"
#include "core/results/team/tally.h"

namespace covey::team {

void setPriority(Member& member, const PriorityInputs& inputs)
{
    const auto prioritize = [&](double floor, Message why) {
        member.priority = 1 - (1 - inputs.chance) * (1 - floor);
        member.why = std::move(why);
    };
    member.isDue = inputs.isDue;
    if (inputs.isNew) {
        prioritize(0.5, message("It has never run."));
    } else if (member.wasOutOfOrder) {
        prioritize(0.5, message("It was out of order, and may have been mended."));
    } else if (inputs.wasEdited) {
        prioritize(0.5, message("It or its target has been edited."));
    } else if (countShared(member.changed, member.purposes) > 0) {
        prioritize(0.5, message("Code that its goals are about has changed."));
    } else if (inputs.failedLast) {
        prioritize(0.5, message("Its last run failed."));
    } else if (!member.changed.empty()) {
        prioritize(0.2, message("Code that its runs touch has changed."));
    } else if (inputs.usesChange) {
        prioritize(0.2, inputs.exposure);
    } else if (member.distance > 0) {
        prioritize(0.1, message("It has not reached its goals."));
    } else if (inputs.canRuleOutChange && !inputs.isDue) {
        member.priority = 0;
        member.why = ruledOutReason();
    } else if (!inputs.exposure.empty()) {
        prioritize(0.01, inputs.exposure);
    } else {
        prioritize(0.01, message("Its history speaks for a run: %1.", inputs.why));
    }
}

} // namespace covey::team
