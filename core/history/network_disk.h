#pragma once

#include <string>

namespace covey {

/// Whether other machines may reach this folder's files too, so that memory mapped from them is not shared by all.
bool isOnNetworkDisk(const std::string& folder);

} // namespace covey
