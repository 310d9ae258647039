#pragma once

#include "core/base/message.h"

#include <array>
#include <cstdint>

namespace covey {

enum class TimingVerdict : std::uint8_t { AsExpected, Degraded, TooFewSamples };

/// "as_expected", "degraded" or "too_few_samples".
inline std::string_view timingVerdictName(TimingVerdict verdict)
{
    constexpr std::array names{"as_expected", "degraded", "too_few_samples"};
    return names.at(static_cast<std::size_t>(verdict));
}

/// How one command's time behaved in a run.
struct CommandTiming {
    TimingVerdict verdict = TimingVerdict::TooFewSamples;
    /// Why it is degraded; or else, as a hint, what its time follows.
    Message remark;
    /// What its time rises with, if anything: "step", a variable, or "size(variable)"; and by what factor.
    std::string follows;
    double factor = 1;
};

} // namespace covey
