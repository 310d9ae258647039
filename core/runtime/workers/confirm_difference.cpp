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

enum class Repetition : std::uint8_t { Same, None, Blocked, AnotherDifference };

Repetition playOnFreshTargets(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes)
{
    pool.dismissIdleWorkers();
    for (const std::string_view& episode : episodes) {
        const Trace trace = lastEpisodeOf(pool.agent(), episode);
        const Result<Attempt> attempt
            = attemptTrace(pool, {.trace = trace, .lenient = true, .awaitsPendingWork = false});
        if (!attempt || attempt->stopped) {
            break;
        }
        const std::optional<Failure>& failure = attempt->failure;
        const bool isLast = &episode == &episodes.back();
        if (failure && failure->kind == FailureKind::Difference && failure->cause == difference.cause) {
            const bool isAtSameStep = lastEpisodeOf(pool.agent(), attempt->events).steps.size() == trace.steps.size();
            return isLast && isAtSameStep ? Repetition::Same : Repetition::None;
        }
        if (isLast && failure && failure->kind == FailureKind::Difference
            && std::ranges::count(pool.other()->setup.varying, failure->cause) == 0) {
            return confirmDifference(pool, *failure, std::array{std::string_view(attempt->events)})
                ? Repetition::AnotherDifference
                : Repetition::Blocked;
        }
    }
    return Repetition::None;
}

bool repeatsEachTime(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes)
{
    const Stopwatch repeating;
    for (int repeats = 0;
         repeats < fewestRepeats || (repeats < repeatsOfDifference && repeating.seconds() < repeatingSeconds);) {
        switch (playOnFreshTargets(pool, difference, episodes)) {
        case Repetition::Same: ++repeats; break;
        case Repetition::None: return false;
        // What came first by chance is out of the way now.
        case Repetition::Blocked: break;
        case Repetition::AnotherDifference: return true;
        }
    }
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
    if (!isConfirmed && !pool.control().isStopped()) {
        pool.other()->setup.varying.push_back(difference.cause);
        pool.other()->varied.insert(difference.cause);
    }
    return isConfirmed;
}

} // namespace covey
