#pragma once

#include "core/engine/worker/link.h"
#include "core/model/step/difference_fault.h"

namespace covey {

/// What a worker has for as long as it lives.
struct WorkerContext {
    const Agent& agent;
    Link& link;
    Stepper& stepper;
    /// Null for a pure model.
    Driver* driver;

    void flushOutput() const
    {
        if (driver != nullptr) {
            driver->flushOutput();
        }
    }
};

protocol::Done exploreJob(const WorkerContext& context, protocol::Explore job);
protocol::Done tryJob(const WorkerContext& context, const protocol::Try& job);
protocol::Done probeJob(const WorkerContext& context, const protocol::Probe& job);
void enumerateJob(const WorkerContext& context, const protocol::Enumerate& job);

/// After these the target is in no state to run `teardown`.
inline bool isFatal(const Failure& failure)
{
    return failure.kind == FailureKind::Crash || failure.kind == FailureKind::Hang || hasEndedOther(failure);
}

} // namespace covey
