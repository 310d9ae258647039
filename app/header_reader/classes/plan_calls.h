#pragma once

#include "app/header_reader/classes/bound_call.h"

#include <span>

namespace covey {

/// A call for each member that differs from the others in what an agent passes, and for what C++ gives a class without
/// a member: copying, moving, comparing and iterating. They are not yet known to compile.
BoundClass planCalls(const CppClass& owner, std::span<const CppClass> classes);

/// Gives the calls that remain names that differ.
void nameCalls(BoundClass& bound);

} // namespace covey
