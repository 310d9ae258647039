#pragma once

#include "core/base/machine.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace covey {

/// A run with this tag is where `learned` times start from, and changes up to it are accepted.
inline constexpr auto baselineTag = "baseline";

/// What a command took in one run, a benchmark in one report, or a test in one cycle.
struct MeasuredTime {
    /// Absent for a benchmark and a test.
    std::optional<std::int64_t> run;
    /// Milliseconds since 1970, UTC.
    std::int64_t started = 0;
    std::string commit;
    double medianNanoseconds = 0;
    /// These two are 0 where they are not known.
    double p95Nanoseconds = 0;
    double referenceNanoseconds = 0;
    bool passed = true;
    bool isBaseline = false;
    /// Null for a test.
    std::shared_ptr<const Machine> machine;
    /// Of a test: its cycle's number, and what that is called.
    std::optional<std::int64_t> cycle;
    std::string cycleName;
};

/// Times that can be compared: of one thing, on like machines, with the same constants and instruments. Oldest first.
struct TimeSeries {
    /// The agent, for a benchmark the tool, or for a test "test".
    std::string owner;
    std::string name;
    /// The constants given with --set, as JSON; and what slowed the runs, such as "coverage, UBSan".
    std::string overrides;
    std::string instruments;
    std::vector<MeasuredTime> times;
};

} // namespace covey
