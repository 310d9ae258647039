#pragma once

#include "core/features/import/benchmarks/benchmark_report.h"
#include "core/model/code/code_coverage.h"
#include "core/results/test_cycle.h"
#include "core/results/upkeep.h"

namespace covey {

struct ImportOptions {
    /// In place of what a report, or else git, says.
    std::optional<std::string> commit;
    /// Makes one cycle of all the JUnit reports, under this label.
    std::optional<std::string> cycle;
    /// What had changed for the JUnit reports.
    std::vector<std::string> changedFiles;
    /// False leaves the learning to whoever selects.
    bool learns = true;
    /// In bytes. Stopping adds nothing.
    Progress progress;
};

/// Each `testcase` element or row counts once. A flaky test has passed.
struct TestCounts {
    std::uint64_t tests = 0;
    std::uint64_t passed = 0;
    std::uint64_t failed = 0;
    std::uint64_t errors = 0;
    std::uint64_t skipped = 0;
    /// Those whose time is not known, and the sum of the others'.
    std::uint64_t untimed = 0;
    double seconds = 0;

    void add(TestVerdict verdict, double time);
    void add(const TestCounts& other);
};

/// One of the three parts is there.
struct ImportedFile {
    std::string path;
    /// "junit", "csv", "lcov", "cobertura", "jacoco", or a BenchmarkReport's.
    std::string kind;
    std::optional<TestCounts> tests;
    std::optional<CodeTotals> coverage;
    std::optional<BenchmarkReport> benchmarks;
    bool wasImported = false;
};

struct Import {
    std::vector<ImportedFile> files;
    /// The tests that were named.
    std::uint64_t distinctTests = 0;
    std::uint64_t addedCycles = 0;
    /// Results, benchmarks and coverage reports.
    std::uint64_t added = 0;
};

/// Adds all of the files, or none. Their contents tell their kinds, and a file counts once. A folder stands for the
/// JUnit reports in and below it, and "-" for standard input.
Result<Import> importReports(const std::string& historyPath, std::span<const std::string> paths,
                             const ImportOptions& options = {});

} // namespace covey
