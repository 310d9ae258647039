#include "app/header_reader/common/cursors.h"

#include "core/base/text.h"

namespace covey {

std::string textOf(CXString string)
{
    const char* bytes = clang_getCString(string);
    std::string text = toValidUtf8(bytes != nullptr ? bytes : "");
    clang_disposeString(string);
    return text;
}

std::string nameOf(CXCursor cursor)
{
    return textOf(clang_getCursorSpelling(cursor));
}

std::vector<CXCursor> cursorsUnder(CXCursor parent)
{
    std::vector<CXCursor> children;
    clang_visitChildren(
        parent,
        [](CXCursor child, CXCursor, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(child);
            return CXChildVisit_Continue;
        },
        &children);
    return children;
}

std::vector<CXCursor> cursorsUnder(CXCursor parent, CXCursorKind kind)
{
    std::vector<CXCursor> children = cursorsUnder(parent);
    std::erase_if(children, [&](const CXCursor& child) { return child.kind != kind; });
    return children;
}

CXFile fileOf(CXCursor cursor)
{
    CXFile file = nullptr;
    clang_getExpansionLocation(clang_getCursorLocation(cursor), &file, nullptr, nullptr, nullptr);
    return file;
}

CXFile includedFile(CXTranslationUnit unit)
{
    struct Latest {
        unsigned line = 0;
        CXFile file = nullptr;
    } latest;
    clang_getInclusions(
        unit,
        [](CXFile file, CXSourceLocation* stack, unsigned depth, CXClientData found) {
            unsigned line = 0;
            if (depth == 1) {
                clang_getExpansionLocation(stack[0], nullptr, &line, nullptr, nullptr);
            }
            if (Latest& best = *static_cast<Latest*>(found); line > best.line) {
                best = {line, file};
            }
        },
        &latest);
    return latest.file;
}

void placeProblem(Problem& problem, CXSourceLocation place)
{
    CXFile file = nullptr;
    unsigned line = 0;
    unsigned column = 0;
    clang_getExpansionLocation(place, &file, &line, &column, nullptr);
    problem.file = textOf(clang_getFileName(file));
    problem.line = static_cast<int>(line);
    problem.column = static_cast<int>(column);
}

} // namespace covey
