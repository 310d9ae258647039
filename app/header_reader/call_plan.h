#pragma once

#include "app/header_reader/c_api.h"
#include "core/features/draft/c_calls/c_calls.h"

namespace covey {

/// How a command calls a C function, going by its types and names.
CCall planCall(const HeaderFunction& function);

} // namespace covey
