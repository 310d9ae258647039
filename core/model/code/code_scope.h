#pragma once

#include "core/model/code/code_coverage.h"

namespace covey {

enum class CodeUnit : std::uint8_t { Lines, Branches };

/// Whether the paths are equal, or one ends with the other, as `/a/src/b.c` does with `src/b.c`.
bool isSameSource(std::string_view first, std::string_view second);

/// A part of the source: a folder, a file, or the functions of a name in a file.
struct CodeScope {
    /// Empty: everything.
    std::string file;
    std::string function;
    /// If `file` names something from this folder, it names nothing else. Otherwise it is the end of a path.
    std::string folder;

    /// "FILE" or "FILE:FUNCTION". A function's class or namespace may be left out.
    static CodeScope parse(std::string_view text, std::string folder = {});
    /// The indices of those of `paths` that it names.
    std::vector<std::size_t> pick(const std::vector<std::string_view>& paths) const;
    /// The lines and branches within it. No files, if it names nothing that was measured.
    CodeCoverage of(const CodeCoverage& coverage) const;
};

/// A line or a branch, placed within its function, so that it stays the same point when the function moves.
struct CodePoint {
    std::string file;
    /// Empty outside functions.
    std::string function;
    std::uint32_t line = 0;
    /// Lines from the start of its function, or else of the file.
    std::uint32_t offset = 0;
    /// Among the branches of its line, from 1; 0 for the line itself.
    std::uint32_t branch = 0;

    /// "stack.c:push+4", and for a branch "stack.c:push+4#2". Points with the same key are the same point.
    std::string key() const;
    bool operator==(const CodePoint& other) const;
};

enum class Reached : std::uint8_t { Yes, No };

/// The points that were reached, or those that never were, in the order of the source.
std::vector<CodePoint> pointsOf(const CodeCoverage& coverage, CodeUnit unit, Reached reached);
/// False too if the coverage knows no such point.
bool covers(const CodeCoverage& coverage, const CodePoint& point);

} // namespace covey
