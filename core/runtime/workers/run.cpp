#include "core/runtime/workers/run.h"

#include "core/base/files.h"
#include "core/base/stopwatch.h"
#include "core/results/episode_details.h"
#include "core/runtime/workers/code_collector.h"
#include "core/runtime/workers/confirm_difference.h"
#include "core/runtime/workers/late_failure.h"
#include "core/runtime/workers/run_journal.h"
#include "core/runtime/workers/shrink_finding.h"
#include "core/runtime/workers/worker_pool.h"

#include <algorithm>
#include <array>
#include <sstream>

namespace covey {
namespace {

constexpr double frameSeconds = 1.0 / 30;
constexpr double progressSeconds = 0.2;
/// A run that is killed loses no more than this.
constexpr double blockSeconds = 1;
/// After this long, a worker that was told to stop is killed.
constexpr double stopSeconds = 1;
/// With `keepGoing`.
constexpr std::size_t mostFindings = 25;

/// Adds what watches the process or its descendants, and so slows them: "a debugger", "AddressSanitizer"...
void findInstruments(pid_t process, std::set<std::string>& found)
{
    // Histories hold these names.
    static constexpr std::array<std::pair<const char*, const char*>, 9> marks{{
        {"/libasan.", "AddressSanitizer"},
        {"/libclang_rt.asan", "AddressSanitizer"},
        // Its shadow memory on x86-64, which shows even if it is linked statically.
        {"\n7fff8000-", "AddressSanitizer"},
        {"/libubsan.", "UBSan"},
        {"/libclang_rt.ubsan", "UBSan"},
        {"/libtsan.", "ThreadSanitizer"},
        {"/libclang_rt.tsan", "ThreadSanitizer"},
        {"/liblsan.", "LeakSanitizer"},
        {"/vgpreload_", "Valgrind"},
    }};
    const std::string number = std::to_string(process);
    const auto facts = [&](const std::string& name) { return readFile("/proc/" + number + "/" + name).value_or(""); };
    const std::string maps = "\n" + facts("maps");
    for (const auto& [mark, instrument] : marks) {
        if (maps.find(mark) != std::string::npos) {
            found.insert(instrument);
        }
    }
    if (const std::string status = facts("status");
        status.find("TracerPid:") != std::string::npos && status.find("TracerPid:\t0\n") == std::string::npos) {
        found.insert("a debugger");
    }
    std::istringstream children(facts("task/" + number + "/children"));
    for (pid_t child = 0; children >> child;) {
        findInstruments(child, found);
    }
}

/// One run. A failure ends its worker, and with `keepGoing` a fresh one goes on.
class RunSupervisor final : private WorkerJob {
public:
    RunSupervisor(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                  RunControl& control, OtherTarget* other)
        : m_report{.agent = std::move(agent),
                   .seed = options.explore.seed,
                   .strategy = std::string(strategyName(options.explore.strategy))}
        , m_agent(*m_report.agent)
        , m_options(options)
        , m_observer(observer)
        , m_control(control)
        , m_pool(m_agent, control, other)
        , m_journal(m_agent, observer)
        , m_code(m_agent, options.code)
    {
    }

    RunReport run() &&
    {
        publish();
        m_job.options = m_options.explore;
        // Otherwise it would take some steps before it hears that its time is up.
        m_job.options.steps = m_job.options.seconds == 0 ? 0 : m_job.options.steps;
        while (exploreInWorker() && (m_options.keepGoing || m_report.findings.empty()) && !isOver()) {
            // After a difference that was mere chance, the known failures that were not reached are still to be tried.
            std::vector<Trace>& remembered = m_job.options.remembered;
            const std::size_t tried
                = m_report.findings.empty() ? counts().episodes - m_episodesBeforeWorker - 1 : SIZE_MAX;
            remembered.erase(remembered.begin(), remembered.begin() + std::min(tried, remembered.size()));
            m_job.options.opening.reset();
            m_job.counts = counts();
            m_job.options.corpus = m_report.corpus.value_or(m_job.options.corpus);
        }
        m_report.stopped = m_control.isStopped();
        m_report.counts = counts();
        m_report.feasibility = m_snapshot.feasibility ? *m_snapshot.feasibility : Feasibility();
        m_report.goals = goalProgress(m_agent, m_report.counts, m_report.feasibility);
        m_code.complete(m_report);
        if (counts().steps == 0 && counts().episodes > 1 && m_report.findings.empty() && !m_report.problem
            && !isOver()) {
            m_report.problem
                = {.message = message("no command could run: there is none, or those that are enabled are skipped"),
                   .file = m_agent.source.file};
        }
        if (counts().steps == 0) {
            m_report.why = message("no step ran, so nothing was checked; allow more steps or more time");
        }
        settleVerdict(m_report);
        if (m_options.keepLastEpisode) {
            m_report.lastEpisode = lastEpisodeOf(m_agent, m_journal.recentBlocks().lastEpisodeEvents());
        }
        return std::move(m_report);
    }

private:
    const CoverageCounts& counts() const { return m_journal.coverage().counts(); }

    bool isOver() const
    {
        return m_control.isStopped() || m_report.findings.size() >= mostFindings
            || counts().steps >= m_options.explore.steps.value_or(UINT64_MAX) || isOutOfTime();
    }
    bool isOutOfTime() const { return m_options.explore.seconds && m_report.seconds >= *m_options.explore.seconds; }

    /// Whether it ended in a failure of the target.
    bool exploreInWorker()
    {
        m_failure.reset();
        m_pool.run(*this, {.measuresCode = m_code.isMeasuring()});
        if (const std::string folder = std::exchange(m_workerFolder, {}); !folder.empty()) {
            m_code.readLeftFiles(folder);
        }
        if (m_failure && m_failure->kind == FailureKind::OutOfOrder) {
            m_report.problem = problemOf(m_agent, *m_failure);
        }
        if (!m_failure || m_report.problem) {
            return false;
        }
        if (std::ranges::none_of(m_job.known, [this](const Failure& known) { return known.isSameAs(*m_failure); })) {
            m_job.known.push_back(*m_failure);
            if (m_failure->kind != FailureKind::Difference || isDifferenceConfirmed()) {
                addFinding();
            }
        }
        return true;
    }

    bool isDifferenceConfirmed()
    {
        m_snapshot.phase = RunPhase::Confirming;
        m_snapshot.failure = m_failure;
        publish();
        m_snapshot.failure.reset();
        const std::string events = m_journal.recentBlocks().events();
        const std::vector<std::string_view> episodes = episodesIn(events);
        const std::size_t ofWorker = std::min<std::size_t>(episodes.size(), counts().episodes - m_episodesBeforeWorker);
        return confirmDifference(m_pool, *m_failure, std::span(episodes).last(ofWorker));
    }

    void addFinding()
    {
        Finding& finding
            = m_report.findings.emplace_back(Finding{.failure = *m_failure,
                                                     .foundAtStep = counts().steps,
                                                     .episode = counts().episodes,
                                                     .originalSteps = counts().steps - m_journal.stepsBeforeEpisode()});
        finding.passedSteps = m_journal.passedSteps(m_failure->kind == FailureKind::Invariant
                                                        ? std::nullopt
                                                        : m_agent.findCommand(m_failure->command.value_or("")));
        describe(finding, m_agent, m_journal.recentBlocks().lastEpisodeEvents());
        if (finding.failure.mayBeLate()) {
            traceBackLateFailure(finding, m_pool, m_journal.recentBlocks().events(),
                                 std::max(traceBackSeconds, m_options.shrinkSeconds));
        }
        shrinkAndConfirm(finding, m_pool, m_options.shrinkSeconds, m_observer, m_snapshot, !m_options.keepGoing);
    }

    /// The speed holds for the next worker too.
    void noteOrder(const Order& order)
    {
        if (order.type == Order::Type::SetSpeed) {
            m_standingOrders = {order};
            if (order.stepsPerSecond > 0) {
                // Between such steps the caches go cold.
                m_report.instruments.insert("slow motion");
            }
        }
    }

    void onReady(WorkerProcess& worker) override
    {
        m_workerFolder = worker.folder();
        m_exploring.reset();
        m_secondsBeforeWorker = m_report.seconds;
        m_episodesBeforeWorker = counts().episodes;
        m_idleSeconds = 0;
        m_isToldToStop = false;
        m_job.orders = m_control.takeOrders();
        m_job.orders.insert(m_job.orders.begin(), m_standingOrders.begin(), m_standingOrders.end());
        std::ranges::for_each(m_job.orders, [this](const Order& order) { noteOrder(order); });
        m_code.prepare(m_job);
        findInstruments(worker.id(), m_report.instruments);
        worker.send(m_job);
    }

    double onTick(WorkerProcess& worker) override
    {
        updateSeconds();
        for (const Order& order : m_control.takeOrders()) {
            noteOrder(order);
            worker.send(order);
        }
        if ((m_control.isStopped() || isOutOfTime()) && !std::exchange(m_isToldToStop, true)) {
            worker.send(Order{Order::Type::Stop});
        }
        if (m_control.isStopped() && (m_stopping ? *m_stopping : m_stopping.emplace()).seconds() > stopSeconds) {
            worker.abandon();
        }
        return keepPace(worker);
    }

    void onMessage(protocol::FromWorker& message, WorkerProcess& worker) override
    {
        if (!m_report.problem) {
            std::visit([&](auto& held) { handle(held, worker); }, message);
            updateSeconds();
        }
    }

    void onDeath(const Death& death, WorkerProcess& /*worker*/) override
    {
        updateSeconds();
        if (m_report.problem) {
            return;
        }
        m_journal.add(death.events);
        if (!death.wasAbandoned && !m_failure) {
            m_journal.markFailed();
            m_failure = failureOf(m_agent, death, m_journal.recentBlocks().lastEpisodeEvents());
        }
    }

    void onProblem(const Problem& problem) override { m_report.problem = problem; }

    void onEnd(WorkerProcess& worker) override
    {
        // A debugger may have been attached since.
        findInstruments(worker.id(), m_report.instruments);
        m_journal.closeBlock();
        worker.takeFreshOutput();
        const std::uint64_t firstStep = counts().episodes > 1 ? m_journal.stepsBeforeEpisode() + 1 : 0;
        m_report.output = worker.output().pieces(m_pool.secrets(), firstStep);
        m_report.outputDropped = worker.output().hasDropped(firstStep);
        publish();
    }

    void updateSeconds()
    {
        if (m_exploring && m_snapshot.phase == RunPhase::Exploring) {
            m_report.seconds = m_secondsBeforeWorker + std::max(0.0, m_exploring->seconds() - m_idleSeconds);
        }
    }

    /// Publishes and asks for a report when it is time. Gives how long to wait for the next message.
    double keepPace(WorkerProcess& worker)
    {
        if (m_snapshot.phase == RunPhase::Paused && !m_hasChanged) {
            return blockSeconds;
        }
        // A snapshot of a huge run takes long to make, and must not crowd out the journal.
        const double interval = std::max(m_options.watched ? frameSeconds : progressSeconds, 10 * m_publishSeconds);
        if (m_sinceFrame.seconds() >= interval) {
            m_sinceFrame = {};
            if (m_hasChanged) {
                publish();
            }
            if (m_exploring && m_snapshot.phase == RunPhase::Exploring && !std::exchange(m_awaitsReport, true)) {
                const bool closeBlock = m_sinceBlock.seconds() >= blockSeconds;
                worker.send(protocol::Report{m_options.watched, closeBlock});
            }
        }
        const double untilCap
            = m_options.explore.seconds && !isOutOfTime() ? *m_options.explore.seconds - m_report.seconds : interval;
        return std::min(interval - m_sinceFrame.seconds(), untilCap);
    }

    void showPresentState()
    {
        const StateId state = m_journal.coverage().state();
        m_snapshot.state = state != IdTable::none ? std::optional(state) : std::nullopt;
    }

    void publish()
    {
        const Stopwatch making;
        m_snapshot.seconds = m_report.seconds;
        m_snapshot.counts = counts();
        if (m_snapshot.feasibility
            && std::exchange(m_discoveries, m_journal.coverage().discoveries()) != m_journal.coverage().discoveries()) {
            m_snapshot.goals = goalProgress(m_agent, counts(), *m_snapshot.feasibility);
        }
        if (m_snapshot.recent.empty() || m_snapshot.phase == RunPhase::Paused) {
            showPresentState();
        }
        m_code.update(m_snapshot.code, m_snapshot.goals);
        m_observer.onSnapshot(m_snapshot);
        m_snapshot.recent.clear();
        m_snapshot.proposal.reset();
        m_hasChanged = false;
        m_publishSeconds = making.seconds();
    }

    void handle(protocol::Surveyed& surveyed, WorkerProcess& /*worker*/)
    {
        m_snapshot.feasibility = std::make_shared<Feasibility>(std::move(surveyed.feasibility));
        m_snapshot.phase = RunPhase::Exploring;
        m_exploring.emplace();
        m_awaitsReport = false;
        m_hasChanged = true;
    }

    void handle(protocol::Events& events, WorkerProcess& worker)
    {
        if (!m_journal.add(events.bytes)) {
            onProblem(
                {message("the worker's record of its steps is damaged; the target may have overwritten its memory")});
            return worker.abandon();
        }
        if (events.closesBlock) {
            m_journal.closeBlock();
            m_sinceBlock = {};
        }
        const std::string output = m_options.watched ? worker.takeFreshOutput().text(m_pool.secrets()) : "";
        if (!events.lead.empty() && m_options.watched) {
            std::vector<StepDetail> sample = detailsOf(m_agent, events.lead + events.bytes);
            if (sample.size() == 1) {
                sample[0].output = output;
            }
            std::ranges::move(sample, std::back_inserter(m_snapshot.recent));
            showPresentState();
        }
        m_hasChanged = true;
    }

    void handle(protocol::Status& status, WorkerProcess& /*worker*/)
    {
        m_snapshot.aim = std::move(status.aim);
        m_snapshot.phase = status.paused ? RunPhase::Paused : RunPhase::Exploring;
        m_idleSeconds = status.idleSeconds;
        m_awaitsReport = false;
        m_hasChanged = true;
        if (status.paused) {
            publish();
        }
    }

    void handle(Proposal& proposal, WorkerProcess& /*worker*/) { m_snapshot.proposal = std::move(proposal); }

    void handle(protocol::Failed& failed, WorkerProcess& /*worker*/)
    {
        m_failure = m_failure ? m_failure : std::move(failed.failure);
    }

    void handle(protocol::Done& done, WorkerProcess& /*worker*/)
    {
        m_report.learned = std::move(done.learned);
        m_report.why = std::move(done.unreached);
        m_report.unchecked = std::move(done.unchecked);
        m_report.strategy = done.manual ? "manual" : m_report.strategy;
    }

    void handle(protocol::Kept& kept, WorkerProcess& /*worker*/)
    {
        m_report.corpus = std::move(kept.traces);
        // Beside a sanitizer it costs too little to tell times apart by.
        if (m_report.instruments.empty()) {
            m_report.instruments.insert("feedback");
        }
    }

    void handle(const protocol::Covered& covered, WorkerProcess& /*worker*/) { m_code.add(covered); }

    /// The rest are the pool's, or belong to other jobs.
    void handle(const auto& /*other*/, WorkerProcess& /*worker*/) {}

    RunReport m_report;
    const Agent& m_agent;
    const RunOptions& m_options;
    RunObserver& m_observer;
    RunControl& m_control;
    WorkerPool m_pool;
    RunJournal m_journal;
    CodeCollector m_code;
    protocol::Explore m_job;
    std::vector<Order> m_standingOrders;
    std::optional<Stopwatch> m_stopping;

    // Of the present worker.
    std::string m_workerFolder;
    std::optional<Failure> m_failure;
    bool m_isToldToStop = false;
    /// From when the model had been searched.
    std::optional<Stopwatch> m_exploring;
    double m_secondsBeforeWorker = 0;
    std::uint64_t m_episodesBeforeWorker = 0;
    double m_idleSeconds = 0;
    bool m_awaitsReport = false;

    Snapshot m_snapshot;
    bool m_hasChanged = false;
    std::uint64_t m_discoveries = UINT64_MAX;
    double m_publishSeconds = 0;
    Stopwatch m_sinceFrame;
    Stopwatch m_sinceBlock;
};

} // namespace

RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control, OtherTarget* other)
{
    return RunSupervisor(std::move(agent), options, observer, control, other).run();
}

} // namespace covey
