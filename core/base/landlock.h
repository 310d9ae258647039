#pragma once

#include <string>

namespace covey {

/// Keeps the calling thread, and all that it starts, from changing files outside the folder, from signalling other
/// processes, and from root's powers over the system, as far as the kernel can. False, with `errno`, if it could have
/// and did not.
bool restrictThreadTo(const std::string& folder);

} // namespace covey
