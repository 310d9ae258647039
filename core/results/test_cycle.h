#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace covey {

/// These numbers are stored.
enum class TestVerdict : std::uint8_t {
    Passed = 0,
    Failed = 1,
    Error = 2, ///< It could not do its job: a broken fixture, a crash, a timeout
    Skipped = 3,
    Flaky = 4, ///< It failed, and passed when it was tried again
};

inline bool isFailure(TestVerdict verdict)
{
    return verdict == TestVerdict::Failed || verdict == TestVerdict::Error;
}

struct TestResult {
    /// As its runner takes it: CTest's and Catch2's name, GoogleTest's `Suite.Name`, pytest's `path::Class::name`.
    std::string test;
    TestVerdict verdict = TestVerdict::Passed;
    double seconds = 0;
    /// Why it failed.
    std::string message;
    /// Its source, if that is known.
    std::string file;
};

/// Ends the source of a cycle whose times include the cost of measuring coverage.
inline constexpr const char* withCoverageSuffix = " with coverage";

/// When and where a cycle ran. A cycle is one go of some or all of a project's tests: a CI build, or a local run.
struct CycleOrigin {
    /// What people call it, such as a build number. Results that are added under the same label join one cycle.
    std::string label;
    /// What ran it or reported it: "ctest", "pytest", "junit"...
    std::string source;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    std::string host;
    std::string commit;
};

struct TestCycle {
    CycleOrigin origin;
    std::vector<TestResult> results;
};

} // namespace covey
