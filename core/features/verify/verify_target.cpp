#include "core/base/stopwatch.h"
#include "core/engine/states/pure_model.h"
#include "core/engine/worker/jobs.h"
#include "core/features/verify/search_in_passes.h"
#include "core/runtime/workers/late_failure.h"
#include "core/runtime/workers/shrink_finding.h"

#include <cmath>

namespace covey {
namespace {

constexpr double countSeconds = 0.1;
/// After this long, a worker that was told to stop is killed.
constexpr double graceSeconds = 1;

/// Has a worker enumerate. If a command kills it and the search is to keep going, another goes on without that one.
class TargetSearch final : private WorkerJob {
public:
    TargetSearch(std::shared_ptr<const Agent> agent, const VerifyOptions& options, RunControl& control)
        : m_result{.subject = Subject::Target, .agent = std::move(agent), .scope = options.scope}
        , m_options(options)
        , m_pool(*m_result.agent, control)
    {
    }

    Verification run() &&
    {
        for (protocol::Enumerate job{m_options.scope}; searchOnce(job) && m_options.scope.keepGoing;) {
            job.without.push_back(*m_result.agent->findCommand(*m_fatal->command));
        }
        SearchStatistics& statistics = m_result.statistics;
        if (m_stopping && (statistics.bound == Bound::Stopped || !m_done)) {
            statistics.bound = m_pool.control().isStopped() ? Bound::Stopped : Bound::Time;
        }
        statistics.hit(m_fatal && statistics.bound <= Bound::Unsteady ? Bound::Failure : Bound::None);
        statistics.everEnabled.resize(m_result.agent->commands.size());
        m_result.findings.resize(m_options.scope.keepGoing ? m_result.findings.size()
                                                           : std::min<std::size_t>(m_result.findings.size(), 1));
        for (Finding& finding : m_result.findings) {
            if (finding.failure.mayBeLate()) {
                traceBack(finding);
            }
            RunObserver nobody;
            shrinkAndConfirm(finding, m_pool, {}, nobody, {});
        }
        return std::move(m_result);
    }

private:
    /// The sequence during which a timer or a thread fails need not be the one that started it.
    void traceBack(Finding& finding) const
    {
        VerifyOptions options{.scope = m_options.scope};
        options.scope.seconds = traceBackSeconds;
        options.scope.patience.reset();
        options.scope.keepGoing = false;
        TargetSearch patient(m_result.agent, options, m_pool.control());
        patient.searchOnce({.scope = options.scope, .awaitsPendingWork = true});
        const std::vector<Finding>& found = patient.m_result.findings;
        if (!found.empty() && found[0].failure.isSameAs(finding.failure)) {
            finding = found[0];
        }
    }

    /// Whether a command killed the worker.
    bool searchOnce(const protocol::Enumerate& job)
    {
        m_request = &job;
        m_done = m_killed = false;
        m_pool.run(*this);
        if (!m_done && !m_killed && !m_result.problem && m_pool.control().isStopped()) {
            // Perhaps while the target was loading.
            m_stopping.emplace();
        }
        return m_killed && m_fatal->command && !m_stopping;
    }

    void onReady(WorkerProcess& worker) override
    {
        m_sinceCount = {};
        worker.send(*m_request);
    }

    double onTick(WorkerProcess& worker) override
    {
        if (!m_stopping
            && (m_pool.control().isStopped() || m_running.seconds() >= m_options.scope.seconds.value_or(HUGE_VAL))) {
            m_stopping.emplace();
            worker.send(Order{Order::Type::Stop});
        } else if (m_stopping && m_stopping->seconds() > graceSeconds) {
            worker.abandon();
        } else if (m_sinceCount.seconds() >= countSeconds) {
            m_sinceCount = {};
            worker.send(protocol::Report());
        }
        return countSeconds;
    }

    void onDeath(const Death& death, WorkerProcess& /*worker*/) override
    {
        if (!death.wasAbandoned && !m_killed) {
            m_events = death.eventsWithFailure();
            note(failureOf(*m_result.agent, death, m_events));
        }
    }

    void onProblem(const Problem& problem) override { m_result.problem = problem; }

    void onMessage(protocol::FromWorker& message, WorkerProcess& /*worker*/) override
    {
        if (auto* events = std::get_if<protocol::Events>(&message)) {
            m_events = std::move(events->bytes);
        } else if (const auto* failed = std::get_if<protocol::Failed>(&message)) {
            note(failed->failure);
        } else if (const auto* done = std::get_if<protocol::Done>(&message)) {
            m_done = true;
            m_result.unreached = done->unreached;
            m_result.unchecked = done->unchecked;
        } else if (auto* counted = std::get_if<protocol::Counted>(&message)) {
            m_result.statistics = std::move(counted->statistics);
            if (m_options.onProgress && m_sinceProgress.seconds() >= countSeconds / 2) {
                m_sinceProgress = {};
                m_options.onProgress(m_result.statistics);
            }
        }
    }

    void note(const Failure& failure)
    {
        if (isFatal(failure)) {
            m_fatal = failure;
            m_killed = true;
        }
        m_result.add(findingOfEpisode(*m_result.agent, failure, m_events));
    }

    Verification m_result;
    const VerifyOptions& m_options;
    WorkerPool m_pool;
    Stopwatch m_running;
    Stopwatch m_sinceProgress;
    std::optional<Stopwatch> m_stopping;
    std::optional<Failure> m_fatal;

    // Of the present worker.
    const protocol::Enumerate* m_request = nullptr;
    Stopwatch m_sinceCount;
    std::string m_events;
    bool m_done = false;
    bool m_killed = false;
};

} // namespace

Result<Verification> verifyTarget(const std::shared_ptr<const Agent>& agent, const VerifyOptions& options,
                                  RunControl& control)
{
    if (const Result<> searchable = requireCommands(*agent); !searchable) {
        return fail(searchable.error());
    }
    SearchScope asked = options.scope;
    asked.everySequence = asked.everySequence || asked.depth;
    return searchInPasses(asked, [&](const SearchScope& scope) {
        return TargetSearch(agent, {.scope = scope, .onProgress = options.onProgress}, control).run();
    });
}

} // namespace covey
