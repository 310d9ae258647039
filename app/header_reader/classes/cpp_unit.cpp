#include "app/header_reader/classes/cpp_unit.h"

#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

constexpr const char* questionFile = "/covey-questions.cpp";
constexpr unsigned includeLines = 4;

std::optional<unsigned> questionLineOf(CXSourceLocation place)
{
    CXFile file = nullptr;
    unsigned line = 0;
    clang_getExpansionLocation(place, &file, &line, nullptr, nullptr);
    return file != nullptr && textOf(clang_getFileName(file)) == questionFile ? std::optional(line) : std::nullopt;
}

} // namespace

CppUnit::CppUnit(const HeaderRequest& request, std::vector<std::string> moreFlags)
    : m_includes(fmt::format("#include <covey/calls.hpp>\n#include <algorithm>\n#include <memory>\n"
                             "#include \"{}\"\n",
                             request.header))
    , m_flags(std::move(moreFlags))
    , m_index(clang_createIndex(0, 0), clang_disposeIndex)
    , m_unit(nullptr, clang_disposeTranslationUnit)
{
    m_flags.insert(m_flags.begin(), {"-std=gnu++17", "-fparse-all-comments"});
    m_flags.insert(m_flags.end(), request.flags.begin(), request.flags.end());
    // Most questions may fail, and each failure has to be traced to its line.
    m_flags.insert(m_flags.end(), {"-w", "-ferror-limit=0", "-ftemplate-backtrace-limit=0", "-fno-spell-checking"});
}

Result<> CppUnit::parse(const std::vector<std::string>& lines)
{
    const std::string source = m_includes + join(lines, "\n") + "\n";
    CXUnsavedFile file{questionFile, source.data(), source.size()};
    if (m_unit) {
        if (clang_reparseTranslationUnit(m_unit.get(), 1, &file, 0) != 0) {
            m_unit.reset();
        }
    } else {
        std::vector<const char*> arguments;
        std::ranges::transform(m_flags, std::back_inserter(arguments), &std::string::c_str);
        m_unit.reset(clang_parseTranslationUnit(
            m_index.get(), questionFile, arguments.data(), static_cast<int>(arguments.size()), &file, 1,
            CXTranslationUnit_PrecompiledPreamble | CXTranslationUnit_CreatePreambleOnFirstParse));
    }
    return m_unit ? Result<>() : fail(message("the compiler refuses its flags"));
}

std::vector<CXCursor> CppUnit::headerDeclarations() const
{
    CXFile own = includedFile(m_unit.get());
    std::vector<CXCursor> found = cursorsUnder(clang_getTranslationUnitCursor(m_unit.get()));
    std::erase_if(found, [&](const CXCursor& cursor) { return clang_File_isEqual(fileOf(cursor), own) == 0; });
    for (std::size_t index = 0; index < found.size(); ++index) {
        const CXCursor cursor = found[index];
        const bool isBlock = cursor.kind == CXCursor_UnexposedDecl || cursor.kind == CXCursor_LinkageSpec;
        if (isBlock
            || (cursor.kind == CXCursor_Namespace
                && !isOneOf(nameOf(cursor), {"", "detail", "details", "internal", "impl", "std"}))) {
            std::ranges::copy(cursorsUnder(cursor), std::back_inserter(found));
        }
    }
    return found;
}

std::map<std::string, CXCursor> CppUnit::declarations() const
{
    std::map<std::string, CXCursor> found;
    std::vector<CXCursor> left = cursorsUnder(clang_getTranslationUnitCursor(m_unit.get()));
    while (!left.empty()) {
        const CXCursor cursor = left.back();
        left.pop_back();
        if (clang_Location_isFromMainFile(clang_getCursorLocation(cursor)) == 0
            || clang_isInvalidDeclaration(cursor) != 0) {
            continue;
        }
        if (cursor.kind == CXCursor_Namespace) {
            std::ranges::copy(cursorsUnder(cursor), std::back_inserter(left));
        } else {
            found.emplace(nameOf(cursor), cursor);
        }
    }
    return found;
}

std::vector<CppUnit::Error> CppUnit::errors() const
{
    using Diagnostic = std::unique_ptr<void, void (*)(void*)>;
    std::vector<Error> found;
    for (unsigned index = 0; index < clang_getNumDiagnostics(m_unit.get()); ++index) {
        const Diagnostic diagnostic(clang_getDiagnostic(m_unit.get(), index), clang_disposeDiagnostic);
        if (clang_getDiagnosticSeverity(diagnostic.get()) < CXDiagnostic_Error) {
            continue;
        }
        const CXSourceLocation place = clang_getDiagnosticLocation(diagnostic.get());
        Error& error = found.emplace_back();
        error.problem.message = message("%1", textOf(clang_getDiagnosticSpelling(diagnostic.get())));
        unsigned asked = questionLineOf(place).value_or(0);
        if (asked == 0) {
            placeProblem(error.problem, place);
        }
        CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic.get());
        for (unsigned number = 0; number < clang_getNumDiagnosticsInSet(notes); ++number) {
            CXDiagnostic note = clang_getDiagnosticInSet(notes, number);
            const CXSourceLocation noted = clang_getDiagnosticLocation(note);
            // A bracket that the header leaves open is missed only in our lines.
            if (textOf(clang_getDiagnosticSpelling(note)).starts_with("to match") && !questionLineOf(noted)) {
                placeProblem(error.problem, noted);
                asked = 0;
            } else if (asked <= includeLines) {
                asked = questionLineOf(noted).value_or(0);
            }
        }
        if (asked > includeLines) {
            error.line = asked - includeLines - 1;
        }
    }
    return found;
}

std::map<std::size_t, std::string> CppUnit::errorsByLine() const
{
    std::map<std::size_t, std::string> byLine;
    for (const Error& error : errors()) {
        if (error.line) {
            byLine.try_emplace(*error.line, error.problem.message.text());
        }
    }
    return byLine;
}

Result<> CppUnit::checkHeader() const
{
    for (Error& error : errors()) {
        if (!error.line) {
            error.problem.message = error.problem.message.text().ends_with("file not found")
                ? message("%1; give its path, or its folder with -I among the compiler flags", error.problem.message)
                : message("%1; the header is read as C++17 or C++20, unless the compiler flags have a -std",
                          error.problem.message);
            return fail(error.problem);
        }
    }
    return {};
}

} // namespace covey
