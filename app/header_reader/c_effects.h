#pragma once

#include "app/header_reader/c_api.h"
#include "app/header_reader/call_graph.h"

namespace covey {

/// Why calling the function, whose code is at `code`, may act on the system; empty if nothing says so.
std::string systemEffectOf(const HeaderFunction& function, const void* code, CallGraph& graph);

} // namespace covey
