#pragma once

#include "app/header_reader/common/cursors.h"
#include "app/header_reader/common/header_request.h"
#include "core/base/problem.h"

#include <clang-c/Index.h>

#include <map>
#include <memory>
#include <optional>

namespace covey {

/// Code of ours that asks the compiler about the user's header, one question a line.
class CppUnit {
public:
    CppUnit(const HeaderRequest& request, std::vector<std::string> moreFlags = {});

    /// The header is read only the first time.
    Result<> parse(const std::vector<std::string>& lines);

    /// Those of the header itself, with namespaces opened but for those that are marked as internal.
    std::vector<CXCursor> headerDeclarations() const;
    /// The declarations on those lines, by their names.
    std::map<std::string, CXCursor> declarations() const;
    /// The first error that each line has, or causes in a template, by the line's index.
    std::map<std::size_t, std::string> errorsByLine() const;
    /// The first that no line is to blame for.
    Result<> checkHeader() const;

private:
    struct Error {
        Problem problem;
        std::optional<std::size_t> line;
    };
    std::vector<Error> errors() const;

    std::string m_includes;
    std::vector<std::string> m_flags;
    std::unique_ptr<void, void (*)(void*)> m_index;
    std::unique_ptr<CXTranslationUnitImpl, void (*)(CXTranslationUnit)> m_unit;
};

} // namespace covey
