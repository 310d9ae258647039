#pragma once

#include <atomic>
#include <string>
#include <vector>

namespace covey {

/// The agents at or below a folder, in order, leaving out hidden folders, builds and installed packages.
std::vector<std::string> agentFilesIn(const std::string& folder, const std::atomic<bool>& cancelled = false);

} // namespace covey
