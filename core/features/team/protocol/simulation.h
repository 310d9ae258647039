#pragma once

#include "core/features/team/protocol/team.h"

namespace covey::team {

/// Stands in for the targets.
struct SimulatedTargets {
    std::function<JobResult(const Job&)> run;
    /// As Executor::chance().
    std::function<double(MemberId, const Gap&)> chance;
};

struct SimulatedCycle {
    std::vector<Standing> standings;
    std::vector<Event> events;
    double spent = 0;
};

/// A whole cycle on a clock that jumps from one job's end to the next.
SimulatedCycle simulate(std::vector<Member> members, const CycleSettings& settings, const SimulatedTargets& targets);

} // namespace covey::team
