#pragma once

#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// What came of taking a worker along one trace.
struct Attempt {
    std::optional<Failure> failure;
    std::string events;
    /// Where in `events` each block ends, the last one aside.
    std::vector<std::size_t> blockEnds;
    protocol::Done done;
    /// In lockstep: what the target wrote in the reset, in each step and in the teardown.
    std::vector<std::string> outputs;
    /// Without the time to load the target.
    double seconds = 0;
    bool stopped = false;
};

/// Uses an idle worker if there is one, and leaves it idle if it is sound. For `timeout`, see WorkerOptions.
Result<Attempt> attemptTrace(WorkerPool& pool, const protocol::Try& request,
                             std::optional<double> timeout = std::nullopt);

} // namespace covey
