#pragma once

#include "app/header_reader/classes/bound_call.h"
#include "app/header_reader/classes/cpp_unit.h"

namespace covey {

/// Compiles each call. Those that do compile get their results' types, and the others the compiler's reason.
Result<> checkCalls(CppUnit& unit, std::vector<BoundClass>& classes);

} // namespace covey
