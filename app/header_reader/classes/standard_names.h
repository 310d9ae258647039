#pragma once

#include "app/header_reader/classes/bound_call.h"

namespace covey {

/// Those of the members that have contracts.
const std::vector<std::string>& standardNames();

/// Gives a call that has a standard container's name and parameters its contract, and any call its preconditions.
void applyStandard(BoundCall& call, const CppClass& owner);

/// See ApiClass::iteratorPromise. Members' names do not tell a tree from a flat map, so this goes by the class's.
std::string iteratorPromiseOf(const CppClass& owner);

} // namespace covey
