#pragma once

#include "core/results/run_report.h"
#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// What came of taking a worker along one trace.
struct Attempt {
    std::optional<Failure> failure;
    /// Of its last episode, and of those before it.
    std::string events;
    std::vector<std::string> earlierEvents;
    /// Where in `events` each block ends, the last one aside.
    std::vector<std::size_t> blockEnds;
    protocol::Done done;
    /// In lockstep: what the target wrote in the reset, in each step and in the teardown.
    std::vector<std::string> outputs;
    /// Without the time to load the target.
    double seconds = 0;
    bool stopped = false;
};

/// What really ran.
Trace traceOf(const Agent& agent, const Attempt& attempt);
/// Gives the finding the attempt's trace and details.
void describe(Finding& finding, const Agent& agent, const Attempt& attempt);

/// Uses an idle worker if there is one, and leaves it idle if it is sound. For `timeout`, see WorkerOptions.
Result<Attempt> attemptTrace(WorkerPool& pool, const protocol::Try& request,
                             std::optional<double> timeout = std::nullopt);

} // namespace covey
