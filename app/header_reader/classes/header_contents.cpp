#include "app/header_reader/classes/header_contents.h"

#include "app/header_reader/classes/cpp_types.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"

#include <algorithm>
#include <set>

namespace covey {
namespace {

/// Each takes seconds to compile and to probe.
constexpr std::size_t mostUnnamedClasses = 8;

/// One without methods of its own is data or an exception, and crosses as that.
bool hasBehaviour(CXCursor declaration)
{
    const CppType::Form form = cppTypeOf(clang_getCursorType(declaration)).form;
    return form != CppType::Form::Status && !hasWord(nameOf(declaration), "error|exception|iterator", "")
        && std::ranges::any_of(cursorsUnder(declaration, CXCursor_CXXMethod), [](const CXCursor& method) {
               return clang_getCXXAccessSpecifier(method) == CX_CXXPublic && !nameOf(method).starts_with("operator")
                   && clang_CXXMethod_isPureVirtual(method) == 0;
           });
}

/// Empty if it has a parameter that is neither a type nor a number.
std::string plainInstanceOf(CXCursor pattern)
{
    std::vector<std::string> arguments;
    for (const CXCursor& parameter : cursorsUnder(pattern)) {
        const bool isType = parameter.kind == CXCursor_TemplateTypeParameter;
        const bool isNumber = parameter.kind == CXCursor_NonTypeTemplateParameter;
        if ((isType || isNumber) && !arguments.empty() && hasDefault(parameter)) {
            break;
        }
        if (parameter.kind == CXCursor_TemplateTemplateParameter) {
            return "";
        }
        if (isType || isNumber) {
            arguments.emplace_back(isType ? "int"
                                          : (clang_getCursorType(parameter).kind == CXType_Bool ? "false" : "8"));
        }
    }
    return qualifiedNameOf(pattern) + "<" + join(arguments, ", ") + ">";
}

} // namespace

std::string qualifiedNameOf(CXCursor declaration)
{
    std::string name = nameOf(declaration);
    for (CXCursor scope = clang_getCursorSemanticParent(declaration); clang_isDeclaration(scope.kind) != 0;
         scope = clang_getCursorSemanticParent(scope)) {
        if (!nameOf(scope).empty()) {
            name.insert(0, nameOf(scope) + "::");
        }
    }
    return name;
}

Result<HeaderContents> contentsOf(CppUnit& unit)
{
    if (const Result<> read = unit.parse({}).and_then([&] { return unit.checkHeader(); }); !read) {
        return fail(read.error());
    }
    HeaderContents contents;
    std::set<std::string> seen;
    for (const CXCursor& cursor : unit.headerDeclarations()) {
        const bool isClass = cursor.kind == CXCursor_ClassDecl || cursor.kind == CXCursor_StructDecl;
        if ((isClass || cursor.kind == CXCursor_ClassTemplate) && hasBehaviour(cursor)
            && clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)) != 0) {
            contents.classes.push_back(isClass ? qualifiedNameOf(cursor) : plainInstanceOf(cursor));
        } else if (cursor.kind == CXCursor_FunctionDecl && nameOf(cursor) != "main"
                   && !nameOf(cursor).starts_with("operator")
                   && (clang_getCursorLinkage(cursor) == CXLinkage_External
                       || clang_Cursor_isFunctionInlined(cursor) != 0)
                   && clang_Cursor_isVariadic(cursor) == 0 && seen.insert(textOf(clang_getCursorUSR(cursor))).second) {
            contents.functions.push_back(cursor);
        }
    }
    std::erase(contents.classes, "");
    if (contents.classes.size() > mostUnnamedClasses) {
        return fail(message("the header has %1 classes, and at most %2 are taken unasked; name some with --class: %3",
                            contents.classes.size(), mostUnnamedClasses, elide(join(contents.classes, "; "), 600)));
    }
    if (contents.classes.empty() && contents.functions.empty()) {
        return fail(
            message("the header itself has no class and no function; name a class that it includes with --class"));
    }
    return contents;
}

} // namespace covey
