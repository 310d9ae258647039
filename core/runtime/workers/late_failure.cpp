#include "core/runtime/workers/late_failure.h"

#include "core/base/stopwatch.h"
#include "core/results/episode_details.h"
#include "core/runtime/workers/attempt.h"

namespace covey {

void traceBackLateFailure(Finding& finding, WorkerPool& pool, std::span<const std::string> episodes, double seconds)
{
    using Suspects = std::span<const std::string>;
    const Stopwatch searching;
    const auto canGoOn = [&] { return searching.seconds() < seconds && !pool.control().isStopped(); };
    // Those that had run when the failure showed; none if it did not. They share one wait, which is what takes time.
    const auto playUntilItShows = [&](Suspects group) {
        for (std::size_t played = 1; played <= group.size() && canGoOn(); ++played) {
            const Result<Attempt> attempt = attemptTrace(pool,
                                                         {.trace = lastEpisodeOf(pool.agent(), group[played - 1]),
                                                          .lenient = true,
                                                          .awaitsPendingWork = played == group.size()});
            if (attempt && attempt->failure && attempt->failure->isSameAs(finding.failure)) {
                return group.first(played);
            }
        }
        return Suspects();
    };
    // The latest are the likeliest, so the groups grow from the end.
    constexpr std::size_t growth = 16;
    Suspects suspects = episodes;
    bool hasShown = false;
    std::size_t count = 1;
    while (episodes.size() > 1 && suspects.size() > (hasShown ? 1U : 0U)) {
        count = std::min(count, hasShown ? suspects.size() / 2 : suspects.size());
        const Suspects shown = playUntilItShows(suspects.last(count));
        if (shown.empty() && !canGoOn()) {
            return;
        }
        suspects = shown.empty() ? suspects.first(suspects.size() - count) : shown;
        count = shown.empty() || shown.size() == count ? count * growth : 1;
        hasShown = hasShown || !shown.empty();
    }
    if (hasShown && suspects.data() != &episodes.back()) {
        describe(finding, pool.agent(), suspects[0]);
        finding.originalSteps = finding.trace.steps.size();
    }
}

} // namespace covey
