#include "core/features/ranking/test_record.h"

#include "core/results/unknown_time.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace covey {
namespace {

constexpr float fastDecay = 0.7F;
constexpr float middleDecay = 0.125F;
constexpr float slowDecay = 0.035F;
constexpr float flipDecay = 0.1F;
constexpr float timeDecay = 0.9F;

void approach(float& average, double value, float decay)
{
    average += decay * static_cast<float>(value - average);
}

} // namespace

void TestRecord::add(const StoredResult& result, std::uint32_t cycle, double usualSeconds)
{
    const bool failed = isFailure(result.verdict);
    const bool retried = result.verdict == TestVerdict::Flaky;
    const bool hasTime = !isUnknownTime(result.seconds);
    if (hasTime && isTimed()) {
        // Beside a usual test, the jitter of a very short one is the clock's.
        const double spread = std::abs(result.seconds - seconds) / (result.seconds + seconds + usualSeconds / 50);
        approach(jitter, spread, std::max(flipDecay, 1.0F / runs));
    }
    approach(flips, retried || (runs > 0 && failed != (streak > 0)), flipDecay);
    if (hasTime) {
        // A test that fails takes another time than one that passes.
        approach(seconds, result.seconds, !isTimed() || failed || streak > 0 ? 1 : timeDecay);
    }
    approach(rates[0], failed, fastDecay);
    approach(rates[1], failed, middleDecay);
    approach(rates[2], failed, slowDecay);
    // Arithmetic on numbers that have decayed to almost nothing is very slow.
    for (float* average : {&rates[0], &rates[1], &rates[2], &flips, &jitter, &seconds}) {
        *average = *average < 1e-12F ? 0 : *average;
    }
    ++runs;
    untimedRuns += hasTime ? 0 : 1;
    failures += failed;
    streak = failed ? streak + 1 : 0;
    lastRun = cycle;
    lastFailure = failed ? cycle : lastFailure;
    failedBits = failedBits << 1 | failed;
    retriedBits = retriedBits << 1 | retried;
}

int TestRecord::recentFailures() const
{
    return std::popcount(failedBits);
}

int TestRecord::recentFlips() const
{
    const std::uint32_t pairs = runs == 0 ? 0 : (std::uint32_t{1} << (recentRuns() - 1)) - 1;
    return std::popcount((failedBits ^ failedBits >> 1) & pairs);
}

} // namespace covey
