#pragma once

#include "app/header_reader/classes/cpp_unit.h"

namespace covey {

/// What there is to draft in a header of which no class is named.
struct HeaderContents {
    /// As C++ spells them. A template is given ints, and 8 for each number.
    std::vector<std::string> classes;
    /// Valid until the unit is parsed again.
    std::vector<CXCursor> functions;
};

Result<HeaderContents> contentsOf(CppUnit& unit);
std::string qualifiedNameOf(CXCursor declaration);

} // namespace covey
