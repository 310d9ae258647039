#pragma once

#include "core/base/problem.h"

#include <clang-c/Index.h>

namespace covey {

/// Disposes of the string.
std::string textOf(CXString string);
std::string nameOf(CXCursor cursor);
std::vector<CXCursor> cursorsUnder(CXCursor parent);
std::vector<CXCursor> cursorsUnder(CXCursor parent, CXCursorKind kind);

/// Without those that only mark the ends of the range, or stand for no value, unless there are no others.
std::vector<std::int64_t> enumeratorsOf(CXCursor declaration);

CXFile fileOf(CXCursor cursor);
/// The last one that the unit's main file includes.
CXFile includedFile(CXTranslationUnit unit);
void placeProblem(Problem& problem, CXSourceLocation place);

} // namespace covey
