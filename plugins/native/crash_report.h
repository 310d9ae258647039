#pragma once

#include "core/model/step/driver.h"

#include <span>
#include <string>

namespace covey {

/// From now on a crash, an exit() or SIGUSR2 writes the target's stack to crashReportDescriptor,
/// after the report at `sanitizerReport` if there is one.
void prepareCrashReport(const std::string& sanitizerReport);
/// The worker is about to end of its own accord.
void cancelCrashReport();

/// A line for each of the target's frames, as in a crash report. Empty once that is cancelled.
std::string describeFrames(std::span<void* const> frames);
/// Of the call that returns to this address; if it is inlined from a system header, of the code that uses it.
std::optional<SourceLine> lineOfCall(std::uintptr_t returnAddress);

} // namespace covey
