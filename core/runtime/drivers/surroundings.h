#pragma once

#include "core/runtime/drivers/plugins.h"

namespace covey {

/// How to start a program with the target's `env`, `directory` and confinement, and with that folder as its TMPDIR.
Result<Launch> inTargetsSurroundings(std::vector<std::string> arguments, const Agent& agent,
                                     const std::string& temporaryFolder);

/// For a status that `waitpid` gave.
Message howItEnded(int status);

} // namespace covey
