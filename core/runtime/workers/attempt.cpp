#include "core/runtime/workers/attempt.h"

#include "core/results/episode_details.h"

#include <algorithm>

namespace covey {
namespace {

class AttemptJob final : public WorkerJob {
public:
    AttemptJob(const WorkerPool& pool, const protocol::Try& request)
        : m_pool(pool)
        , m_request(request)
    {
    }

    Result<Attempt> result() && { return m_problem ? fail(*m_problem) : Result<Attempt>(std::move(m_attempt)); }

private:
    void onReady(WorkerProcess& worker) override
    {
        m_attempt.stopped = false;
        m_running = {};
        worker.send(m_request);
    }

    double onTick(WorkerProcess& worker) override
    {
        m_attempt.stopped = m_pool.control().isStopped();
        if (m_attempt.stopped) {
            worker.abandon();
        }
        return Process::forever;
    }

    void onMessage(protocol::FromWorker& message, WorkerProcess& worker) override
    {
        if (const auto* events = std::get_if<protocol::Events>(&message)) {
            m_attempt.events += events->bytes;
            if (events->endsEpisode) {
                m_attempt.earlierEvents.push_back(std::exchange(m_attempt.events, {}));
                m_attempt.blockEnds.clear();
            } else if (events->closesBlock) {
                m_attempt.blockEnds.push_back(m_attempt.events.size());
            }
            if (events->awaitsAfter) {
                m_outputs.resize(std::clamp<std::size_t>(*events->awaitsAfter, 1, m_request.trace.steps.size() + 2));
                m_outputs.back() = worker.takeFreshOutput();
                worker.send(protocol::Proceed());
            }
        } else if (auto* failed = std::get_if<protocol::Failed>(&message); failed != nullptr && !m_attempt.failure) {
            m_attempt.failure = std::move(failed->failure);
        } else if (auto* done = std::get_if<protocol::Done>(&message)) {
            m_attempt.done = std::move(*done);
        }
    }

    void onDeath(const Death& death, WorkerProcess& worker) override
    {
        if (death.wasAbandoned) {
            return;
        }
        m_attempt.events += death.eventsWithFailure();
        if (m_request.lockstep) {
            m_outputs.push_back(worker.takeFreshOutput());
        }
        if (!m_attempt.failure) {
            m_attempt.failure = failureOf(m_pool.agent(), death, m_attempt.events);
        }
    }

    void onProblem(const Problem& problem) override { m_problem = problem; }

    void onEnd(WorkerProcess& /*worker*/) override
    {
        m_attempt.outputs = TargetOutput::textsOf(std::move(m_outputs), m_pool.secrets());
        m_attempt.seconds = m_running.seconds();
    }

    const WorkerPool& m_pool;
    const protocol::Try& m_request;
    Attempt m_attempt{.stopped = true};
    std::optional<Problem> m_problem;
    std::vector<TargetOutput> m_outputs;
    Stopwatch m_running;
};

} // namespace

Trace traceOf(const Agent& agent, const Attempt& attempt)
{
    Trace trace = lastEpisodeOf(agent, attempt.events);
    for (const std::string& events : attempt.earlierEvents) {
        trace.earlier.push_back(lastEpisodeOf(agent, events));
    }
    return trace;
}

void describe(Finding& finding, const Agent& agent, const Attempt& attempt)
{
    describe(finding, agent, attempt.events, attempt.outputs);
    finding.trace = traceOf(agent, attempt);
}

Result<Attempt> attemptTrace(WorkerPool& pool, const protocol::Try& request, std::optional<double> timeout)
{
    AttemptJob job(pool, request);
    pool.run(job, {.isReused = true, .timeout = timeout});
    return std::move(job).result();
}

} // namespace covey
