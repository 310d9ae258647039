#include "app/header_reader/common/cursors.h"

#include "app/header_reader/common/names.h"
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

std::vector<std::int64_t> enumeratorsOf(CXCursor declaration)
{
    const std::vector<CXCursor> all = cursorsUnder(declaration, CXCursor_EnumConstantDecl);
    std::vector<std::int64_t> values;
    for (const CXCursor& one : all) {
        const bool isAtEnd = &one == &all.front() || &one == &all.back();
        const bool isMark = &one == &all.back() ? hasWord(nameOf(one), "max|count|num|last|end|invalid|unknown")
                                                : hasWord(nameOf(one), "none|invalid|unknown", "");
        if (all.size() <= 2 || !isAtEnd || !isMark) {
            values.push_back(clang_getEnumConstantDeclValue(one));
        }
    }
    return values;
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
