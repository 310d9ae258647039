// libclang shows no members of a template's instance. So their names are taken from the template, and a class that
// derives from the instance names each in a using-declaration, whose overloads libclang does show, with their types.
#include "app/header_reader/classes/read_classes.h"

#include "app/header_reader/classes/cpp_types.h"
#include "app/header_reader/classes/header_contents.h"
#include "app/header_reader/classes/standard_names.h"
#include "app/header_reader/common/system_effects.h"
#include "core/base/text.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

namespace covey {
namespace {

constexpr int deepestBase = 12;

/// By the name of the question.
constexpr std::pair<const char*, const char*> typeQuestions[] = {
    {"item", "{0}::value_type"},
    {"key", "{0}::key_type"},
    {"mapped", "{0}::mapped_type"},
    {"hasher", "{0}::hasher"},
    {"iterator", "decltype(std::declval<{0}&>().end(), std::declval<{0}&>().begin())"},
    {"const_iterator", "decltype(std::declval<const {0}&>().begin())"},
    {"distance", "decltype(std::declval<{0}&>().end() - std::declval<{0}&>().begin())"},
};

/// "map" for "std::map<int, int>".
std::string shortNameOf(std::string_view spelling)
{
    std::string name;
    bool goesOn = false;
    for (int depth = 0; const char character : spelling) {
        depth += static_cast<int>(character == '<') - static_cast<int>(character == '>');
        if (depth == 0 && isWordCharacter(character)) {
            name.resize(goesOn ? name.size() : 0);
            name += character;
        }
        goesOn = isWordCharacter(character);
    }
    return name;
}

/// The declaration that lists the members: for an instance, that of its template.
CXCursor bodyOf(CXCursor declaration)
{
    const auto hasMembers = [](CXCursor cursor) {
        return std::ranges::any_of(cursorsUnder(cursor), [](const CXCursor& child) {
            return clang_isDeclaration(child.kind) != 0 || child.kind == CXCursor_CXXBaseSpecifier;
        });
    };
    const CXCursor defined = clang_getCursorDefinition(declaration);
    const CXCursor pattern = clang_getSpecializedCursorTemplate(declaration);
    return hasMembers(defined) || clang_Cursor_isNull(pattern) != 0 ? defined : bodyOf(pattern);
}

void collectNames(CXCursor declaration, int depth, std::vector<std::string>& names)
{
    for (const CXCursor& child : cursorsUnder(bodyOf(declaration))) {
        if (clang_getCXXAccessSpecifier(child) != CX_CXXPublic) {
            continue;
        }
        const bool isMethodTemplate
            = child.kind == CXCursor_FunctionTemplate && clang_getTemplateCursorKind(child) == CXCursor_CXXMethod;
        if (child.kind == CXCursor_CXXBaseSpecifier && depth < deepestBase) {
            collectNames(clang_getTypeDeclaration(clang_getCanonicalType(clang_getCursorType(child))), depth + 1,
                         names);
        } else if (isMethodTemplate || child.kind == CXCursor_CXXMethod || child.kind == CXCursor_FieldDecl
                   || child.kind == CXCursor_UsingDeclaration) {
            if (std::string name = nameOf(child); std::ranges::count(names, name) == 0) {
                names.push_back(std::move(name));
            }
        }
    }
}

/// With its types as the header has them, but for their scopes.
std::string signatureOf(CXCursor function)
{
    const CXCursor pattern = clang_getSpecializedCursorTemplate(function);
    std::vector<std::string> written;
    for (const CXCursor& parameter : parametersOf(clang_Cursor_isNull(pattern) != 0 ? function : pattern)) {
        std::string type = textOf(clang_getTypeSpelling(clang_getCursorType(parameter)));
        RE2::GlobalReplace(&type, R"((typename )?(\w+(<([^<>]|<[^<>]*>)*>)?::)+)", "");
        written.emplace_back(trimmed(fmt::format("{} {}", type, parameterOf(parameter).name)));
    }
    return fmt::format("{}({})", nameOf(function), join(written, ", "));
}

CppMember memberOf(CXCursor cursor, EffectSearch& search, bool hasLibrary)
{
    CppMember member{.name = nameOf(cursor),
                     .summary = textOf(clang_Cursor_getBriefCommentText(cursor)),
                     .isConst = clang_CXXMethod_isConst(cursor) != 0,
                     .isTemplate = cursor.kind == CXCursor_FunctionTemplate,
                     .isDeprecated = clang_getCursorAvailability(cursor) == CXAvailability_Deprecated};
    if (cursor.kind == CXCursor_FieldDecl) {
        member.sort = CppMember::Sort::Field;
        member.result = cppTypeOf(clang_getCursorType(cursor));
        member.signature = fmt::format("{} {}", member.result.decayed, member.name);
        return member;
    }
    if ((member.isTemplate ? clang_getTemplateCursorKind(cursor) : cursor.kind) == CXCursor_Constructor) {
        member.sort = CppMember::Sort::Constructor;
    } else if (clang_CXXMethod_isStatic(cursor) != 0 || cursor.kind == CXCursor_FunctionDecl) {
        member.sort = CppMember::Sort::Static;
    }
    std::ranges::transform(parametersOf(cursor), std::back_inserter(member.parameters), parameterOf);
    member.signature = signatureOf(cursor);
    member.result = cppTypeOf(clang_getCursorResultType(cursor));
    // Only a class that is no template is sure to show all the bodies that it has.
    member.needsLinking = !member.isTemplate && clang_Cursor_isNull(clang_getCursorDefinition(cursor)) != 0
        && clang_Cursor_isNull(clang_getSpecializedCursorTemplate(cursor)) != 0
        && clang_Cursor_isFunctionInlined(cursor) == 0 && clang_CXXMethod_isPureVirtual(cursor) == 0
        && search.codeOf(cursor) == nullptr && !(hasLibrary && clang_CXXMethod_isVirtual(cursor) != 0);
    member.effect = effectOf(member.sort == CppMember::Sort::Constructor ? "" : member.name, search.callsOf(cursor));
    return member;
}

/// The members that a class's using-declarations name.
std::vector<CppMember> membersNamedIn(CXCursor derived, EffectSearch& search, bool hasLibrary)
{
    std::vector<CppMember> members;
    for (const CXCursor& child : cursorsUnder(derived)) {
        const CXCursor overloads = clang_getCursorReferenced(child);
        std::vector<CXCursor> cursors;
        for (unsigned index = 0;
             child.kind == CXCursor_UsingDeclaration && index < clang_getNumOverloadedDecls(overloads); ++index) {
            cursors.push_back(clang_getOverloadedDecl(overloads, index));
        }
        // In the header's order, but with templates after the members that say what they take.
        std::ranges::stable_sort(cursors, {}, [](const CXCursor& cursor) {
            unsigned offset = 0;
            clang_getExpansionLocation(clang_getCursorLocation(cursor), nullptr, nullptr, nullptr, &offset);
            return std::pair(cursor.kind == CXCursor_FunctionTemplate, offset);
        });
        for (const CXCursor& cursor : cursors) {
            const bool isMember = cursor.kind == CXCursor_CXXMethod || cursor.kind == CXCursor_FunctionTemplate
                || cursor.kind == CXCursor_Constructor || cursor.kind == CXCursor_FieldDecl;
            if (isMember && clang_getCXXAccessSpecifier(cursor) == CX_CXXPublic
                && clang_getCursorAvailability(cursor) != CXAvailability_NotAvailable) {
                members.push_back(memberOf(cursor, search, hasLibrary));
            }
        }
    }
    return members;
}

Result<std::vector<CppClass>> namedClasses(const std::vector<std::string>& spellings)
{
    std::vector<CppClass> classes;
    for (const std::string& spelling : spellings) {
        if (!RE2::FullMatch(spelling, R"( *(::)?[A-Za-z_][\w:<>, *&()\[\]+-]*)")) {
            return fail(message("'%1' is not the name of a class", spelling));
        }
        std::string name = shortNameOf(spelling);
        for (int number = 2; std::ranges::count(classes, name, &CppClass::name) > 0; ++number) {
            name = fmt::format("{}_{}", shortNameOf(spelling), number);
        }
        classes.push_back({spelling, name});
    }
    return classes;
}

void readTypes(const std::map<std::string, CXCursor>& answers, CppClass& read)
{
    const auto typeFor = [&](const char* question) -> std::optional<CppType> {
        const auto answer = answers.find(fmt::format("{}_{}", aliasOf(read), question));
        return answer != answers.end() ? std::optional(cppTypeOf(clang_getTypedefDeclUnderlyingType(answer->second)))
                                       : std::nullopt;
    };
    read.item = typeFor("item");
    read.key = typeFor("key");
    read.mapped = typeFor("mapped");
    read.hasHasher = typeFor("hasher").has_value();
    read.hasRandomAccess = typeFor("distance").has_value();
    for (const char* question : {"iterator", "const_iterator"}) {
        if (const std::optional<CppType> iterator = typeFor(question)) {
            read.iterators.push_back(iterator->decayed);
        }
    }
}

} // namespace

std::string aliasOf(const CppClass& bound)
{
    return "Bound_" + bound.name;
}

std::string aliasDeclarationOf(const CppClass& bound)
{
    return bound.isFreeFunctions() ? "" : fmt::format("using {} = {};", aliasOf(bound), bound.spelling);
}

Result<std::vector<CppClass>> readClasses(CppUnit& unit, const HeaderRequest& request)
{
    EffectSearch search(request.library);
    const bool hasLibrary = request.library != nullptr;
    const Result<HeaderContents> contents
        = request.classes.empty() ? contentsOf(unit) : HeaderContents{request.classes};
    if (!contents) {
        return fail(contents.error());
    }
    CppClass functions;
    for (const CXCursor& function : contents->functions) {
        functions.members.emplace_back(memberOf(function, search, hasLibrary)).qualifiedName
            = qualifiedNameOf(function);
    }
    Result<std::vector<CppClass>> classes = namedClasses(contents->classes);
    if (!classes) {
        return classes;
    }
    std::vector<std::string> aliases;
    std::vector<std::string> questions;
    for (const CppClass& one : *classes) {
        aliases.push_back(fmt::format("{} static_assert(sizeof({}) > 0);", aliasDeclarationOf(one), aliasOf(one)));
        for (const auto& [name, type] : typeQuestions) {
            questions.push_back(
                fmt::format("using {}_{} = {};", aliasOf(one), name, fmt::format(fmt::runtime(type), aliasOf(one))));
        }
    }
    questions.insert(questions.begin(), aliases.begin(), aliases.end());
    if (const Result<> read = unit.parse(questions).and_then([&] { return unit.checkHeader(); }); !read) {
        return fail(read.error());
    }
    if (const auto errors = unit.errorsByLine(); !errors.empty() && errors.begin()->first < classes->size()) {
        return fail(message("the header has no class '%1': %2", (*classes)[errors.begin()->first].spelling,
                            errors.begin()->second));
    }
    const std::map<std::string, CXCursor> answers = unit.declarations();
    questions = aliases;
    for (CppClass& one : *classes) {
        const CXType type = clang_getCanonicalType(clang_getTypedefDeclUnderlyingType(answers.at(aliasOf(one))));
        if (type.kind != CXType_Record) {
            return fail(message("'%1' is not the name of a class", one.spelling));
        }
        one.type = cppTypeOf(type);
        one.isAbstract = clang_CXXRecord_isAbstract(clang_getTypeDeclaration(type)) != 0;
        one.holdsReferences = std::ranges::any_of(fieldsOf(type), [](const CXCursor& field) {
            const CppType held = cppTypeOf(clang_getCursorType(field));
            return held.hold != CppType::Hold::Value && held.sort == CppType::Sort::Class;
        });
        readTypes(answers, one);
        std::vector<std::string> names{aliasOf(one)};
        collectNames(clang_getTypeDeclaration(type), 0, names);
        // A base that a template works out for itself hides its names.
        std::ranges::copy_if(standardNames(), std::back_inserter(names),
                             [&](const std::string& name) { return std::ranges::count(names, name) == 0; });
        questions.push_back(fmt::format("struct {0}_members : {0} {{", aliasOf(one)));
        for (const std::string& name : names) {
            questions.push_back(fmt::format("using {}::{};", aliasOf(one), name));
        }
        questions.emplace_back("};");
    }
    // So that any class can be derived from, and a private overload does not hide the others.
    CppUnit open(request, {"-fno-access-control", "-Dfinal="});
    if (const Result<> read = open.parse(questions); !read) {
        return fail(read.error());
    }
    const std::map<std::string, CXCursor> derived = open.declarations();
    for (CppClass& one : *classes) {
        if (const auto found = derived.find(aliasOf(one) + "_members"); found != derived.end()) {
            one.members = membersNamedIn(found->second, search, hasLibrary);
        }
    }
    if (!functions.members.empty()) {
        classes->push_back(std::move(functions));
    }
    return classes;
}

} // namespace covey
