#include "core/runtime/workers/shrink_finding.h"

#include "core/base/stopwatch.h"
#include "core/engine/shrink/join_episodes.h"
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
    FindingShrinker(Finding& finding, WorkerPool& pool, const ShrinkOptions& options, RunObserver& observer,
                    Snapshot snapshot)
        : m_finding(finding)
        , m_pool(pool)
        , m_options(options)
        , m_observer(observer)
        , m_snapshot(std::move(snapshot))
        , m_failure(finding.failure)
        , m_skipped(pool.agent().commands.size())
    {
        m_snapshot.failure = m_failure;
        m_snapshot.originalSteps = m_snapshot.shrunkSteps = finding.trace.steps.size();
        for (CommandId command = 0; command < m_skipped.size(); ++command) {
            m_skipped[command] = isSkipped(pool.agent().commands[command].name);
        }
    }

    void run()
    {
        Finding whole = m_finding;
        shrink(Tries::Shared);
        confirm(m_finding, Tries::Shared);
        if (m_finding.reproducible() || m_options.seconds <= 0 || m_pool.control().isStopped()) {
            return;
        }
        // Tries that shared a process, or had little time, may have misled the shrinker.
        m_failure = whole.failure;
        if (m_snapshot.attempts > 1) {
            confirm(whole, Tries::Isolated);
        } else {
            whole = m_finding;
        }
        m_shrinking = {};
        const bool repeats = whole.reproducible() || (whole.repeats == 0 && addEarlierEpisodes(whole));
        const Tries tries = repeats ? Tries::Isolated : Tries::Repeated;
        m_finding = whole;
        if (shrink(tries)) {
            confirm(m_finding, tries);
            if (repeats ? !m_finding.reproducible() : m_finding.repeats == 0) {
                m_finding = whole;
            }
        }
    }

private:
    enum class Tries : std::uint8_t {
        /// In one process for as long as it lives.
        Shared,
        /// Each in a fresh one, with the whole timeout.
        Isolated,
        /// Shared, and each several times, for a failure that shows only sometimes.
        Repeated,
    };

    bool isSkipped(const std::string& command) const { return std::ranges::count(m_options.skip, command) > 0; }
    bool hasTime() const { return !m_pool.control().isStopped() && m_shrinking.seconds() < m_options.seconds; }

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

    /// The candidate and the outcome have their episodes joined.
    std::optional<Outcome> tryTrace(const Trace& candidate, Tries tries)
    {
        if (std::ranges::any_of(candidate.steps, [this](const TraceStep& step) { return isSkipped(step.command); })) {
            return Outcome();
        }
        const protocol::Try request{.trace = splitEpisodes(candidate),
                                    .lenient = true,
                                    .awaitsPendingWork = m_failure.mayBeLate(),
                                    .wantsStack = false};
        const Stopwatch trying;
        int count = 0;
        do {
            if (!hasTime()) {
                return std::nullopt;
            }
            publish(RunPhase::Shrinking);
            if (tries == Tries::Isolated) {
                m_pool.dismissIdleWorkers();
            }
            ++count;
            ++m_snapshot.attempts;
            m_last = attemptTrace(m_pool, request, tries == Tries::Isolated ? std::nullopt : shortenedTimeout());
            if (!m_last || m_last->stopped) {
                return std::nullopt;
            }
        } while (tries == Tries::Repeated && !failsAlike(m_last) && count < m_patience
                 && trying.seconds() < flakyTriesSeconds);
        Outcome outcome{failsAlike(m_last), joinEpisodes(traceOf(m_pool.agent(), *m_last)), m_last->done.outlines,
                        m_last->failure ? "" : m_last->events};
        if (outcome.fails) {
            m_snapshot.shrunkSteps = std::min(m_snapshot.shrunkSteps, outcome.ran.steps.size());
            // A shorter trace has fewer chances to fail.
            m_patience = std::clamp(16 * count, m_patience / 2 + 16, mostFlakyTries);
        }
        return outcome;
    }

    /// Looks for as few of them as make the failure repeat, and gives whether there are any such.
    bool addEarlierEpisodes(Finding& finding)
    {
        constexpr std::size_t growth = 8;
        const std::vector<std::string> episodes
            = m_options.earlierEpisodes ? m_options.earlierEpisodes() : std::vector<std::string>();
        for (std::size_t count = 0; count < episodes.size() && hasTime();) {
            count = std::min(std::max<std::size_t>(count * growth, 1), episodes.size());
            Trace trace = finding.trace;
            for (const std::string& events : std::span(episodes).last(count)) {
                trace.earlier.push_back(lastEpisodeOf(m_pool.agent(), events));
            }
            if (const std::optional<Outcome> outcome = tryTrace(joinEpisodes(std::move(trace)), Tries::Isolated);
                outcome && outcome->fails) {
                Finding longer = finding;
                describe(longer, m_pool.agent(), *m_last);
                longer.originalSteps = m_snapshot.originalSteps
                    = outcome->ran.steps.size() - longer.trace.earlier.size();
                confirm(longer, Tries::Isolated);
                if (longer.reproducible()) {
                    finding = std::move(longer);
                }
                break;
            }
        }
        return finding.reproducible();
    }

    /// Deleting steps cannot find another route, but a search of the model can, where the model itself fails.
    std::optional<Trace> shortestWayInModel(std::size_t steps)
    {
        const Agent& agent = m_pool.agent();
        const bool mayBeModels = m_failure.kind == FailureKind::Invariant || m_failure.kind == FailureKind::Commitment;
        const std::optional<Plan> plan
            = mayBeModels && steps > 2 && hasTime() ? seekViolation(agent, m_skipped) : std::nullopt;
        if (!plan || plan->steps.size() >= steps) {
            return std::nullopt;
        }
        Trace trace = expandPlan(agent, *plan).trace;
        if (const Result<Attempt> tried = attemptTrace(m_pool, {.trace = trace, .lenient = true});
            m_options.mayChangeCommand && tried && tried->failure) {
            Failure same = m_failure;
            same.command = tried->failure->command;
            m_failure = same.isSameAs(*tried->failure) ? same : m_failure;
        }
        return trace;
    }

    /// False if the trace did not even fail as it is.
    bool shrink(Tries tries)
    {
        if (m_options.seconds <= 0) {
            return false;
        }
        m_pool.dismissIdleWorkers();
        m_snapshot.shrunkSteps = m_snapshot.originalSteps;
        m_patience = mostFlakyTries;
        std::optional<Outcome> first = tryTrace(joinEpisodes(m_finding.trace), tries);
        m_finding.shrinkingCutShort = !first;
        if (!first || !first->fails) {
            return false;
        }
        Attempt best = *m_last;
        Shrinker shrinker(m_pool.agent(), std::move(*first),
                          [&](const Trace& candidate) { return tryTrace(candidate, tries); });
        shrinker.onImproved = [&] { best = *m_last; };
        m_finding.shrinkingCutShort = !shrinker.shrink([&] { return shortestWayInModel(shrinker.steps().size()); });
        m_finding.passedSimplerTraces = countChecked(m_pool.agent(), *best.failure, shrinker.simplerPasses());
        m_failure.command = best.failure->command;
        if (m_failure.kind == FailureKind::Hang && best.failure->cause.empty()) {
            // It was first seen with the whole timeout, and a try may have had less.
            best.failure->message
                = message("the call did not return within %1 s", m_pool.agent().target.timeoutSeconds).text();
        }
        m_finding.failure = *best.failure;
        m_finding.failure.stack = m_finding.failure.stack.empty() ? m_failure.stack : m_finding.failure.stack;
        describe(m_finding, m_pool.agent(), best);
        return true;
    }

    void confirm(Finding& finding, Tries tries)
    {
        publish(RunPhase::Confirming);
        finding.repeats = 0;
        const Stopwatch replaying;
        // A failure that is known to be flaky must be seen both to show and not to.
        const auto needsMore = [&] {
            return tries == Tries::Repeated && (finding.repeats == 0 || finding.reproducible())
                && finding.replays < mostFlakyTries && replaying.seconds() < flakyTriesSeconds;
        };
        for (finding.replays = 0; finding.replays < replaysToConfirm || needsMore(); ++finding.replays) {
            if (finding.replays < replaysToConfirm) {
                m_pool.dismissIdleWorkers();
            }
            const Result<Attempt> attempt = attemptTrace(m_pool,
                                                         {.trace = finding.trace,
                                                          .lockstep = finding.repeats == 0,
                                                          .awaitsPendingWork = m_failure.mayBeLate(),
                                                          .wantsStack = finding.repeats == 0});
            if (attempt && attempt->stopped) {
                break;
            }
            // A target that fails at random would often fail somewhere in a long trace; that is no repeat.
            const bool repeated = failsAlike(attempt) && attempt->earlierEvents.size() == finding.trace.earlier.size()
                && lastEpisodeOf(m_pool.agent(), attempt->events).steps.size() == finding.trace.steps.size();
            if (repeated && finding.repeats++ == 0) {
                finding.failure = *attempt->failure;
                describe(finding, m_pool.agent(), *attempt);
            }
        }
        m_pool.dismissIdleWorkers();
    }

    Finding& m_finding;
    WorkerPool& m_pool;
    const ShrinkOptions& m_options;
    RunObserver& m_observer;
    Snapshot m_snapshot;
    Failure m_failure;
    /// By command.
    std::vector<bool> m_skipped;
    /// How often a candidate is repeated.
    int m_patience = mostFlakyTries;
    Result<Attempt> m_last;
    Stopwatch m_shrinking;
    Stopwatch m_sinceProgress;
};

} // namespace

void shrinkAndConfirm(Finding& finding, WorkerPool& pool, const ShrinkOptions& options, RunObserver& observer,
                      Snapshot snapshot)
{
    FindingShrinker(finding, pool, options, observer, std::move(snapshot)).run();
    finding.failure.isRepeatable = finding.traceRepeatsIt();
}

} // namespace covey
