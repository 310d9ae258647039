#include "core/runtime/workers/worker_pool.h"

#include "core/base/text.h"
#include "core/engine/feedback/code/code_folder.h"
#include "core/engine/worker/jobs.h"
#include "core/model/agent/confinement.h"
#include "core/runtime/workers/code_collector.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <cassert>

namespace covey {
namespace {

/// Calls are timed to within this.
constexpr double longestPollSeconds = 0.02;
constexpr double leastLoadingSeconds = 60;

} // namespace

WorkerPool::~WorkerPool()
{
    for (WorkerSlot& slot : m_slots) {
        if (slot.stage != Stage::Empty) {
            dismiss(slot);
        }
    }
    dismissIdleWorkers();
}

void WorkerPool::submit(WorkerJob& job, const WorkerOptions& options)
{
    assert(!m_isServing && !isRunning(job));
    if (!buildFor(job, options)) {
        return;
    }
    auto slot = std::ranges::find_if(m_slots, [&](const WorkerSlot& one) {
        return one.stage == Stage::Idle && one.options.measuresCode == options.measuresCode;
    });
    if (slot == m_slots.end()) {
        slot = std::ranges::find(m_slots, Stage::Empty, &WorkerSlot::stage);
    }
    if (slot == m_slots.end()) {
        slot = m_slots.emplace(slot);
    }
    slot->job = &job;
    slot->options = options;
    if (slot->stage == Stage::Idle) {
        beginJob(*slot);
    } else if (const Result<> started = startWorker(*slot); !started) {
        slot->job = nullptr;
        job.onProblem(started.error());
    }
}

bool WorkerPool::buildFor(WorkerJob& job, const WorkerOptions& options)
{
    const BuildKind kind = options.measuresCode ? BuildKind::Coverage : BuildKind::Plain;
    // A failure is shrunk in the build that showed it.
    if (!m_builds.empty() && (kind == BuildKind::Plain || m_builds.back().kind == kind)) {
        return true;
    }
    bool wasCancelled = false;
    const auto isCancelled = [&] {
        wasCancelled = m_control.isStopped() || !job.onCompiling();
        return wasCancelled;
    };
    Result<BuiltTarget> built = buildTarget(m_agent, kind, isCancelled);
    if (built && m_other != nullptr && m_other->built.library.empty()) {
        const OtherTarget::Copy& copy = m_other->copies[0];
        const QScopedValueRollback spawner(keeperSpawner, copy.spawner ? copy.spawner : keeperSpawner);
        if (Result<BuiltTarget> theirs = buildTarget(*copy.agent, BuildKind::Plain, isCancelled)) {
            m_other->built = std::move(*theirs);
        } else {
            built = fail(message("'%1' does not start: %2", m_other->setup.name, theirs.error().message));
        }
    }
    if (built) {
        m_builds.push_back(std::move(*built));
    } else if (!wasCancelled) {
        job.onProblem(inTarget(built.error()));
    }
    return built.has_value();
}

Result<> WorkerPool::startWorker(WorkerSlot& slot)
{
    if (!slot.folder) {
        Result<std::unique_ptr<TemporaryFolder>> folder = TemporaryFolder::make();
        if (!folder) {
            return fail(folder.error());
        }
        slot.folder = std::move(*folder);
    }
    ProcessEnvironment environment
        = slot.options.measuresCode ? CodeFolder::environment(codeFolderIn(slot.folder->path())) : ProcessEnvironment();
    const BuiltTarget& built = m_builds.back();
    if (built.kind == BuildKind::Coverage && !slot.options.measuresCode) {
        // Its counters would go into the cache.
        environment.emplace_back("GCOV_PREFIX", slot.folder->path() + "/uncounted");
    }
    Result<WorkerWiring> wiring;
    if (m_other != nullptr) {
        environment.insert(environment.end(), m_other->ourEnvironment.begin(), m_other->ourEnvironment.end());
        wiring = slot.companions.start(*m_other, slot.folder->path(), m_secrets);
    }
    Result<std::unique_ptr<WorkerProcess>> worker = wiring
        ? WorkerProcess::start(m_agent, built.library, *slot.folder, m_secrets, environment, *wiring)
        : fail(wiring.error());
    if (!worker) {
        slot.companions = {};
        return fail(atTarget(worker.error()));
    }
    slot.worker = std::move(*worker);
    slot.stage = Stage::Loading;
    slot.loading = {};
    return {};
}

bool WorkerPool::isRunning(const WorkerJob& job) const
{
    return std::ranges::count(m_slots, &job, &WorkerSlot::job) > 0;
}

void WorkerPool::run(WorkerJob& job, const WorkerOptions& options)
{
    submit(job, options);
    serveUntil([&] { return !isRunning(job); });
}

void WorkerPool::dismissIdleWorkers()
{
    for (WorkerSlot& slot : m_slots) {
        if (slot.stage == Stage::Idle) {
            dismiss(slot);
        }
    }
    serveUntil([this] { return std::ranges::count(m_slots, Stage::Leaving, &WorkerSlot::stage) == 0; });
}

void WorkerPool::serveUntil(const std::function<bool()>& isOver)
{
    assert(!m_isServing);
    const QScopedValueRollback serving(m_isServing, true);
    while (true) {
        double seconds = longestPollSeconds;
        for (WorkerSlot& slot : m_slots) {
            if (slot.stage == Stage::Loading) {
                serveLoading(slot);
            }
            if (slot.stage == Stage::Working) {
                serveWorking(slot);
            }
            if (slot.stage == Stage::Working) {
                seconds = std::min(seconds, slot.job->onTick(*slot.worker));
            }
            if (slot.stage == Stage::Leaving && slot.worker->id() == 0 && slot.companions.haveEnded()) {
                slot.worker.reset();
                slot.job = nullptr;
                slot.stage = Stage::Empty;
            }
        }
        if (isOver()) {
            return;
        }
        pollWorkers(std::max(seconds, 0.0));
    }
}

void WorkerPool::pollWorkers(double seconds)
{
    std::vector<pollfd> polled{{m_control.descriptor(), POLLIN}};
    for (const WorkerSlot& slot : m_slots) {
        if (slot.worker) {
            std::ranges::copy(slot.worker->pollRequests(), std::back_inserter(polled));
            slot.companions.addPollRequests(polled);
        }
    }
    const timespec wait{0, static_cast<long>(1e9 * seconds)};
    ppoll(polled.data(), polled.size(), &wait, nullptr);
    if (polled[0].revents != 0) {
        m_control.acknowledge();
    }
    std::span<const pollfd> rest = std::span(polled).subspan(1);
    for (WorkerSlot& slot : m_slots) {
        if (slot.worker) {
            slot.worker->update(rest.first<WorkerProcess::pollCount>());
            rest = rest.subspan(WorkerProcess::pollCount);
            slot.companions.update(rest, m_secrets);
            m_longestCall
                = std::max({m_longestCall, slot.worker->longestCallSeconds(), slot.companions.longestCallSeconds()});
        }
    }
}

void WorkerPool::serveLoading(WorkerSlot& slot)
{
    WorkerProcess& worker = *slot.worker;
    const double limit = std::max(leastLoadingSeconds, m_agent.target.timeoutSeconds);
    if (m_control.isStopped()) {
        worker.abandon();
    } else if (const std::optional<protocol::FromWorker> answer = worker.takeMessage()) {
        const auto* broken = std::get_if<protocol::Broken>(&*answer);
        if (broken == nullptr) {
            return beginJob(slot);
        }
        slot.job->onProblem(atTarget(broken->problem));
    } else if (worker.death() != nullptr || slot.loading.seconds() >= limit) {
        worker.abandon();
        const Death& death = *worker.death();
        const Message why
            = death.wasAbandoned ? message("it did not load within %1 s", limit) : message("%1", death.failure.message);
        constexpr std::size_t shownBytes = 4000;
        std::string said = worker.output().text(m_secrets) + death.failure.stack;
        said.erase(0, said.size() - std::min(said.size(), shownBytes));
        slot.job->onProblem(
            atTarget({message("the target does not start: %1%2", why, said.empty() ? "" : "\n" + toValidUtf8(said))}));
    } else {
        return;
    }
    dismiss(slot);
}

void WorkerPool::serveWorking(WorkerSlot& slot)
{
    WorkerProcess& worker = *slot.worker;
    while (std::optional<protocol::FromWorker> message = worker.takeMessage()) {
        if (const auto* broken = std::get_if<protocol::Broken>(&*message)) {
            worker.abandon();
            slot.job->onProblem(broken->problem);
            slot.options.isReused = false;
            return endJob(slot);
        }
        if (const auto* failed = std::get_if<protocol::Failed>(&*message);
            failed != nullptr && isFatal(failed->failure)) {
            slot.options.isReused = false;
        }
        const bool isDone = std::holds_alternative<protocol::Done>(*message);
        if (isDone && m_other != nullptr) {
            const MirrorTally& tally = std::get<protocol::Done>(*message).mirrored;
            m_other->comparedCalls += tally.calls;
            m_other->varied.insert(tally.varied.begin(), tally.varied.end());
        }
        slot.job->onMessage(*message, worker);
        if (isDone) {
            return endJob(slot);
        }
    }
    if (const Death* death = worker.death()) {
        slot.job->onDeath(*death, worker);
        slot.options.isReused = false;
        endJob(slot);
    }
}

void WorkerPool::beginJob(WorkerSlot& slot) const
{
    slot.stage = Stage::Working;
    const double timeout = slot.options.timeout.value_or(m_agent.target.timeoutSeconds);
    slot.worker->setTimeout(timeout, !slot.options.timeout);
    slot.companions.setTimeout(timeout, !slot.options.timeout);
    slot.job->onReady(*slot.worker);
}

void WorkerPool::endJob(WorkerSlot& slot)
{
    slot.job->onEnd(*slot.worker);
    // If an idle worker dies, of a timer that its last job left running, the next job hears of it.
    const Death* death = slot.worker->death();
    if (slot.options.isReused && slot.companions.areSound() && (death == nullptr || !death->wasAbandoned)) {
        slot.job = nullptr;
        slot.stage = Stage::Idle;
    } else {
        dismiss(slot);
    }
}

void WorkerPool::dismiss(WorkerSlot& slot)
{
    slot.worker->hangUp();
    slot.companions.hangUp();
    slot.stage = Stage::Leaving;
}

/// For why the target does not start.
Problem WorkerPool::atTarget(Problem problem) const
{
    if (isConfined(m_agent) && mayComeOfConfinement(problem.message.text())) {
        problem.message = message("%1; %2", problem.message, confinementNote());
    }
    return inTarget(std::move(problem));
}

/// Places a problem that is in no other file.
Problem WorkerPool::inTarget(Problem problem) const
{
    if (problem.span.length == 0) {
        problem.span = m_agent.target.settings.span;
    }
    return problem.file.empty() ? located(problem, m_agent.source.file, m_agent.source.text) : problem;
}

Failure failureOf(const Agent& agent, const Death& death, std::string_view events)
{
    Failure failure = death.failure;
    if (agent.target.driver.empty()) {
        failure.kind = FailureKind::OutOfOrder;
        failure.message = message("the worker died, perhaps for lack of memory: %1", failure.message).text();
    }
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Step && event.number < agent.commands.size()) {
            failure.command = agent.commands[event.number].name;
        } else if (event.type == EventType::Reset || event.type == EventType::Teardown) {
            failure.command.reset();
        }
    }
    return failure;
}

} // namespace covey
