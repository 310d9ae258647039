#pragma once

#include "core/model/agent/agent.h"

namespace covey {

// An exported test stands without Covey and its cache, so it says how to compile a target that has `sources`.

/// To be run in the folder of the test at `testPath`. None for an agent without sources, or with only a drafted
/// binding. For a trial they name $CC and $CXX, not cc and c++.
std::vector<std::vector<std::string>> commandsForSources(const Agent& agent, const std::string& testPath, bool isTrial);
/// With which the test itself is built there.
std::vector<std::string> flagsForTestOfSources(const Agent& agent, const std::string& testPath);
/// Empty if they are compiled with none.
std::string sanitizerFlagOfSources(const Agent& agent);

} // namespace covey
