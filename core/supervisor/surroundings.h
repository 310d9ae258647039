#pragma once

#include "core/supervisor/plugins.h"

namespace covey {

/// How to start a program with the target's `env` and `directory`.
Result<Launch> inTargetsSurroundings(std::vector<std::string> arguments, const Agent& agent);

/// For a status that `waitpid` gave.
Message howItEnded(int status);

} // namespace covey
