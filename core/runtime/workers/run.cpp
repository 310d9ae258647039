#include "core/runtime/workers/run.h"

#include "core/base/stopwatch.h"
#include "core/runtime/workers/code_collector.h"
#include "core/runtime/workers/instruments.h"
#include "core/runtime/workers/investigation.h"
#include "core/runtime/workers/late_failure.h"
#include "core/runtime/workers/run_journal.h"

#include <algorithm>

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

/// One run. It is a series of legs, each in a worker of its own; only with `keepGoing` is there more than one.
class RunSupervisor {
public:
    RunSupervisor(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                  RunControl& control)
        : m_report{.agent = std::move(agent),
                   .seed = options.explore.seed,
                   .strategy = std::string(strategyName(options.explore.strategy))}
        , m_agent(*m_report.agent)
        , m_options(options)
        , m_observer(observer)
        , m_control(control)
        , m_pool(m_agent, control)
        , m_journal(m_agent, observer)
        , m_code(m_agent, options.code)
    {
    }

    RunReport run() &&
    {
        publish();
        protocol::Explore job{m_options.explore};
        // Otherwise it would take some steps before it hears that its time is up.
        job.options.steps = job.options.seconds == 0 ? 0 : job.options.steps;
        while (runLeg(job) && m_options.keepGoing && !isOver()) {
            job.options.remembered.clear();
            job.options.opening.reset();
            job.counts = counts();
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
            m_report.lastEpisode = lastEpisodeOf(m_agent, m_journal.lastEpisodeEvents());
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
    bool runLeg(protocol::Explore& job)
    {
        const Result<WorkerProcess*> worker = m_pool.worker(m_code.isMeasuring());
        if (!worker || *worker == nullptr) {
            m_report.problem = worker ? std::nullopt : std::optional(worker.error());
            return false;
        }
        m_failure.reset();
        job.orders = m_control.takeOrders();
        job.orders.insert(job.orders.begin(), m_standingOrders.begin(), m_standingOrders.end());
        std::ranges::for_each(job.orders, [this](const Order& order) { noteOrder(order); });
        m_code.brief(job);
        findInstruments((*worker)->process(), m_report.instruments);
        (*worker)->send(job);
        follow(**worker);
        // A debugger may have been attached since.
        findInstruments((*worker)->process(), m_report.instruments);
        m_journal.closeBlock();
        (*worker)->takeFreshOutput();
        const std::uint64_t firstStep = counts().episodes > 1 ? m_journal.stepsBeforeEpisode() + 1 : 0;
        m_report.output = (*worker)->output().pieces(m_pool.secrets(), firstStep);
        m_report.outputDropped = (*worker)->output().hasDropped(firstStep);
        publish();
        m_pool.dismissWorker();
        m_code.endLeg(m_pool.folder());
        if (m_failure && m_failure->kind == FailureKind::OutOfOrder) {
            m_report.problem = m_pool.problemOf(*m_failure);
        }
        if (!m_failure || m_report.problem) {
            return false;
        }
        if (std::ranges::none_of(job.known, [this](const Failure& known) { return known.isSameAs(*m_failure); })) {
            job.known.push_back(*m_failure);
            addFinding();
        }
        return true;
    }

    void addFinding()
    {
        Finding& finding
            = m_report.findings.emplace_back(Finding{.failure = *m_failure,
                                                     .foundAtStep = counts().steps,
                                                     .episode = counts().episodes,
                                                     .originalSteps = counts().steps - m_journal.stepsBeforeEpisode()});
        describe(finding, m_agent, m_journal.lastEpisodeEvents());
        if (finding.failure.mayBeLate()) {
            traceBackLateFailure(finding, m_pool, m_journal.recentEvents(),
                                 std::max(traceBackSeconds, m_options.shrinkSeconds));
        }
        investigate(finding, m_pool, m_options.shrinkSeconds, m_observer, m_snapshot);
    }

    /// The speed holds for the next leg too.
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

    void follow(WorkerProcess& worker)
    {
        m_done = false;
        m_leg.reset();
        m_secondsBeforeLeg = m_report.seconds;
        m_idleSeconds = 0;
        bool toldToStop = false;
        std::optional<Stopwatch> stopping;
        while (!m_done && !worker.death()) {
            for (const Order& order : m_control.takeOrders()) {
                noteOrder(order);
                worker.send(order);
            }
            if ((m_control.isStopped() || isOutOfTime()) && !std::exchange(toldToStop, true)) {
                worker.send(Order{Order::Type::Stop});
            }
            if (m_control.isStopped() && (stopping ? *stopping : stopping.emplace()).seconds() > stopSeconds) {
                worker.abandon();
            }
            const double wait = keepPace(worker);
            if (std::optional<protocol::FromWorker> message = worker.receive(wait)) {
                std::visit([&](auto& held) { handle(held, worker); }, *message);
            }
            if (m_leg && m_snapshot.phase == RunPhase::Exploring) {
                m_report.seconds = m_secondsBeforeLeg + std::max(0.0, m_leg->seconds() - m_idleSeconds);
            }
        }
        if (const std::optional<Death>& death = worker.death(); death && !m_done) {
            const bool abandoned = stopping && stopping->seconds() > stopSeconds;
            m_journal.add(death->events);
            if (!abandoned && !m_failure) {
                m_journal.markFailed();
                m_failure = m_pool.failureOf(*death, m_journal.lastEpisodeEvents());
            }
        }
    }

    /// Publishes and asks for a report when it is time. Gives how long to wait for the next message.
    double keepPace(WorkerProcess& worker)
    {
        if (m_snapshot.phase == RunPhase::Paused && !m_news) {
            return blockSeconds;
        }
        // A snapshot of a huge run takes long to make, and must not crowd out the journal.
        const double interval = std::max(m_options.watched ? frameSeconds : progressSeconds, 10 * m_publishSeconds);
        if (m_sinceFrame.seconds() >= interval) {
            m_sinceFrame = {};
            if (m_news) {
                publish();
            }
            if (m_leg && m_snapshot.phase == RunPhase::Exploring && !std::exchange(m_awaitsReport, true)) {
                const bool closeBlock = m_sinceBlock.seconds() >= blockSeconds;
                worker.send(protocol::Report{m_options.watched, closeBlock});
            }
        }
        const double untilCap
            = m_options.explore.seconds && !isOutOfTime() ? *m_options.explore.seconds - m_report.seconds : interval;
        return std::min(interval - m_sinceFrame.seconds(), untilCap);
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
        if (const StateId state = m_journal.coverage().state();
            m_snapshot.recent.empty() || m_snapshot.phase == RunPhase::Paused) {
            m_snapshot.state = state != IdTable::none ? std::optional(state) : std::nullopt;
        }
        m_code.update(m_snapshot.code, m_snapshot.goals);
        m_observer.onSnapshot(m_snapshot);
        m_snapshot.recent.clear();
        m_snapshot.proposal.reset();
        m_news = false;
        m_publishSeconds = making.seconds();
    }

    void handle(protocol::Surveyed& surveyed, WorkerProcess& /*worker*/)
    {
        m_snapshot.feasibility = std::make_shared<Feasibility>(std::move(surveyed.feasibility));
        m_snapshot.phase = RunPhase::Exploring;
        m_leg.emplace();
        m_awaitsReport = false;
        m_news = true;
    }

    void handle(protocol::Events& events, WorkerProcess& worker)
    {
        if (!m_journal.add(events.bytes)) {
            protocol::Broken broken{
                {message("the worker's record of its steps is damaged; the target may have overwritten its memory")}};
            return handle(broken, worker);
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
            const StateId state = m_journal.coverage().state();
            m_snapshot.state = state != IdTable::none ? std::optional(state) : std::nullopt;
        }
        m_news = true;
    }

    void handle(protocol::Status& status, WorkerProcess& /*worker*/)
    {
        m_snapshot.aim = std::move(status.aim);
        m_snapshot.phase = status.paused ? RunPhase::Paused : RunPhase::Exploring;
        m_idleSeconds = status.idleSeconds;
        m_awaitsReport = false;
        m_news = true;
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
        m_done = true;
    }

    void handle(protocol::Broken& broken, WorkerProcess& worker)
    {
        m_report.problem = broken.problem;
        worker.abandon();
        m_done = true;
    }

    void handle(const protocol::Covered& covered, WorkerProcess& /*worker*/) { m_code.add(covered); }

    void handle(const protocol::Counted& /*counted*/, WorkerProcess& /*worker*/) {}
    void handle(const protocol::Ready& /*ready*/, WorkerProcess& /*worker*/) {}
    void handle(const protocol::Secret& /*secret*/, WorkerProcess& /*worker*/) {}

    RunReport m_report;
    const Agent& m_agent;
    const RunOptions& m_options;
    RunObserver& m_observer;
    RunControl& m_control;
    WorkerPool m_pool;
    RunJournal m_journal;
    CodeCollector m_code;
    std::vector<Order> m_standingOrders;

    // Of the present leg.
    std::optional<Failure> m_failure;
    bool m_done = false;
    /// From when the model had been searched.
    std::optional<Stopwatch> m_leg;
    double m_secondsBeforeLeg = 0;
    double m_idleSeconds = 0;
    bool m_awaitsReport = false;

    Snapshot m_snapshot;
    bool m_news = false;
    std::uint64_t m_discoveries = UINT64_MAX;
    double m_publishSeconds = 0;
    Stopwatch m_sinceFrame;
    Stopwatch m_sinceBlock;
};

} // namespace

RunReport superviseRun(std::shared_ptr<const Agent> agent, const RunOptions& options, RunObserver& observer,
                       RunControl& control)
{
    return RunSupervisor(std::move(agent), options, observer, control).run();
}

} // namespace covey
