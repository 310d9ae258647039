#pragma once

#include <sys/types.h>

#include <set>
#include <string>

namespace covey {

/// Adds what watches the process or its descendants, and so slows them: "a debugger", "AddressSanitizer"...
void findInstruments(pid_t process, std::set<std::string>& found);

} // namespace covey
