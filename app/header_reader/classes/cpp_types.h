#pragma once

#include "app/header_reader/classes/cpp_class.h"

#include <clang-c/Index.h>

namespace covey {

CppType cppTypeOf(CXType type);
std::vector<CXCursor> fieldsOf(CXType record);
/// By its tokens: an instance's default is not instantiated until it is used, so it has no cursor.
bool hasDefault(CXCursor parameter);
std::vector<CXCursor> parametersOf(CXCursor function);
CppParameter parameterOf(CXCursor cursor);

} // namespace covey
