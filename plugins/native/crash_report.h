#pragma once

#include <string>

namespace covey {

/// From now on a crash, an exit() or SIGUSR2 writes the target's stack to crashReportDescriptor,
/// after the report at `sanitizerReport` if there is one.
void prepareCrashReport(const std::string& sanitizerReport);
/// The worker is about to end of its own accord.
void cancelCrashReport();

} // namespace covey
