#pragma once

#include "core/base/process.h"

#include <array>
#include <chrono>

namespace covey {

using Deadline = std::chrono::steady_clock::time_point;
Deadline deadlineIn(double seconds);
/// For poll().
int millisecondsUntil(Deadline deadline);

/// Starts a program for a driver. Its orphans come to the worker, and the worker's keeper ends what is left.
Result<Process> startProgram(const Launch& launch, const std::array<int, 3>& standardStreams = {0, 1, 2});

/// As a shell gives it: the exit status, or 128 plus the signal that ended the program.
int exitCodeOf(int status);
/// "with status 3" or "by SIGSEGV (Segmentation fault)".
std::string describeEnd(int status);

} // namespace covey
