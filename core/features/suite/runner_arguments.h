#pragma once

#include "core/base/problem.h"

namespace covey {

// The arguments that make a runner run the named tests, or with none no test. They are refused if they are more than
// one start of the runner takes.

/// These two hold no space but between arguments, and no quote or backslash, so that a shell's `$(...)` and `xargs`
/// pass them on unchanged.
Result<std::string> ctestArguments(std::span<const std::string> tests);
Result<std::string> gtestArguments(std::span<const std::string> tests);
/// An argument a line.
Result<std::string> pytestArguments(std::span<const std::string> tests);

} // namespace covey
