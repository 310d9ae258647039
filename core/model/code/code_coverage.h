#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace covey {

/// A line that holds code. Lines count from 1.
struct LineCount {
    std::uint32_t line = 0;
    std::uint64_t count = 0;

    bool operator==(const LineCount&) const = default;
};

/// One way out of a decision.
struct BranchCount {
    std::uint32_t line = 0;
    /// Tells it from the others of its line, and orders them.
    std::uint64_t id = 0;
    std::uint64_t count = 0;
    /// The line that it leads to; 0 if that is not known.
    std::uint32_t destination = 0;

    bool operator==(const BranchCount&) const = default;
};

struct FunctionCount {
    /// With its class or namespace, and without parameters.
    std::string name;
    std::uint32_t firstLine = 0;
    std::uint32_t lastLine = 0;
    std::uint64_t count = 0;

    bool operator==(const FunctionCount&) const = default;
};

struct CodeTotals {
    std::uint64_t linesFound = 0;
    std::uint64_t linesHit = 0;
    std::uint64_t branchesFound = 0;
    std::uint64_t branchesHit = 0;

    CodeTotals& operator+=(const CodeTotals& more);
    bool operator==(const CodeTotals&) const = default;
};

/// How two counts of one thing merge: those of separate runs add up, and of two readings of one run the greater holds.
enum class Combine : std::uint8_t { Sum, Greatest };

/// Each list is in the order of the lines, and names nothing twice.
struct FileCoverage {
    /// Absolute; relative only if the report that named it did not say from where.
    std::string path;
    std::vector<FunctionCount> functions;
    std::vector<LineCount> lines;
    std::vector<BranchCount> branches;

    /// Sorts the lists and merges their duplicates. A function with no last line ends before the next.
    void settle(Combine combine = Combine::Sum);
    void merge(const FileCoverage& other, Combine combine);
    CodeTotals totals(std::uint32_t firstLine = 0, std::uint32_t lastLine = UINT32_MAX) const;
    /// The innermost; null outside them all.
    const FunctionCount* functionAt(std::uint32_t line) const;
    bool operator==(const FileCoverage&) const = default;
};

/// Which of the source ran, and how often.
struct CodeCoverage {
    /// By path.
    std::vector<FileCoverage> files;

    const FileCoverage* find(std::string_view path) const;
    void merge(FileCoverage file, Combine combine);
    void merge(const CodeCoverage& other, Combine combine);
    CodeTotals totals() const;
    bool operator==(const CodeCoverage&) const = default;
};

/// Histories hold this form. Unpacking gives nothing for bytes that are damaged.
std::string packCoverage(const CodeCoverage& coverage);
std::optional<CodeCoverage> unpackCoverage(std::string_view bytes);

} // namespace covey
