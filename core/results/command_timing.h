#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace covey {

enum class TimingVerdict : std::uint8_t { AsExpected, Degraded, TooFewSamples };

/// "as_expected", "degraded" or "too_few_samples".
inline std::string_view timingVerdictName(TimingVerdict verdict)
{
    return verdict == TimingVerdict::AsExpected ? "as_expected"
        : verdict == TimingVerdict::Degraded    ? "degraded"
                                                : "too_few_samples";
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
