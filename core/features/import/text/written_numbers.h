#pragma once

#include <optional>
#include <string_view>

namespace covey {

/// A number as people and tools write it in any locale: "0.5", "0,5", "1,234.5", "1.234,5", "1 234,5", "5e-3".
struct WrittenNumber {
    /// With its last mark read as a decimal one, where it can be.
    double value = 0;
    /// The decimal mark that it has or implies, or 0.
    char mark = 0;
    /// As in "1,234": the mark may as well group thousands.
    bool isAmbiguous = false;
};

std::optional<WrittenNumber> readWrittenNumber(std::string_view text);
/// In seconds, and never negative: a number in `unitSeconds`, or "250 ms", "1m 2.5s", "0:01:02.5", "PT1M2S".
std::optional<WrittenNumber> readWrittenTime(std::string_view text, double unitSeconds = 1);

inline constexpr double longestTestSeconds = 1e9;
inline constexpr std::size_t longestTestName = 4096;

/// The seconds in "ms", "µs", "min", "Seconds"...
std::optional<double> secondsInUnit(std::string_view unit);

/// As people, spreadsheets, R and pandas say that there is no value: nothing, a dash, "n/a", "NaN"...
bool isMissingCell(std::string_view cell);

} // namespace covey
