#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace covey {

/// How any piece of checking ended, from the best to the worst.
enum class Verdict : std::uint8_t {
    /// What was asked for was checked, and nothing failed.
    Passed,
    /// The same, up to a depth or a time that the user gave.
    Bounded,
    /// Nothing failed, but nothing or too little was checked.
    Inconclusive,
    /// Interrupted before any finding.
    Stopped,
    /// Covey or the agent could not do its job.
    OutOfOrder,
    Failed,
};

/// As JSON and the history have it: "passed", "out_of_order".
std::string_view verdictName(Verdict verdict);
/// The same for people: "out of order".
std::string_view verdictText(Verdict verdict);

/// The verdict on two pieces of checking together.
inline Verdict worstOf(Verdict one, Verdict other)
{
    return std::max(one, other);
}

} // namespace covey
