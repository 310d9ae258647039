#include "core/runtime/workers/worker_pool.h"

#include "core/engine/feedback/code/code_folder.h"
#include "core/engine/worker/jobs.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/step/recorded_player.h"
#include "core/runtime/workers/code_collector.h"

namespace covey {
namespace {

constexpr std::size_t longestFullTrace = 2000;
constexpr std::size_t fullStepsAtEnd = 100;

void thin(StepDetail& detail)
{
    if (detail.type == StepDetail::Type::Step) {
        detail.lines = std::vector<LineDetail>();
        detail.calls = std::vector<CallDetail>();
        detail.state = {};
    }
}

/// From the last Reset on.
std::string_view lastEpisodeIn(std::string_view events)
{
    std::string_view last = events;
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        last = event.type == EventType::Reset ? events.substr(event.body.data() - 1 - events.data()) : last;
    }
    return last;
}

} // namespace

Result<WorkerProcess*> WorkerPool::worker(bool measuresCode)
{
    if (!m_guardian) {
        Result<std::unique_ptr<Guardian>> guardian = Guardian::start();
        if (!guardian) {
            return fail(guardian.error());
        }
        m_guardian = std::move(*guardian);
    }
    if (!m_worker) {
        Result<std::unique_ptr<WorkerProcess>> started = WorkerProcess::start(
            m_agent, *m_guardian, m_control, m_secrets,
            measuresCode ? CodeFolder::environment(codeFolderIn(folder())) : ProcessEnvironment());
        if (!started) {
            return fail(started.error());
        }
        m_worker = std::move(*started);
    }
    return m_worker.get();
}

void WorkerPool::dismissWorker()
{
    m_longestCall = longestCallSeconds();
    m_worker.reset();
}

Result<Attempt> WorkerPool::attempt(const protocol::Try& job, std::optional<double> timeout)
{
    const Result<WorkerProcess*> started = worker();
    if (!started || *started == nullptr) {
        return started.map([](WorkerProcess*) { return Attempt{.stopped = true}; });
    }
    WorkerProcess& process = **started;
    process.setTimeout(timeout.value_or(m_agent.target.timeoutSeconds), !timeout);
    process.send(job);
    Attempt result;
    std::vector<TargetOutput> outputs;
    for (bool done = false; !done && !process.death() && !(result.stopped = m_control.isStopped());) {
        std::optional<protocol::FromWorker> message = process.receive(1);
        if (!message) {
            continue;
        }
        if (auto* events = std::get_if<protocol::Events>(&*message)) {
            result.events += events->bytes;
            if (events->closesBlock) {
                result.blockEnds.push_back(result.events.size());
            }
            if (events->awaitsAfter) {
                outputs.resize(std::clamp<std::size_t>(*events->awaitsAfter, 1, job.trace.steps.size() + 2));
                outputs.back() = process.takeFreshOutput();
                process.send(protocol::Proceed());
            }
        } else if (auto* failed = std::get_if<protocol::Failed>(&*message); failed != nullptr && !result.failure) {
            result.failure = std::move(failed->failure);
        } else if (auto* finished = std::get_if<protocol::Done>(&*message)) {
            result.done = std::move(*finished);
            done = true;
        } else if (auto* broken = std::get_if<protocol::Broken>(&*message)) {
            process.abandon();
            dismissWorker();
            return fail(broken->problem);
        }
    }
    if (const std::optional<Death>& death = process.death()) {
        JournalWriter ending;
        ending.failed();
        result.events.append(death->events).append(ending.bytes());
        if (job.lockstep) {
            outputs.push_back(process.takeFreshOutput());
        }
        result.failure = result.failure ? result.failure : failureOf(*death, result.events);
    }
    result.outputs = TargetOutput::textsOf(std::move(outputs), m_secrets);
    if (result.stopped) {
        process.abandon();
    }
    if (process.death() || result.stopped || (result.failure && isFatal(*result.failure))) {
        dismissWorker();
    }
    return result;
}

Failure WorkerPool::failureOf(const Death& death, std::string_view events) const
{
    Failure failure = death.failure;
    if (m_agent.target.driver.empty()) {
        failure.kind = FailureKind::OutOfOrder;
        failure.message = message("the worker died, perhaps for lack of memory: %1", failure.message).text();
    }
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Step && event.number < m_agent.commands.size()) {
            failure.command = m_agent.commands[event.number].name;
        } else if (event.type == EventType::Reset || event.type == EventType::Teardown) {
            failure.command.reset();
        }
    }
    return failure;
}

Problem WorkerPool::problemOf(const Failure& outOfOrder) const
{
    const Message why = outOfOrder.command ? message("in '%1': %2", *outOfOrder.command, outOfOrder.message)
                                           : message("%1", outOfOrder.message);
    return located({why, outOfOrder.place}, m_agent.source.file, m_agent.source.text);
}

std::vector<StepDetail> detailsOf(const Agent& agent, std::string_view events, std::span<const std::string> outputs)
{
    std::vector<StepDetail> details;
    RecordedPlayer player(agent, events);
    std::size_t thinned = 0;
    for (StepDetail detail; player.next(&detail);) {
        detail.output = details.size() < outputs.size() ? outputs[details.size()] : "";
        details.push_back(std::move(detail));
        // The reset and the teardown are no steps.
        for (; details.size() > longestFullTrace + 2 && thinned + fullStepsAtEnd + 1 < details.size(); ++thinned) {
            thin(details[thinned]);
        }
    }
    return details;
}

void describe(Finding& finding, const Agent& agent, std::string_view events, std::span<const std::string> outputs)
{
    finding.events = lastEpisodeIn(events);
    finding.trace = lastEpisodeOf(agent, finding.events);
    const std::shared_ptr<const Agent> concealed = concealedAgent(agent);
    finding.details = detailsOf(concealed ? *concealed : agent, finding.events, outputs);
    // A teardown after a failure, or one that passed, is not how the failure came about.
    if (const std::size_t size = finding.details.size(); size > 1
        && finding.details.back().type == StepDetail::Type::Teardown
        && (finding.failure.command || !finding.details[size - 2].passed)) {
        finding.details.pop_back();
    }
    Failure& failure = finding.failure;
    if (failure.place.length > 0 || finding.details.empty() || finding.details.back().lines.empty()
        || finding.details.back().lines.back().passed) {
        return;
    }
    const StepDetail& last = finding.details.back();
    failure.message = last.lines.back().source + ": " + failure.message;
    failure.place
        = last.type == StepDetail::Type::Step ? agent.commands[last.command].place : agent.target.settings.span;
}

} // namespace covey
