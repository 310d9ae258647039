#pragma once

#include "core/base/problem.h"

namespace covey {

/// The settings of a suite agent that tell where its tests are.
struct SuiteSetup {
    std::string framework;
    /// From the agent's folder.
    std::string path;
};

/// From what is in the folder: the nearest CTest build, or else pytest.
SuiteSetup guessSuite(const std::string& folder);

/// Writes a suite agent into the folder, under a name that is free, and gives its path.
Result<std::string> createSuiteAgent(const std::string& folder, const SuiteSetup& setup);

} // namespace covey
