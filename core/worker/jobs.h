#pragma once

#include "core/worker/link.h"

namespace covey {

/// What a worker has for as long as it lives.
struct Workshop {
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

protocol::Done exploreJob(const Workshop& workshop, protocol::Explore job);
protocol::Done tryJob(const Workshop& workshop, const protocol::Try& job);
void enumerateJob(const Workshop& workshop, const protocol::Enumerate& job);

/// After these the target is in no state to run `teardown`.
inline bool isFatal(const Failure& failure)
{
    return failure.kind == FailureKind::Crash || failure.kind == FailureKind::Hang;
}

} // namespace covey
