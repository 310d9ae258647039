#pragma once

#include "core/model/agent/agent.h"

namespace covey {

// An exported test stands without Covey and its cache, so it says how to compile a target that has `sources`.

/// What the commands make, as seen from the folder of the test at `testPath`.
std::string libraryOfTest(const std::string& testPath);
/// To be run in that folder. None for an agent without sources. For a trial they name $CC and $CXX, not cc and c++.
std::vector<std::vector<std::string>> commandsForSources(const Agent& agent, const std::string& testPath, bool isTrial);
/// Empty if they are compiled with none.
std::string sanitizerFlagOfSources(const Agent& agent);

} // namespace covey
