#pragma once

#include "app/header_reader/c_api.h"
#include "app/header_reader/common/system_effects.h"

namespace covey {

/// Why calling the function may act on the system; empty if nothing says so.
std::string systemEffectOf(const HeaderFunction& function, CXCursor declaration, EffectSearch& search);

} // namespace covey
