#include "app/header_reader/classes/cpp_types.h"

#include "app/header_reader/common/cursors.h"
#include "app/header_reader/common/names.h"
#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

/// As in a vector of optional structs.
constexpr int deepestForm = 3;
constexpr std::size_t mostParts = 8;

CppType typeAtDepth(CXType type, int depth);

std::string withoutConst(CXType type)
{
    std::string name = textOf(clang_getTypeSpelling(type));
    if (clang_isConstQualifiedType(type) != 0) {
        name = name.ends_with("const") ? name.substr(0, name.size() - 5) : name.substr(name.starts_with("const ") * 6);
    }
    return name;
}

CppType::Sort sortOf(CXType type)
{
    using Sort = CppType::Sort;
    switch (type.kind) {
    case CXType_Void: return Sort::Void;
    case CXType_Bool: return Sort::Bool;
    case CXType_Char_S:
    case CXType_Char_U: return Sort::Char;
    case CXType_UChar:
    case CXType_UShort:
    case CXType_UInt:
    case CXType_ULong:
    case CXType_ULongLong:
    case CXType_SChar:
    case CXType_Short:
    case CXType_Int:
    case CXType_Long:
    case CXType_LongLong: return Sort::Int;
    case CXType_Float:
    case CXType_Double:
    case CXType_LongDouble: return Sort::Float;
    case CXType_Enum: return Sort::Enum;
    case CXType_Record: return Sort::Class;
    case CXType_Dependent:
    case CXType_Unexposed: return Sort::Dependent;
    default: return Sort::Other;
    }
}

bool isCallable(CXCursor member)
{
    return clang_getCXXAccessSpecifier(member) == CX_CXXPublic
        && clang_getCursorAvailability(member) != CXAvailability_NotAvailable;
}

/// Those that cannot be left out.
std::vector<CppParameter> requiredOf(CXCursor function)
{
    std::vector<CppParameter> required;
    for (const CXCursor& parameter : parametersOf(function)) {
        if (!hasDefault(parameter)) {
            required.push_back({nameOf(parameter), typeAtDepth(clang_getCursorType(parameter), deepestForm)});
        }
    }
    return required;
}

bool areScalars(const std::vector<CppParameter>& parts)
{
    return !parts.empty() && parts.size() <= mostParts && std::ranges::all_of(parts, [](const CppParameter& part) {
        return part.type.isScalar() && !part.type.isPointer()
            && (part.type.sort != CppType::Sort::Enum || !part.type.enumerators.empty());
    });
}

void findForm(CXType type, int depth, CppType& read)
{
    using Form = CppType::Form;
    if (read.name.starts_with("std::")) {
        read.form = read.templateName == "std::function" ? Form::Callback : Form::Opaque;
        read.form = read.name.ends_with("filesystem::path") ? Form::Path : read.form;
        return;
    }
    const CXCursor declaration = clang_getCursorDefinition(clang_getTypeDeclaration(type));
    std::vector<CppParameter> fields;
    bool areAllPublic = cursorsUnder(declaration, CXCursor_CXXBaseSpecifier).empty();
    for (const CXCursor& field : fieldsOf(type)) {
        areAllPublic &= isCallable(field);
        fields.push_back(
            {isCallable(field) ? nameOf(field) : "", typeAtDepth(clang_getCursorType(field), depth + deepestForm)});
    }
    read.isView = std::ranges::any_of(fields, [](const CppParameter& field) { return field.type.isPointer(); })
        && cursorsUnder(declaration, CXCursor_Destructor).empty() && read.templateName.empty()
        && cursorsUnder(declaration, CXCursor_CXXBaseSpecifier).empty()
        && std::ranges::none_of(fields, [](const CppParameter& field) {
                      return field.type.sort == CppType::Sort::Class && !field.type.isPointer();
                  });
    std::vector<std::vector<CppParameter>> constructors;
    for (const CXCursor& constructor : cursorsUnder(declaration, CXCursor_Constructor)) {
        if (isCallable(constructor)) {
            constructors.push_back(requiredOf(constructor));
        }
    }
    const bool hasDefaults = clang_Cursor_isNull(declaration) == 0 && clang_CXXRecord_isAbstract(declaration) == 0
        && (cursorsUnder(declaration, CXCursor_Constructor).empty()
            || std::ranges::any_of(constructors, &std::vector<CppParameter>::empty));
    const auto observerAmong = [&](std::initializer_list<std::string_view> names) -> std::string {
        for (const CXCursor& method : cursorsUnder(declaration, CXCursor_CXXMethod)) {
            if (isCallable(method) && isOneOf(nameOf(method), names) && parametersOf(method).empty()) {
                return nameOf(method);
            }
        }
        return "";
    };
    const auto takesText = [](const std::vector<CppParameter>& one) {
        return one.size() == 1
            && (one[0].type.isText() || (one[0].type.sort == CppType::Sort::Char && one[0].type.isPointer()));
    };
    const auto constructed = std::ranges::find_if(constructors, areScalars);
    if (const std::string ok = observerAmong({"ok", "isOk", "IsOk", "is_ok"});
        !ok.empty() && hasWord(read.name.substr(read.name.rfind(':') + 1), "status|error|result|outcome")) {
        read.form = Form::Status;
        read.parts = {{ok}};
    } else if (std::ranges::any_of(constructors, takesText) && !observerAmong({"data"}).empty()
               && !observerAmong({"size"}).empty()) {
        read.form = Form::Text;
    } else if (hasDefaults && areAllPublic && areScalars(fields)
               && !hasWord(read.name.substr(read.name.rfind(':') + 1),
                           "options?|opts|config|configuration|settings|policy")) {
        read.form = Form::Fields;
        read.parts = std::move(fields);
    } else if (constructed != constructors.end() && !(hasDefaults && areAllPublic)) {
        read.form = Form::Constructed;
        read.parts = *constructed;
    } else if (hasDefaults && (areAllPublic || !read.isView)) {
        read.form = Form::Options;
        std::ranges::copy_if(fields, std::back_inserter(read.parts), [](const CppParameter& field) {
            return field.type.sort == CppType::Sort::Bool && hasWord(field.name, "create");
        });
    }
}

CppType typeAtDepth(CXType type, int depth)
{
    CppType read;
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_LValueReference || type.kind == CXType_RValueReference) {
        read.hold = type.kind == CXType_LValueReference ? CppType::Hold::Reference : CppType::Hold::Rvalue;
        type = clang_getPointeeType(type);
    }
    read.decayed = withoutConst(type);
    for (int stars = 0; stars < 2 && type.kind == CXType_Pointer; ++stars) {
        read.hold = stars == 0 ? CppType::Hold::Pointer : CppType::Hold::PointerToPointer;
        type = clang_getPointeeType(type);
    }
    read.sort = sortOf(type);
    read.name = withoutConst(type);
    read.isConst = clang_isConstQualifiedType(type) != 0;
    read.isUnsigned = type.kind >= CXType_UChar && type.kind <= CXType_ULongLong;
    if (type.kind == CXType_Enum) {
        read.enumerators = enumeratorsOf(clang_getTypeDeclaration(type));
    }
    for (int index = 0; index < clang_Type_getNumTemplateArguments(type); ++index) {
        read.templateName = read.name.substr(0, read.name.find('<'));
        if (const CXType argument = clang_Type_getTemplateArgumentAsType(type, index);
            argument.kind != CXType_Invalid) {
            read.arguments.push_back(typeAtDepth(argument, depth + 1));
        }
    }
    if (isOneOf(read.name, {"std::basic_string<char>", "std::string"})) {
        read.sort = CppType::Sort::Text;
        read.name = "std::string";
    } else if (isOneOf(read.name, {"std::basic_string_view<char>", "std::string_view"})) {
        read.sort = CppType::Sort::TextView;
    } else if (type.kind == CXType_Record && depth < deepestForm) {
        findForm(type, depth, read);
    }
    return read;
}

} // namespace

CppType cppTypeOf(CXType type)
{
    return typeAtDepth(type, 0);
}

std::vector<CXCursor> fieldsOf(CXType record)
{
    std::vector<CXCursor> fields;
    clang_Type_visitFields(
        record,
        [](CXCursor field, CXClientData list) {
            static_cast<std::vector<CXCursor>*>(list)->push_back(field);
            return CXVisit_Continue;
        },
        &fields);
    return fields;
}

bool hasDefault(CXCursor parameter)
{
    CXTranslationUnit unit = clang_Cursor_getTranslationUnit(parameter);
    const auto inFile = [&](CXSourceLocation place) {
        CXFile file = nullptr;
        unsigned offset = 0;
        clang_getExpansionLocation(place, &file, nullptr, nullptr, &offset);
        return clang_getLocationForOffset(unit, file, offset);
    };
    const CXSourceRange extent = clang_getCursorExtent(parameter);
    CXToken* tokens = nullptr;
    unsigned count = 0;
    clang_tokenize(unit, clang_getRange(inFile(clang_getRangeStart(extent)), inFile(clang_getRangeEnd(extent))),
                   &tokens, &count);
    const bool found = std::any_of(tokens, tokens + count, [&](const CXToken& token) {
        return textOf(clang_getTokenSpelling(unit, token)) == "=";
    });
    clang_disposeTokens(unit, tokens, count);
    return found;
}

CppParameter parameterOf(CXCursor cursor)
{
    CppParameter parameter{nameOf(cursor), cppTypeOf(clang_getCursorType(cursor))};
    parameter.name.erase(0, parameter.name.find_first_not_of('_'));
    parameter.isPack = textOf(clang_getTypeSpelling(clang_getCursorType(cursor))).ends_with("...");
    parameter.hasDefault = hasDefault(cursor);
    return parameter;
}

std::vector<CXCursor> parametersOf(CXCursor function)
{
    std::vector<CXCursor> parameters;
    if (function.kind == CXCursor_FunctionTemplate) {
        std::ranges::copy_if(cursorsUnder(function), std::back_inserter(parameters),
                             [](const CXCursor& child) { return child.kind == CXCursor_ParmDecl; });
    }
    for (int index = 0; index < clang_Cursor_getNumArguments(function); ++index) {
        parameters.push_back(clang_Cursor_getArgument(function, index));
    }
    return parameters;
}

} // namespace covey
