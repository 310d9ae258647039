#include "core/runtime/workers/confirm_difference.h"

#include "core/model/trace/journal.h"
#include "core/runtime/workers/attempt.h"

namespace covey {
namespace {

/// Chance repeats a difference at most one time in four.
constexpr int repeatsOfDifference = 7;
/// One that is slow to show, as a hang is, gets fewer once it has taken so long.
constexpr int fewestRepeats = 2;
constexpr double repeatingSeconds = 10;

/// Another difference may end the last episode first. The pool then leaves its place out, and plays them again.
bool showsOnFreshTargets(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes)
{
    std::vector<std::string>& varying = pool.other()->setup.varying;
    pool.dismissIdleWorkers();
    for (const std::string_view& episode : episodes) {
        const Trace trace = lastEpisodeOf(pool.agent(), episode);
        const Result<Attempt> attempt
            = attemptTrace(pool, {.trace = trace, .lenient = true, .awaitsPendingWork = false});
        if (!attempt || attempt->stopped) {
            break;
        }
        if (!attempt->failure || attempt->failure->kind != FailureKind::Difference) {
            continue;
        }
        const std::string& place = attempt->failure->cause;
        const bool isLast = &episode == &episodes.back();
        if (place == difference.cause) {
            return isLast && lastEpisodeOf(pool.agent(), attempt->events).steps.size() == trace.steps.size();
        }
        if (isLast && std::ranges::count(varying, place) == 0) {
            varying.push_back(place);
            return showsOnFreshTargets(pool, difference, episodes);
        }
    }
    return false;
}

bool repeatsEachTime(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes)
{
    std::vector<std::string>& varying = pool.other()->setup.varying;
    const std::size_t known = varying.size();
    const Stopwatch repeating;
    for (int repeats = 0;
         repeats < fewestRepeats || (repeats < repeatsOfDifference && repeating.seconds() < repeatingSeconds);
         ++repeats) {
        if (!showsOnFreshTargets(pool, difference, episodes)) {
            // What came in its way may be the real one, and will be judged when the run meets it.
            varying.resize(known);
            return false;
        }
    }
    // What came in its way did not when it was found, and so varies.
    return true;
}

} // namespace

bool confirmDifference(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes)
{
    // It may need what earlier episodes left in the targets.
    const bool isConfirmed = !episodes.empty()
        && (repeatsEachTime(pool, difference, episodes.last(1))
            || (episodes.size() > 1 && repeatsEachTime(pool, difference, episodes)));
    pool.dismissIdleWorkers();
    OtherTarget& other = *pool.other();
    if (!isConfirmed && !pool.control().isStopped()) {
        other.setup.varying.push_back(difference.cause);
    }
    other.varied.insert(other.setup.varying.begin(), other.setup.varying.end());
    return isConfirmed;
}

} // namespace covey
