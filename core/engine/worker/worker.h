#pragma once

#include "core/model/agent/agent.h"
#include "core/model/step/driver.h"

#include <atomic>
#include <functional>

namespace covey {

/// What the worker writes to this descriptor as it dies becomes the failure's stack trace. A line "Cause: TEXT" in it
/// is the failure's message, and a line that starts with `uncaughtMark` its cause.
inline constexpr int crashReportDescriptor = 5;

/// Putting names to a native stack can take longer than all the rest of a try.
inline std::atomic<bool> wantsCrashStack = true;

/// Loads the target. A problem puts the agent out of order.
using DriverFactory = std::function<Result<std::unique_ptr<Driver>>(const Agent& agent)>;

/// The whole life of a worker: takes its agent from the supervisor, makes the driver, explores or replays as told,
/// destroys the driver, and gives the exit status.
///
/// The supervisor has set up the process: its own process group, the target's `env` and `directory` (by default the
/// agent's folder), an empty standard input, drained output, and in TMPDIR a folder that is removed afterwards.
/// It ends the group when it is done, or dies. Before it kills a worker that hangs, it sends SIGUSR2 to ask for its
/// stack trace.
int serveWorker(const DriverFactory& makeDriver);

} // namespace covey
