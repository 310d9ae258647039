#include "app/header_reader/c_api.h"

#include "app/header_reader/c_effects.h"
#include "app/header_reader/c_layout.h"
#include "app/header_reader/common/cursors.h"
#include "core/base/text.h"

#include <clang-c/Index.h>
#include <dlfcn.h>
#include <link.h>
#include <re2/re2.h>

#include <algorithm>

#include <memory>
#include <set>

namespace covey {
namespace {

std::string unqualifiedName(CXType type)
{
    std::string name = textOf(clang_getTypeSpelling(type));
    for (const std::string_view word : {"const ", "volatile ", "struct ", "union "}) {
        name.erase(0, name.starts_with(word) ? word.size() : 0);
    }
    return name;
}

HeaderType describe(CXType written, bool withDefinition = true);

std::string bodyOf(CXType record);

/// Pointers become `void*`, so no other type is needed. A field that cannot be said has no declaration.
LaidField fieldOf(CXCursor field)
{
    CXType type = clang_getCanonicalType(clang_getCursorType(field));
    LaidField laid{.offset = clang_Cursor_getOffsetOfField(field) / 8, .size = clang_Type_getSizeOf(type)};
    std::string extents;
    for (; type.kind == CXType_ConstantArray; type = clang_getCanonicalType(clang_getArrayElementType(type))) {
        extents.append("[").append(std::to_string(clang_getArraySize(type))).append("]");
    }
    const HeaderType plain = describe(type, false);
    std::string spelling = plain.base == HeaderType::Base::Unsupported ? "" : plain.name;
    laid.alignment = plain.bytes;
    if (plain.pointers > 0) {
        spelling = "void*";
        laid.alignment = sizeof(void*);
    } else if (plain.base == HeaderType::Base::Record) {
        spelling = bodyOf(type);
        laid.alignment = clang_Type_getAlignOf(type);
    }
    if (!spelling.empty() && clang_Cursor_isBitField(field) == 0) {
        const std::string name = nameOf(field);
        laid.declaration
            = spelling + (!name.empty() && std::ranges::all_of(name, isWordCharacter) ? " " + name : "") + extents;
    }
    return laid;
}

/// Empty if its size is not known, as when it ends in an array of no fixed length.
std::string bodyOf(CXType record)
{
    RecordLayout layout{.isUnion = clang_getTypeDeclaration(record).kind == CXCursor_UnionDecl,
                        .size = clang_Type_getSizeOf(record),
                        .alignment = clang_Type_getAlignOf(record)};
    clang_Type_visitFields(
        record,
        [](CXCursor field, CXClientData fields) {
            static_cast<std::vector<LaidField>*>(fields)->push_back(fieldOf(field));
            return CXVisit_Continue;
        },
        &layout.fields);
    const bool isOpen = std::ranges::any_of(layout.fields, [](const LaidField& field) { return field.size <= 0; });
    return layout.size <= 0 || isOpen ? "" : recordText(std::move(layout));
}

bool isArray(CXType type)
{
    return type.kind == CXType_ConstantArray || type.kind == CXType_IncompleteArray
        || type.kind == CXType_VariableArray;
}

void noteAlias(CXType written, HeaderType& described)
{
    const CXType type = described.pointers == 2 ? clang_getPointeeType(written) : written;
    // A typedef is spelled without its star.
    if (const std::string name = unqualifiedName(type);
        clang_getCanonicalType(type).kind == CXType_Pointer && std::ranges::all_of(name, isWordCharacter)) {
        described.alias = name;
        described.isAliasConst = clang_isConstQualifiedType(type) != 0;
    }
}

HeaderType describe(CXType written, bool withDefinition)
{
    HeaderType described;
    CXType type = clang_getCanonicalType(written);
    for (bool isOutermost = true; type.kind == CXType_Pointer || isArray(type); isOutermost = false) {
        described.isConst = isArray(type) && (described.isConst || clang_isConstQualifiedType(type) != 0);
        if (isOutermost || !isArray(type)) {
            ++described.pointers;
            described.count = isOutermost && type.kind == CXType_ConstantArray ? clang_getArraySize(type) : 0;
        } else if (type.kind == CXType_ConstantArray && described.count > 0) {
            described.count *= clang_getArraySize(type);
        } else {
            // Rows of which there may be any number.
            return {.name = textOf(clang_getTypeSpelling(written))};
        }
        type = isArray(type) ? clang_getArrayElementType(type) : clang_getPointeeType(type);
    }
    described.isConst = described.isConst || clang_isConstQualifiedType(type) != 0;
    if (type.kind == CXType_Enum) {
        const CXCursor declaration = clang_getTypeDeclaration(type);
        described.enumerators = enumeratorsOf(declaration);
        type = clang_getCanonicalType(clang_getEnumDeclIntegerType(declaration));
    }
    described.name = unqualifiedName(type);
    described.bytes = clang_Type_getSizeOf(type);
    if (!described.isConst && (type.kind == CXType_Void || (described.bytes == 1 && type.kind != CXType_Record))) {
        noteAlias(written, described);
    }
    static const RE2 ofCharacters(R"(.*([a-z]Char|[^u]_[Cc]har).*)");
    described.isCharacters = described.name == "char"
        || (described.name == "unsigned char" && RE2::FullMatch(textOf(clang_getTypeSpelling(written)), ofCharacters));
    if (type.kind == CXType_Void) {
        described.base = HeaderType::Base::Void;
    } else if (type.kind == CXType_Bool) {
        described.base = HeaderType::Base::Bool;
        described.name = "bool";
    } else if (type.kind >= CXType_Char_U && type.kind <= CXType_LongLong && described.bytes <= 8) {
        described.base = HeaderType::Base::Integer;
    } else if (type.kind == CXType_Float || type.kind == CXType_Double) {
        described.base = HeaderType::Base::Real;
    } else if (type.kind == CXType_FunctionProto || type.kind == CXType_FunctionNoProto) {
        described.base = HeaderType::Base::Function;
    } else if (type.kind == CXType_Record && described.name != "__va_list_tag") {
        described.base = HeaderType::Base::Record;
        // A struct with neither tag nor typedef of its own is known by the typedef of its pointer.
        described.name = described.name.find('(') == std::string::npos ? described.name : unqualifiedName(written);
        // A FILE has its fields in the header, but only the C library can make one.
        const std::string body = withDefinition && described.name != "_IO_FILE" ? bodyOf(type) : "";
        described.definition = body.empty() ? "" : "typedef " + body + " " + described.name + ";";
    }
    return described;
}

HeaderFunction describeFunction(CXCursor cursor)
{
    const CXType type = clang_getCursorType(cursor);
    HeaderFunction function{.name = nameOf(cursor),
                            .comment = elide(textOf(clang_Cursor_getBriefCommentText(cursor)), 160),
                            .result = describe(clang_getResultType(type)),
                            .isVariadic = type.kind == CXType_FunctionProto && clang_isFunctionTypeVariadic(type) != 0,
                            .isDeprecated = clang_getCursorAvailability(cursor) == CXAvailability_Deprecated};
    std::vector<std::string> written;
    for (int index = 0; index < clang_Cursor_getNumArguments(cursor); ++index) {
        const CXCursor parameter = clang_Cursor_getArgument(cursor, index);
        const std::string name = nameOf(parameter);
        const std::string spelling = textOf(clang_getTypeSpelling(clang_getCursorType(parameter)));
        function.parameters.push_back({name, describe(clang_getCursorType(parameter))});
        if (clang_getCursorType(parameter).kind == CXType_VariableArray) {
            const std::size_t start = spelling.find_last_of("[ ") + 1;
            function.parameters.back().type.lengthName = spelling.substr(start, spelling.size() - start - 1);
        }
        written.emplace_back(spelling).append(name.empty() || spelling.ends_with('*') ? "" : " ").append(name);
    }
    function.signature = function.name + "(" + join(written, ", ") + (function.isVariadic ? ", ..." : "") + ") -> "
        + textOf(clang_getTypeSpelling(clang_getResultType(type)));
    return function;
}

/// The loader would also find what the library's own libraries define.
bool defines(void* library, const std::string& name)
{
    Dl_info found;
    link_map* owner = nullptr;
    link_map* wanted = nullptr;
    void* symbol = dlsym(library, name.c_str());
    return symbol != nullptr && dladdr1(symbol, &found, reinterpret_cast<void**>(&owner), RTLD_DL_LINKMAP) != 0
        && dlinfo(library, RTLD_DI_LINKMAP, static_cast<void*>(&wanted)) == 0 && owner == wanted;
}

Result<> firstError(CXTranslationUnit unit)
{
    for (unsigned index = 0; index < clang_getNumDiagnostics(unit); ++index) {
        const std::unique_ptr<void, void (*)(void*)> diagnostic(clang_getDiagnostic(unit, index),
                                                                clang_disposeDiagnostic);
        if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error) {
            continue;
        }
        const CXSourceLocation place = clang_getDiagnosticLocation(diagnostic.get());
        const std::string what = textOf(clang_getDiagnosticSpelling(diagnostic.get()));
        if (clang_Location_isFromMainFile(place) != 0) {
            return fail(message("%1; give the header's path, or its folder with -I among the compiler flags", what));
        }
        Problem problem{message("%1; the header is read as C, with the -I and -D of the compiler flags", what)};
        placeProblem(problem, place);
        return fail(problem);
    }
    return {};
}

} // namespace

std::string HeaderType::spelling() const
{
    if (base == Base::Function || pointers > 2) {
        return "void*";
    }
    return (isConst && pointers > 0 && base != Base::Record ? "const " : "") + name + std::string(pointers, '*');
}

Result<std::vector<HeaderFunction>> readCApi(const HeaderRequest& request)
{
    // On a line of its own, below those on which -include puts other files.
    const std::string source = std::string(100, '\n') + "#include \"" + request.header + "\"\n";
    CXUnsavedFile stub{"/covey-header.c", source.data(), source.size()};
    std::vector<const char*> arguments = {"-fparse-all-comments", "-fno-builtin"};
    std::ranges::transform(request.flags, std::back_inserter(arguments), &std::string::c_str);
    const std::unique_ptr<void, void (*)(void*)> index(clang_createIndex(0, 0), clang_disposeIndex);
    const std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> unit(
        clang_parseTranslationUnit(index.get(), stub.Filename, arguments.data(), static_cast<int>(arguments.size()),
                                   &stub, 1, CXTranslationUnit_None),
        clang_disposeTranslationUnit);
    if (!unit) {
        return fail(message("the compiler refuses its flags"));
    }
    if (const Result<> sound = firstError(unit.get()); !sound) {
        return fail(sound.error());
    }

    CXFile own = includedFile(unit.get());
    const bool isSource = request.header.ends_with(".c");
    std::vector<HeaderFunction> functions;
    std::set<std::string> seen;
    EffectSearch search(request.library);
    for (const CXCursor& cursor : cursorsUnder(clang_getTranslationUnitCursor(unit.get()), CXCursor_FunctionDecl)) {
        const std::string name = nameOf(cursor);
        const bool isOwn = clang_File_isEqual(fileOf(cursor), own) != 0;
        const bool isStatic = clang_getCursorLinkage(cursor) == CXLinkage_Internal;
        const bool isInLibrary = request.library != nullptr && !isStatic
            && (isOwn ? dlsym(request.library, name.c_str()) != nullptr : defines(request.library, name));
        const bool hasBody = clang_Cursor_isNull(clang_getCursorDefinition(cursor)) == 0;
        const bool isPrivate = name == "main" || (isSource && !isInLibrary) || (isStatic && name.starts_with('_'));
        if ((isOwn || isInLibrary) && !isPrivate && seen.insert(name).second) {
            HeaderFunction& function = functions.emplace_back(describeFunction(cursor));
            function.isOwn = isOwn;
            if (!isInLibrary && hasBody && request.cBinding != HeaderRequest::CBinding::Never) {
                function.linkage = isStatic ? HeaderFunction::Linkage::Static : HeaderFunction::Linkage::Defined;
            } else if (isInLibrary) {
                function.linkage = HeaderFunction::Linkage::Library;
            }
            function.effect
                = function.linkage != HeaderFunction::Linkage::Missing ? systemEffectOf(function, cursor, search) : "";
        }
    }
    return functions;
}

} // namespace covey
