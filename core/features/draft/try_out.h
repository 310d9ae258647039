#pragma once

#include "core/runtime/workers/run.h"

namespace covey {

/// What came of trying a draft against its live target.
struct Trial {
    /// The reset; or the command's step, if it ran.
    std::optional<StepDetail> detail;
    /// The commands that were run to get there.
    std::vector<std::string> way;
    std::optional<Failure> failure;
    /// Why the agent is out of order, or the command was not reached.
    std::optional<Problem> problem;
    /// The end of what the target wrote.
    std::string output;
};

/// Several runs make a trial; this ends whichever is under way, from any thread.
class TrialControl {
public:
    void stop();
    std::shared_ptr<RunControl> nextRun();

private:
    std::mutex m_mutex;
    std::shared_ptr<RunControl> m_run;
    bool m_isStopped = false;
};

/// Starts the target, and runs `reset` and `teardown`.
Trial tryTarget(const std::shared_ptr<const Agent>& agent, TrialControl& control);

/// Finds a short way to a state in which the command is enabled, and runs it there with fresh draws.
Trial tryCommand(const std::shared_ptr<const Agent>& agent, CommandId command, std::uint64_t seed,
                 TrialControl& control);

} // namespace covey
