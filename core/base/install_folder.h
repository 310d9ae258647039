#pragma once

#include <string>

namespace covey {

/// Where the programs keep `lib/covey` and `share/covey`: the folder above their own.
std::string installFolder();

} // namespace covey
