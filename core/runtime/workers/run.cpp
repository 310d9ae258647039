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
        bool mayBeClash = m_report.jobs > 1 && !isStopped();
        for (const auto& [finding, worker, before] : failures) {
            if (finding.failure.kind == FailureKind::OutOfOrder && !m_report.problem) {
                m_report.problem = problemOf(m_run.agent, finding.failure);
                mayBeClash = mayBeClash && !repeatsAlone(finding);
            }
        }
        std::optional<Message> clash;
        if (m_report.problem && mayBeClash) {
            clash = std::exchange(m_report.problem, std::nullopt)->message;
            failures.clear();
        }
        for (WorkerFailure& failed : failures) {
            if (!m_report.problem && wantsFindings() && !judge(failed)) {
                clash = message("%1", failed.finding.failure.message);
            }
        }
        if (clash && wantsFindings()) {
            goOnAlone(*clash);
            return true;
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

    /// Workers may meet in a file or a port. What one does alone, with the whole budget, then settles the run.
    void goOnAlone(const Message& clash)
    {
        m_clash = clash;
        m_report.jobs = 1;
        m_run.mostSteps += std::min(m_run.counts().steps, UINT64_MAX - m_run.mostSteps);
        m_run.mostSeconds += m_report.seconds;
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

    /// Makes a finding of it, unless it is known or mere chance. False if it may come of the other workers.
    bool judge(const WorkerFailure& failed)
    {
        std::vector<Failure>& known = m_run.job.known;
        Finding finding = failed.finding;
        if (std::ranges::any_of(known, [&](const Failure& one) { return one.isSameAs(finding.failure); })) {
            return true;
        }
        known.push_back(finding.failure);
        if (finding.failure.kind == FailureKind::Difference && !isDifferenceConfirmed(failed)) {
            return true;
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
        if (m_report.jobs > 1 && finding.repeats == 0 && !isStopped()) {
            known.pop_back();
            return false;
        }
        m_report.findings.push_back(std::move(finding));
        return true;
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
            m_report.warnings.push_back(
                message("the run started again with one job, since the target may not be able to run twice at once; "
                        "set 'exclusive' if so. With %1, this happened: %2",
                        m_run.options.jobs, *m_clash));
        }
        if (m_report.jobs > 1 || m_clash) {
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
    /// What went wrong with several workers, and did not repeat in one.
    std::optional<Message> m_clash;
};

} // namespace

RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control, OtherTarget* other)
{
    RunState run(std::move(agent), options, observer, control, other);
    return RunSupervisor(run).run();
}

} // namespace covey
