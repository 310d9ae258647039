#pragma once

#include "core/base/problem.h"

#include <sys/types.h>

#include <optional>
#include <span>
#include <utility>

namespace covey {

using ProcessEnvironment = std::vector<std::pair<std::string, std::string>>;

/// Of this process. Empty if it is not set.
std::string environmentVariable(const char* name);

/// How to start a program.
struct Launch {
    /// The first is a path, or a name on the PATH.
    std::vector<std::string> arguments;
    /// Added to our own environment.
    ProcessEnvironment environment;
    /// Empty: ours.
    std::string directory;
    /// If given, it can change no file elsewhere: see restrictThreadTo().
    std::string writableFolder;
    /// It stays in our session, as a debugger must. Otherwise it cannot prompt on the user's terminal.
    bool sharesTerminal = false;
    /// If given, a Process runs it under a keeper: a small process that adopts whatever the program leaves behind,
    /// daemons too, and kills it all when the program ends, when we end it, or when we die. The keeper holds this
    /// descriptor open until then; see TemporaryFolder::lease().
    std::optional<int> keeperLease;
};

/// The system call under Process. `descriptors` become the program's 0, 1, 2...; a negative one, /dev/null.
/// A failure also sets `errno`.
Result<pid_t> spawn(const Launch& launch, std::span<const int> descriptors);
tl::unexpected<Problem> cannotStart(const Launch& launch, int error);

} // namespace covey
