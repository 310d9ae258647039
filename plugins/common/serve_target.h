#pragma once

#include "core/engine/worker/worker.h"

namespace covey {

/// Performs a request so that the debugger stops just before the target's code.
using StoppingPerformer = std::function<Reply(Driver& driver, const Request& request)>;

/// Whether `covey replay --debug` started this process, and not a supervisor.
bool isUnderDebugger();

/// serveWorker(); or, under a debugger, one episode with no supervisor and no time limit.
int serveTarget(const DriverFactory& makeDriver, const StoppingPerformer& performStopping);

} // namespace covey
