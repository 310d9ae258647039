#pragma once

#include "core/base/process.h"

namespace covey {

struct ProgramOptions {
    /// Its standard input.
    std::string_view input;
    /// After this long it is killed.
    double seconds = Process::forever;
    /// Asked many times a second. If it gives true, the program is killed.
    std::function<bool()> isCancelled;
    /// Its standard error goes to `output` too.
    bool mergesStreams = false;
    /// Of each stream, only so much of its end is kept.
    std::size_t keptBytes = std::size_t{1} << 30;
    /// Above 0, it gives way to other work.
    int niceness = 0;
};

struct ProgramResult {
    /// As `waitpid` gives it, so 0 is success. Absent if its time was up, or it was cancelled.
    std::optional<int> status;
    std::string output;
    std::string errors;
};

/// Runs a program to its end, and collects what it prints. It is a problem only if the program cannot be started.
Result<ProgramResult> runProgram(const Launch& launch, const ProgramOptions& options = {});

} // namespace covey
