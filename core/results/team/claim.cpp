#include "core/results/team/claim.h"

namespace covey::team {

Message ruledOutReason()
{
    return message("Its runs touch nothing that has changed.");
}

void stakeClaim(Member& member, const Grounds& grounds)
{
    const auto stake = [&](double duty, Message why) {
        member.claim = 1 - (1 - grounds.chance) * (1 - duty);
        member.why = std::move(why);
    };
    member.isDue = grounds.isDue;
    if (grounds.isNew) {
        stake(0.5, message("It has never run."));
    } else if (member.wasOutOfOrder) {
        stake(0.5, message("It was out of order, and may have been mended."));
    } else if (grounds.wasEdited) {
        stake(0.5, message("It or its target has been edited."));
    } else if (countShared(member.changed, member.purposes) > 0) {
        stake(0.5, message("Code that its goals are about has changed."));
    } else if (grounds.failedLast) {
        stake(0.5, message("Its last run failed."));
    } else if (!member.changed.empty()) {
        stake(0.2, message("Code that its runs touch has changed."));
    } else if (grounds.usesChange) {
        stake(0.2, grounds.exposure);
    } else if (member.distance > 0) {
        stake(0.1, message("It has not reached its goals."));
    } else if (grounds.canRuleOutChange && !grounds.isDue) {
        member.claim = 0;
        member.why = ruledOutReason();
    } else if (!grounds.exposure.empty()) {
        stake(0.01, grounds.exposure);
    } else {
        stake(0.01, message("Its history speaks for a run: %1.", grounds.why));
    }
}

} // namespace covey::team
