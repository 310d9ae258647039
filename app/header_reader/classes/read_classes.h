#pragma once

#include "app/header_reader/classes/cpp_class.h"
#include "app/header_reader/classes/cpp_unit.h"

namespace covey {

/// With their public members, those of their bases too. If the request names none: the header's own, and its functions.
Result<std::vector<CppClass>> readClasses(CppUnit& unit, const HeaderRequest& request);

/// What the binding calls the class. It is no name of the user's.
std::string aliasOf(const CppClass& bound);
std::string aliasDeclarationOf(const CppClass& bound);

} // namespace covey
