#pragma once

#include "core/results/test_cycle.h"

#include <optional>
#include <span>
#include <string_view>

namespace covey {

/// A test's place among a history's tests, from 0.
using TestId = std::uint32_t;

struct StoredResult {
    static constexpr std::uint8_t closest = 15;

    TestId test = 0;
    TestVerdict verdict = TestVerdict::Passed;
    /// How near the test is to what had changed for its cycle, from 0 to `closest`.
    std::uint8_t nearness = 0;
    float seconds = 0;

    bool operator==(const StoredResult&) const = default;
};

/// "pass", "fail", "error", "skip" or "flaky".
std::string_view testVerdictName(TestVerdict verdict);

/// Sorts by test, and makes one result of a test's several: the worst verdict, and the sum of the times.
void combineRepeats(std::vector<StoredResult>& results);

/// A cycle's results as the history's columns of these names hold them.
struct PackedResults {
    std::string results;
    /// A bit for each result, set if its time is unknown. It ends with the last byte that has one.
    std::string untimed;
};

/// The results are sorted by test, without repeats.
PackedResults packResults(std::span<const StoredResult> results);
/// Nothing if the bytes are damaged, or name a test beyond `tests`.
std::optional<std::vector<StoredResult>> unpackResults(const PackedResults& packed, std::size_t tests);

} // namespace covey
