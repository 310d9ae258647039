#pragma once

#include "app/header_reader/classes/bound_call.h"

#include <span>

namespace covey {

/// Gives the call its arguments, or else the reason why it is not bound. Those with defaults are left out from the
/// first on that an agent cannot give.
void bindArguments(BoundCall& call, const CppClass& owner, std::span<const CppClass> classes);

/// One of `classes`, also behind a pointer or a smart one; null if the type is no such.
const CppClass* classBehind(const CppType& type, std::span<const CppClass> classes);

} // namespace covey
