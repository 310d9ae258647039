#pragma once

#include "app/header_reader/c_api.h"
#include "core/features/draft/c_calls/c_calls.h"

namespace covey {

/// What the functions' types and names say of how to call them. `library` is loaded.
CLibrary planCalls(const std::vector<HeaderFunction>& functions, const std::string& library);

/// An offer for each function, in the form of core/features/draft/discovery/discovery_program.h.
Value offersFor(const CLibrary& library);

} // namespace covey
