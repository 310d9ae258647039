#include "core/runtime/workers/shrink_finding.h"

#include "core/base/stopwatch.h"
#include "core/engine/shrink/shrinker.h"
#include "core/engine/states/seek.h"
#include "core/model/step/check_watch.h"
#include "core/model/step/difference_fault.h"
#include "core/model/step/recorded_player.h"
#include "core/results/episode_details.h"
#include "core/runtime/workers/attempt.h"

namespace covey {
namespace {

constexpr int replaysToConfirm = 3;
constexpr double progressInterval = 0.05;

/// How many of these episodes reached the check that failed elsewhere.
std::size_t countChecked(const Agent& agent, const Failure& failure, const std::vector<std::string_view>& journals)
{
    if (failure.kind != FailureKind::Assertion) {
        return failure.kind == FailureKind::Invariant ? journals.size() : 0;
    }
    const auto isOther = [&](const Line& line) {
        return failure.place.offset < line.place.offset || failure.place.offset >= line.place.end();
    };
    return std::ranges::count_if(journals, [&](std::string_view events) {
        const CheckWatch watch(agent, isOther);
        const bool canTell = !watch.whySearchIsUnchecked().empty();
        for (RecordedPlayer player(watch.agent(), events); canTell && player.next();) {}
        return canTell && watch.whySearchIsUnchecked().empty();
    });
}

class FindingShrinker {
public:
    FindingShrinker(Finding& finding, WorkerPool& pool, double seconds, RunObserver& observer, Snapshot snapshot,
                    bool mayChangeCommand)
        : m_finding(finding)
        , m_pool(pool)
        , m_seconds(seconds)
        , m_observer(observer)
        , m_snapshot(std::move(snapshot))
        , m_failure(finding.failure)
        , m_mayChangeCommand(mayChangeCommand)
    {
        m_snapshot.failure = m_failure;
        m_snapshot.originalSteps = m_snapshot.shrunkSteps = finding.trace.steps.size();
    }

    void run()
    {
        const Finding original = m_finding;
        shrink(false);
        confirm(m_finding);
        if (m_finding.reproducible() || m_snapshot.attempts <= 1 || m_pool.control().isStopped()) {
            return;
        }
        // Tries that shared a process, or had little time, may have misled the shrinker.
        m_failure = original.failure;
        if (Finding whole = original; confirm(whole), whole.reproducible()) {
            m_finding = whole;
            shrink(true);
            confirm(m_finding);
        }
    }

private:
    bool failsAlike(const Result<Attempt>& attempt) const
    {
        return attempt && attempt->failure && attempt->failure->isSameAs(m_failure);
    }

    void publish(RunPhase phase)
    {
        if (std::exchange(m_snapshot.phase, phase) != phase || m_sinceProgress.seconds() > progressInterval) {
            m_sinceProgress = {};
            m_observer.onSnapshot(m_snapshot);
        }
    }

    /// A try that hangs need not be given the whole timeout: ten times the longest healthy call will do.
    std::optional<double> shortenedTimeout() const
    {
        // Mistaking a slow try for a hang is found out in the end only if a hang is what is being shrunk.
        const double least = m_failure.kind == FailureKind::Hang || hasEndedOther(m_failure) ? 0.25 : 3;
        return std::min(m_pool.agent().target.timeoutSeconds, std::max(least, 10 * m_pool.longestCallSeconds()));
    }

    /// An `isolated` try gets a fresh worker and the whole timeout.
    std::optional<Outcome> tryTrace(const Trace& candidate, bool isolated)
    {
        if (m_pool.control().isStopped() || m_shrinking.seconds() >= m_seconds) {
            return std::nullopt;
        }
        publish(RunPhase::Shrinking);
        if (isolated) {
            m_pool.dismissIdleWorkers();
        }
        ++m_snapshot.attempts;
        m_last = attemptTrace(m_pool, {.trace = candidate, .lenient = true, .awaitsPendingWork = m_failure.mayBeLate()},
                              isolated ? std::nullopt : shortenedTimeout());
        if (!m_last || m_last->stopped) {
            return std::nullopt;
        }
        Outcome outcome{failsAlike(m_last), lastEpisodeOf(m_pool.agent(), m_last->events), m_last->done.outlines,
                        m_last->failure ? "" : m_last->events};
        if (outcome.fails) {
            m_snapshot.shrunkSteps = std::min(m_snapshot.shrunkSteps, outcome.ran.steps.size());
        }
        return outcome;
    }

    /// Deleting steps cannot find another route, but a search of the model can, where the model itself fails.
    std::optional<Trace> shortestWayInModel(std::size_t steps)
    {
        const Agent& agent = m_pool.agent();
        const bool mayBeModels = m_failure.kind == FailureKind::Invariant || m_failure.kind == FailureKind::Commitment;
        const std::optional<Plan> plan
            = mayBeModels && steps > 2 ? seekViolation(agent, std::vector<bool>(agent.commands.size())) : std::nullopt;
        if (!plan || plan->steps.size() >= steps) {
            return std::nullopt;
        }
        Trace trace = expandPlan(agent, *plan).trace;
        if (const Result<Attempt> tried = attemptTrace(m_pool, {.trace = trace, .lenient = true});
            m_mayChangeCommand && tried && tried->failure) {
            Failure same = m_failure;
            same.command = tried->failure->command;
            m_failure = same.isSameAs(*tried->failure) ? same : m_failure;
        }
        return trace;
    }

    void shrink(bool isolated)
    {
        if (m_seconds <= 0) {
            return;
        }
        m_pool.dismissIdleWorkers();
        m_shrinking = {};
        m_snapshot.shrunkSteps = m_snapshot.originalSteps;
        std::optional<Outcome> first = tryTrace(m_finding.trace, isolated);
        m_finding.shrinkingCutShort = !first;
        if (!first || !first->fails) {
            return;
        }
        Attempt best = *m_last;
        Shrinker shrinker(m_pool.agent(), std::move(*first),
                          [&](const Trace& candidate) { return tryTrace(candidate, isolated); });
        shrinker.onImproved = [&] { best = *m_last; };
        m_finding.shrinkingCutShort = !shrinker.shrink([&] { return shortestWayInModel(shrinker.steps().size()); });
        m_finding.passedSimplerTraces = countChecked(m_pool.agent(), *best.failure, shrinker.simplerPasses());
        m_failure.command = best.failure->command;
        m_finding.failure = *best.failure;
        m_finding.failure.stack = m_finding.failure.stack.empty() ? m_failure.stack : m_finding.failure.stack;
        describe(m_finding, m_pool.agent(), best.events);
    }

    void confirm(Finding& finding)
    {
        publish(RunPhase::Confirming);
        finding.repeats = 0;
        for (finding.replays = 0; finding.replays < replaysToConfirm; ++finding.replays) {
            m_pool.dismissIdleWorkers();
            const Result<Attempt> attempt = attemptTrace(
                m_pool,
                {.trace = finding.trace, .lockstep = finding.repeats == 0, .awaitsPendingWork = m_failure.mayBeLate()});
            if (attempt && attempt->stopped) {
                break;
            }
            // A target that fails at random would often fail somewhere in a long trace; that is no repeat.
            const bool repeated = failsAlike(attempt)
                && lastEpisodeOf(m_pool.agent(), attempt->events).steps.size() == finding.trace.steps.size();
            if (repeated && finding.repeats++ == 0) {
                finding.failure = *attempt->failure;
                describe(finding, m_pool.agent(), attempt->events, attempt->outputs);
            }
        }
        m_pool.dismissIdleWorkers();
    }

    Finding& m_finding;
    WorkerPool& m_pool;
    double m_seconds;
    RunObserver& m_observer;
    Snapshot m_snapshot;
    Failure m_failure;
    bool m_mayChangeCommand;
    Result<Attempt> m_last;
    Stopwatch m_shrinking;
    Stopwatch m_sinceProgress;
};

} // namespace

void shrinkAndConfirm(Finding& finding, WorkerPool& pool, double shrinkSeconds, RunObserver& observer,
                      Snapshot snapshot, bool mayChangeCommand)
{
    FindingShrinker(finding, pool, shrinkSeconds, observer, std::move(snapshot), mayChangeCommand).run();
    finding.failure.isRepeatable = finding.traceRepeatsIt();
}

} // namespace covey
