#include "core/runtime/workers/run.h"

#include "core/results/episode_details.h"
#include "core/runtime/workers/attempt.h"
#include "core/runtime/workers/confirm_difference.h"
#include "core/runtime/workers/explore_round.h"
#include "core/runtime/workers/job_count.h"
#include "core/runtime/workers/late_failure.h"
#include "core/runtime/workers/shrink_finding.h"

#include <algorithm>

namespace covey {
namespace {

/// With `keepGoing`.
constexpr std::size_t mostFindings = 25;

/// A suspect is cleared by a run that goes so many times as far without it.
constexpr std::uint64_t clearingFactor = 20;

struct Suspect {
    Finding finding;
    /// A number of steps.
    std::uint64_t clearedAt = 0;
    Message cause;
};

std::uint32_t workerOf(std::string_view episode)
{
    JournalReader reader(episode);
    Event event;
    return reader.next(event) && reader.next(event) && event.type == EventType::Worker ? event.number : 0;
}

/// One run. A failure ends its workers, and with `keepGoing` fresh ones go on.
class RunSupervisor {
public:
    explicit RunSupervisor(RunState& run)
        : m_run(run)
        , m_report(run.report)
    {
    }

    RunReport run() &&
    {
        m_run.publish();
        m_report.jobs = m_run.options.jobs;
        if (const Message why = m_report.jobs > 1 ? whyOnlyOneJob(m_run.agent) : Message(); !why.empty()) {
            m_report.warnings.push_back(why);
            m_report.jobs = 1;
        }
        m_hadSeveralJobs = m_report.jobs > 1;
        while (exploreAndJudge()) {
            m_run.job.options.corpus = m_report.corpus.value_or(m_run.job.options.corpus);
        }
        complete();
        return std::move(m_report);
    }

private:
    bool isStopped() const { return m_run.pool.control().isStopped(); }
    bool isOver() const
    {
        return isStopped() || m_report.findings.size() >= mostFindings || m_run.stepsLeft() == 0
            || m_run.secondsLeft() <= 0;
    }

    /// Whether the run is to go on.
    bool exploreAndJudge()
    {
        const std::uint64_t episodesBefore = m_run.counts().episodes;
        std::vector<WorkerFailure> failures = exploreRound(m_run, m_report.jobs);
        const auto isOutOfOrder
            = [](const WorkerFailure& one) { return one.finding.failure.kind == FailureKind::OutOfOrder; };
        const auto mistake = std::ranges::find_if(failures, isOutOfOrder);
        const bool mayBeClash = m_report.jobs > 1 && !isStopped()
            && (m_report.problem ? m_run.hasFailedToStart
                                 : mistake != failures.end() && !repeatsAlone(mistake->finding));
        if (!m_report.problem && mistake != failures.end()) {
            m_report.problem = problemOf(m_run.agent, mistake->finding.failure);
        }
        if (mayBeClash) {
            m_clash = std::exchange(m_report.problem, std::nullopt).value().message;
            m_report.jobs = 1;
        }
        const std::size_t suspectsBefore = m_suspects.size();
        for (const WorkerFailure& failed : failures) {
            if (!m_report.problem && wantsFindings() && !isOutOfOrder(failed)) {
                judge(failed);
            }
        }
        if (mayBeClash || m_suspects.size() > suspectsBefore) {
            return wantsFindings() && !isOver();
        }
        // After a difference that was mere chance, the known failures that were not reached are still to be tried.
        std::vector<Trace>& remembered = m_run.job.options.remembered;
        const std::size_t tried = m_report.findings.empty() ? m_run.counts().episodes - episodesBefore - 1 : SIZE_MAX;
        remembered.erase(remembered.begin(), remembered.begin() + std::min(tried, remembered.size()));
        m_run.job.options.opening.reset();
        return !failures.empty() && !m_report.problem && wantsFindings() && !isOver();
    }

    bool repeatsAlone(const Finding& finding)
    {
        const Result<Attempt> attempt = attemptTrace(m_run.pool, {.trace = lastEpisodeOf(m_run.agent, finding.events)});
        m_run.pool.dismissIdleWorkers();
        return attempt && attempt->failure && attempt->failure->isSameAs(finding.failure);
    }

    bool wantsFindings() const { return m_run.options.keepGoing || m_report.findings.empty(); }

    /// A failure that one plain target does not repeat may come of other workers, which can meet in a file or a port,
    /// or of hooks. It may also be real and rare. So the run goes on without those, if it has enough left to tell.
    bool holdAsSuspect(Finding& finding, const WorkerFailure& failed)
    {
        // A stop may leave no time to replay it. It then shares the doubt about one that came with it.
        const bool isDoubtful = finding.repeats == 0 && (finding.replays > 0 || !m_suspects.empty());
        if (!isDoubtful || (failed.worker == 0 && !failed.hasHadHooks)) {
            return false;
        }
        // The steps of other workers that overlapped it may not be counted.
        const std::uint64_t stepsToClear
            = clearingFactor * finding.foundAtStep * (failed.worker == 0 ? 1 : m_run.options.jobs);
        const Message cause = failed.worker > 0
            ? message("the target may not be able to run twice at once; set 'exclusive' if so")
            : message("the hooks for feedback may disturb the target; set 'feedback' to false if so");
        if (!isStopped() && (m_run.stepsLeft() < stepsToClear || m_run.secondsLeft() <= 0)) {
            m_report.warnings.push_back(message("a failure did not repeat: %1", cause));
            return false;
        }
        m_report.jobs = 1;
        m_run.job.options.switchesHooks = false;
        m_suspects.push_back({std::move(finding), m_run.counts().steps + stepsToClear, cause});
        return true;
    }

    void settleSuspects()
    {
        for (auto& [finding, clearedAt, cause] : m_suspects) {
            const auto isSame
                = [&failure = finding.failure](const Finding& other) { return other.failure.isSameAs(failure); };
            if (m_run.counts().steps >= clearedAt || isStopped()) {
                m_report.warnings.push_back(message(
                    "the run went on with one job and no hooks, after a failure that did not repeat: %1. It was: %2",
                    cause, finding.failure.message));
            } else if (wantsFindings() && std::ranges::none_of(m_report.findings, isSame)) {
                m_report.warnings.push_back(message("a failure did not repeat: %1", cause));
                m_report.findings.push_back(std::move(finding));
            }
        }
    }

    /// Those of the failed worker, as far back as they are held, up to the one that failed.
    std::vector<std::string> episodesOf(const WorkerFailure& failed)
    {
        const std::string events = m_run.journal.recentBlocks().events();
        std::vector<std::string_view> held = episodesIn(events);
        const std::uint64_t later = m_run.counts().episodes - failed.finding.episode;
        held.resize(held.size() - std::min<std::size_t>(held.size(), later));
        std::vector<std::string> own;
        for (const std::string_view episode :
             std::span(held).last(std::min<std::size_t>(held.size(), failed.finding.episode - failed.episodesBefore))) {
            if (workerOf(episode) == failed.worker) {
                own.emplace_back(episode);
            }
        }
        return own;
    }

    /// Makes a finding of it, unless it is known, mere chance, or suspect.
    void judge(const WorkerFailure& failed)
    {
        std::vector<Failure>& known = m_run.job.known;
        Finding finding = failed.finding;
        if (std::ranges::any_of(known, [&](const Failure& one) { return one.isSameAs(finding.failure); })) {
            return;
        }
        known.push_back(finding.failure);
        if (finding.failure.kind == FailureKind::Difference && !isDifferenceConfirmed(failed)) {
            return;
        }
        describe(finding, m_run.agent, failed.finding.events);
        const RunOptions& options = m_run.options;
        if (finding.failure.mayBeLate()) {
            traceBackLateFailure(finding, m_run.pool, episodesOf(failed),
                                 std::max(traceBackSeconds, options.shrinkSeconds));
        }
        const auto earlierEpisodes = [&] {
            std::vector<std::string> episodes = episodesOf(failed);
            episodes.resize(episodes.size() - (episodes.empty() ? 0 : 1));
            return episodes;
        };
        shrinkAndConfirm(finding, m_run.pool,
                         {options.shrinkSeconds, !options.keepGoing, options.explore.skip, earlierEpisodes},
                         m_run.observer, m_run.snapshot);
        if (holdAsSuspect(finding, failed)) {
            known.pop_back();
        } else {
            m_report.findings.push_back(std::move(finding));
        }
    }

    bool isDifferenceConfirmed(const WorkerFailure& failed)
    {
        m_run.snapshot.phase = RunPhase::Confirming;
        m_run.snapshot.failure = failed.finding.failure;
        m_run.publish();
        m_run.snapshot.failure.reset();
        const std::vector<std::string> episodes = episodesOf(failed);
        return confirmDifference(m_run.pool, failed.finding.failure,
                                 std::vector<std::string_view>(episodes.begin(), episodes.end()));
    }

    void complete()
    {
        const CoverageCounts& counts = m_run.counts();
        settleSuspects();
        m_report.stopped = isStopped();
        m_report.counts = counts;
        m_report.feasibility = m_run.snapshot.feasibility ? *m_run.snapshot.feasibility : Feasibility();
        m_report.goals = goalProgress(m_run.agent, counts, m_report.feasibility);
        m_run.code.complete(m_report);
        if (counts.steps == 0 && counts.episodes > m_run.options.jobs && m_report.findings.empty() && !m_report.problem
            && !isOver()) {
            m_report.problem
                = {.message = message("no command could run: there is none, or those that are enabled are skipped"),
                   .file = m_run.agent.source.file};
        }
        if (counts.steps == 0) {
            m_report.why = message("no step ran, so nothing was checked; allow more steps or more time");
        }
        if (m_clash && !m_report.problem) {
            m_report.warnings.push_back(message("the run went on with one job, since the target may not be able to run "
                                                "twice at once; set 'exclusive' if so. With %1, this happened: %2",
                                                m_run.options.jobs, *m_clash));
        }
        if (m_hadSeveralJobs) {
            // They compete for caches and memory.
            m_report.instruments.insert("several jobs");
        }
        settleVerdict(m_report);
        if (m_run.options.keepLastEpisode) {
            m_report.lastEpisode = lastEpisodeOf(m_run.agent, m_run.journal.recentBlocks().lastEpisodeEvents());
        }
    }

    RunState& m_run;
    RunReport& m_report;
    bool m_hadSeveralJobs = false;
    /// The problem that several workers had.
    std::optional<Message> m_clash;
    std::vector<Suspect> m_suspects;
};

} // namespace

RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control, OtherTarget* other)
{
    RunState run(std::move(agent), options, observer, control, other);
    return RunSupervisor(run).run();
}

} // namespace covey
