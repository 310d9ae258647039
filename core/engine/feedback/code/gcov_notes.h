#pragma once

#include "core/base/problem.h"
#include "core/model/code/code_coverage.h"

#include <map>

namespace covey {

/// A function's flow graph, as the compiler noted it. Block 0 is the entry and block 1 the exit.
struct GcovFunction {
    struct Arc {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        /// It has a counter. The others form a spanning tree, and follow from what flows into and out of each block.
        bool counted = false;
        /// Stands for a call that does not return.
        bool fake = false;
        bool fallsThrough = false;
    };
    /// A line of a block.
    struct Place {
        /// An index into GcovNotes::files.
        std::uint32_t file = 0;
        std::uint32_t line = 0;
        std::uint32_t block = 0;
        /// The block's last line in that file, where its arcs are said to leave.
        bool closes = false;
    };
    struct Branch {
        std::uint32_t file = 0;
        std::uint32_t arc = 0;
        BranchCount about;
    };

    FunctionCount about;
    std::uint32_t file = 0;
    std::uint32_t blocks = 0;
    std::size_t counters = 0;
    std::vector<Arc> arcs;
    /// The arcs of the tree from its leaves inward, each with the block at which it is the last unknown.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> solvingOrder;
    /// By file and line.
    std::vector<Place> places;
    std::vector<Branch> branches;

    /// How often each arc was taken. No values at all stand for zeros.
    void solve(std::span<const std::int64_t> values, std::vector<std::int64_t>& taken) const;
};

/// What a `.gcno` file says of the user's own source.
struct GcovNotes {
    /// Ties it to the counters of the same compilation.
    std::uint32_t stamp = 0;
    /// Absolute; empty for a system header.
    std::vector<std::string> files;
    /// By the number that their counters name them with.
    std::map<std::uint32_t, GcovFunction> functions;
};

/// Of GCC 8 and later, or of Clang.
Result<GcovNotes> readGcovNotes(const std::string& path);

/// What a `.gcda` file holds.
struct GcovCounters {
    std::uint32_t stamp = 0;
    std::map<std::uint32_t, std::vector<std::int64_t>> byFunction;
};
Result<GcovCounters> readGcovCounters(const std::string& path);

/// 12 for the four characters with which GCC 12.2 marks its data.
int gccMajorVersion(std::uint32_t mark);

/// Gathers functions' counts by line. Those of one line, such as the instances of a template, add up.
class GcovTally {
public:
    void add(const GcovNotes& notes, const GcovFunction& function, std::span<const std::int64_t> taken);
    CodeCoverage take();

private:
    std::map<std::string, FileCoverage> m_files;
};

} // namespace covey
