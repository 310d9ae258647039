#include "core/runtime/workers/explore_round.h"

#include "core/results/episode_details.h"
#include "core/runtime/workers/find_exchange.h"
#include "core/runtime/workers/instruments.h"
#include "core/runtime/workers/journal_merger.h"

#include <algorithm>

namespace covey {
namespace {

constexpr double frameSeconds = 1.0 / 30;
constexpr double progressSeconds = 0.2;
/// A run of one worker that is killed loses no more than this.
constexpr double blockSeconds = 1;
/// After this long, a worker that the user told to stop is killed.
constexpr double stopSeconds = 1;

class Round;

/// One of a round's workers. The first, its lead, is the one that the user follows and steers.
struct Member final : WorkerJob {
    Member(Round& ofRound, std::size_t number)
        : round(ofRound)
        , index(number)
    {
    }

    void onReady(WorkerProcess& worker) override;
    double onTick(WorkerProcess& worker) override;
    void onMessage(protocol::FromWorker& message, WorkerProcess& worker) override;
    void onDeath(const Death& ended, WorkerProcess& worker) override;
    void onProblem(const Problem& problem) override;
    void onEnd(WorkerProcess& worker) override;

    bool isLead() const { return index == 0; }
    bool hasFailed() const { return failure || death; }

    Round& round;
    std::size_t index;
    std::string folder;
    std::optional<Failure> failure;
    std::optional<Death> death;
    TargetOutput output;
    bool hasHadHooks = false;
    bool hasStarted = false;
    bool isExploring = false;
    bool isToldToStop = false;
    bool isToldToPause = false;
    bool awaitsReport = false;
    bool awaitsGrant = false;
    Stopwatch sinceFrame;
    Stopwatch sinceBlock;
};

class Round {
public:
    Round(RunState& run, std::size_t workers)
        : m_run(run)
        , m_merger(run.journal, workers)
        , m_exchange(workers, run.job.options.corpus, run.counts())
        , m_ungranted(run.stepsLeft())
    {
        for (std::size_t index = 0; index < workers; ++index) {
            m_members.emplace_back(*this, index);
        }
    }

    std::vector<WorkerFailure> run()
    {
        const auto isRunning = [this](const Member& member) { return m_run.pool.isRunning(member); };
        for (Member& member : m_members) {
            if (!m_run.report.problem && (member.isLead() || isRunning(m_members[0]))) {
                m_run.pool.submit(member, {.measuresCode = m_run.code.isMeasuring()});
            }
        }
        m_run.pool.serveUntil([&] { return std::ranges::none_of(m_members, isRunning); });
        return conclude();
    }

    void begin(Member& member, WorkerProcess& worker)
    {
        member.folder = worker.folder();
        protocol::Explore job = m_run.job;
        job.hasPeers = m_members.size() > 1;
        job.counts = m_countsBefore;
        std::uint64_t steps = job.hasPeers ? 0 : m_ungranted;
        if (member.isLead()) {
            job.orders = m_run.pool.control().takeOrders();
            job.orders.insert(job.orders.begin(), m_run.standingOrders.begin(), m_run.standingOrders.end());
            std::ranges::for_each(job.orders, [this](const Order& order) { noteOrder(order); });
            // The others wait until it has tried the earlier failures, which must not be left out for lack of steps.
            steps += 1 + (job.options.opening ? job.options.opening->steps.size() : 0);
            std::ranges::for_each(job.options.remembered, [&](const Trace& trace) { steps += trace.steps.size(); });
        } else {
            job.options.seed += mix(member.index);
            job.options.remembered.clear();
            job.options.opening.reset();
            job.isWatched = false;
        }
        job.options.steps = m_countsBefore.steps + grant(steps);
        m_run.code.prepare(job);
        findInstruments(worker.id(), m_run.report.instruments);
        worker.send(job);
    }

    double tick(Member& member, WorkerProcess& worker)
    {
        RunControl& control = m_run.pool.control();
        updateSeconds();
        for (const Order& order : member.isLead() ? control.takeOrders() : std::vector<Order>()) {
            noteOrder(order);
            worker.send(order);
        }
        if (const bool isSteered = m_isPaused || m_isSlowed;
            !member.isLead() && std::exchange(member.isToldToPause, isSteered) != isSteered) {
            worker.send(Order{isSteered ? Order::Type::Pause : Order::Type::Resume});
        }
        m_isEnding = m_isEnding || control.isStopped() || m_run.secondsLeft() <= 0;
        if (m_isEnding && !std::exchange(member.isToldToStop, true)) {
            worker.send(Order{Order::Type::Stop});
        }
        // They start together, so that those who cannot run side by side show it at once.
        if (member.awaitsGrant && m_hasLeadBegun && (!member.isToldToPause || m_ungranted == 0)
            && std::ranges::all_of(m_members, &Member::hasStarted)) {
            member.awaitsGrant = false;
            // Ever smaller, so that all end at about the same time.
            worker.send(protocol::Grant{grant(m_isEnding ? 0 : 1 + m_ungranted / (4 * m_members.size()))});
        }
        if (const std::optional<protocol::Share> news
            = m_isEnding ? std::nullopt : m_exchange.newsFor(member.index, m_run.counts())) {
            worker.send(*news);
        }
        if (control.isStopped() && (m_stopping ? *m_stopping : m_stopping.emplace()).seconds() > stopSeconds) {
            worker.abandon();
        }
        return keepPace(member, worker);
    }

    void receive(Member& member, protocol::FromWorker& message, WorkerProcess& worker)
    {
        if (!m_isDamaged) {
            std::visit([&](auto& held) { handle(held, member, worker); }, message);
            updateSeconds();
        }
        if (m_isDamaged) {
            worker.abandon();
        }
    }

    void noteDeath(Member& member, const Death& death)
    {
        updateSeconds();
        m_isEnding = true;
        if (!death.wasAbandoned && !member.failure) {
            member.death = death;
        }
        // A worker that dies between blocks has no entry to mark.
        const bool hasEntry = !death.events.empty() || (member.isLead() && m_run.journal.hasOpenBlock());
        if (!m_isDamaged) {
            check(m_merger.add(member.index, {member.death && hasEntry ? death.eventsWithFailure() : death.events}));
        }
    }

    void noteProblem(const Problem& problem, bool isAtStart = false)
    {
        m_isEnding = true;
        m_run.hasFailedToStart = m_run.report.problem ? m_run.hasFailedToStart : isAtStart;
        m_run.report.problem = m_run.report.problem.value_or(problem);
    }

    void end(Member& member, WorkerProcess& worker)
    {
        // A debugger may have been attached since.
        findInstruments(worker.id(), m_run.report.instruments);
        worker.takeFreshOutput();
        member.output = worker.output();
        member.hasHadHooks = worker.shared().hasHadHooks;
        member.hasStarted = true;
        member.isExploring = false;
        // Unless it has only used up its share of the steps, it has met the goals or found nothing to do.
        m_isEnding = m_isEnding || m_ungranted > 0;
        if (member.isLead()) {
            // Nothing is left for the user to steer.
            m_hasLeadBegun = true;
            m_isPaused = m_isSlowed = false;
        }
    }

private:
    std::uint64_t grant(std::uint64_t wanted)
    {
        const std::uint64_t steps = std::min(wanted, m_ungranted);
        m_ungranted -= steps;
        return steps;
    }

    void check(bool isSound)
    {
        if (!isSound) {
            m_isDamaged = true;
            noteProblem(
                {message("the worker's record of its steps is damaged; the target may have overwritten its memory")});
        }
    }

    void noteOrder(const Order& order)
    {
        if (order.type != Order::Type::SetSpeed) {
            m_isPaused = order.type != Order::Type::Resume;
            return;
        }
        m_run.standingOrders = {order};
        m_isSlowed = order.stepsPerSecond > 0;
        if (m_isSlowed) {
            // Between such steps the caches go cold.
            m_run.report.instruments.insert("slow motion");
        }
    }

    void updateSeconds()
    {
        if (m_exploring && m_run.snapshot.phase == RunPhase::Exploring) {
            m_run.report.seconds = m_secondsBefore + std::max(0.0, m_exploring->seconds() - m_idleSeconds);
        }
    }

    /// Publishes and asks for a report when it is time. Gives how long to wait for the next message.
    double keepPace(Member& member, WorkerProcess& worker)
    {
        const Snapshot& snapshot = m_run.snapshot;
        if (snapshot.phase == RunPhase::Paused && !m_run.hasChanged) {
            return blockSeconds;
        }
        const bool isWatched = m_run.options.watched && member.isLead();
        // A snapshot of a huge run takes long to make, and must not crowd out the journal.
        const double interval = std::max(isWatched ? frameSeconds : progressSeconds, 10 * m_run.publishSeconds);
        if (member.sinceFrame.seconds() >= interval) {
            member.sinceFrame = {};
            if (m_run.hasChanged && (member.isLead() || !m_members[0].isExploring)) {
                m_run.publish();
                m_isEnding = m_isEnding || haveAllMetGoals();
            }
            if (member.isExploring && snapshot.phase == RunPhase::Exploring
                && !std::exchange(member.awaitsReport, true)) {
                worker.send(protocol::Report{isWatched, member.sinceBlock.seconds() >= blockSeconds});
            }
        }
        return std::min(interval - member.sinceFrame.seconds(),
                        m_run.secondsLeft() > 0 ? m_run.secondsLeft() : interval);
    }

    /// Together they may have, where no worker has alone.
    bool haveAllMetGoals() const
    {
        const std::vector<GoalProgress>& goals = m_run.snapshot.goals;
        return m_run.options.explore.untilGoal && m_hasLeadBegun && !goals.empty() && allMet(goals);
    }

    /// Puts a failing episode last, where the run's output belongs. If that is the lead's, what the others did
    /// meanwhile is left out.
    std::vector<WorkerFailure> conclude()
    {
        std::vector<WorkerFailure> failures;
        std::vector<Member*> order(m_members.size());
        std::ranges::transform(m_members, order.begin(), [](Member& member) { return &member; });
        std::stable_partition(order.begin() + 1, order.end(),
                              [](const Member* member) { return !member->hasFailed(); });
        for (Member* member : order) {
            if (!m_isDamaged && (member->hasFailed() || failures.empty())) {
                const std::uint64_t episodesBefore = m_run.counts().episodes;
                check(m_merger.mergeRest(member->index));
                if (member->isLead() || m_run.counts().episodes > episodesBefore) {
                    takeOutput(*member);
                }
                if (member->hasFailed() && !m_isDamaged) {
                    failures.push_back(failureOfLastEpisode(*member));
                }
            }
        }
        for (const Member& member : m_members) {
            if (!member.folder.empty()) {
                m_run.code.readLeftFiles(member.index, member.folder);
            }
        }
        m_run.journal.closeBlock();
        if (std::optional<std::vector<Trace>> corpus = m_exchange.corpus()) {
            m_run.report.corpus = std::move(corpus);
        }
        if (m_feedback) {
            m_run.addFeedback(std::move(*m_feedback), m_countsBefore.steps, m_members.size());
        }
        m_run.publish();
        return failures;
    }

    void takeOutput(const Member& member)
    {
        const std::uint64_t offset = m_merger.offsetOf(member.index).steps;
        const std::uint64_t firstStep
            = m_run.counts().episodes > 1 ? m_run.journal.stepsBeforeEpisode() + 1 - offset : 0;
        m_run.report.output = member.output.pieces(m_run.pool.secrets(), firstStep);
        std::ranges::for_each(m_run.report.output, [&](OutputPiece& piece) { piece.step += offset; });
        m_run.report.outputDropped = member.output.hasDropped(firstStep);
    }

    WorkerFailure failureOfLastEpisode(const Member& member)
    {
        const Agent& agent = m_run.agent;
        const CoverageCounts& counts = m_run.counts();
        const std::string events = m_run.journal.recentBlocks().lastEpisodeEvents();
        Finding finding{.failure = member.death ? failureOf(agent, *member.death, events) : member.failure.value(),
                        .foundAtStep = counts.steps,
                        .episode = counts.episodes,
                        .originalSteps = counts.steps - m_run.journal.stepsBeforeEpisode(),
                        .events = events};
        const Failure& failure = finding.failure;
        finding.passedSteps = m_run.journal.passedSteps(
            failure.kind == FailureKind::Invariant ? std::nullopt : agent.findCommand(failure.command.value_or("")));
        return {std::move(finding), static_cast<std::uint32_t>(m_members.size() > 1 ? member.index + 1 : 0),
                m_countsBefore.episodes, member.hasHadHooks};
    }

    void handle(protocol::Surveyed& surveyed, Member& member, WorkerProcess& /*worker*/)
    {
        member.hasStarted = member.isExploring = true;
        if (member.isLead()) {
            m_run.snapshot.feasibility = std::make_shared<Feasibility>(std::move(surveyed.feasibility));
            m_run.snapshot.phase = RunPhase::Exploring;
            m_run.hasChanged = true;
            m_exploring.emplace();
        }
    }

    void handle(protocol::Events& events, Member& member, WorkerProcess& worker)
    {
        const bool isWatched = m_run.options.watched && member.isLead();
        const std::string sampled = isWatched && !events.lead.empty() ? events.lead + events.bytes : "";
        if (events.closesBlock) {
            member.sinceBlock = {};
        }
        check(m_merger.add(member.index, std::move(events)));
        const std::string output = isWatched ? worker.takeFreshOutput().text(m_run.pool.secrets()) : "";
        if (!sampled.empty() && !m_isDamaged) {
            std::vector<StepDetail> sample = detailsOf(m_run.agent, sampled);
            for (StepDetail& detail : sample) {
                detail.number += m_merger.offsetOf(0).steps;
                detail.episode += m_merger.offsetOf(0).episodes;
                detail.output = sample.size() == 1 ? output : "";
            }
            std::ranges::move(sample, std::back_inserter(m_run.snapshot.recent));
            m_run.showPresentState();
        }
        if (!m_isDamaged && std::ranges::none_of(m_members, &Member::hasFailed)) {
            check(m_merger.mergeWholeEpisodes());
        }
        m_run.hasChanged = true;
    }

    void handle(protocol::Status& status, Member& member, WorkerProcess& /*worker*/)
    {
        member.awaitsReport = false;
        if (!member.isLead()) {
            return;
        }
        m_run.snapshot.aim = std::move(status.aim);
        m_run.snapshot.phase = status.paused ? RunPhase::Paused : RunPhase::Exploring;
        m_idleSeconds = status.idleSeconds;
        m_feedback = std::move(status.feedback);
        if (m_feedback) {
            m_run.addFeedback(*m_feedback, m_countsBefore.steps, m_members.size());
        }
        m_run.hasChanged = true;
        if (status.paused) {
            m_run.publish();
        }
    }

    void handle(protocol::Exhausted& /*exhausted*/, Member& member, WorkerProcess& /*worker*/)
    {
        member.awaitsGrant = true;
        m_hasLeadBegun = m_hasLeadBegun || member.isLead();
    }

    void handle(Proposal& proposal, Member& /*member*/, WorkerProcess& /*worker*/)
    {
        m_run.snapshot.proposal = std::move(proposal);
    }

    void handle(protocol::Failed& failed, Member& member, WorkerProcess& /*worker*/)
    {
        member.failure = member.failure ? member.failure : std::move(failed.failure);
        m_isEnding = true;
    }

    void handle(protocol::Done& done, Member& member, WorkerProcess& worker)
    {
        RunReport& report = m_run.report;
        // What one worker has reached or checked, the run has. One that took no step has no say.
        if (m_members.size() == 1 || worker.shared().steps > m_countsBefore.steps + 1) {
            const bool isFirst = !std::exchange(m_isAnyDone, true);
            report.why = isFirst || done.unreached.empty() ? std::move(done.unreached) : report.why;
            report.unchecked = isFirst || done.unchecked.empty() ? std::move(done.unchecked) : report.unchecked;
        }
        if (member.isLead()) {
            report.learned = std::move(done.learned);
            report.strategy = done.manual ? "manual" : report.strategy;
        }
    }

    void handle(protocol::Kept& kept, Member& member, WorkerProcess& /*worker*/)
    {
        m_exchange.keep(member.index, std::move(kept.traces));
        // Beside a sanitizer it costs too little to tell times apart by.
        if (kept.hasSlowedTarget && m_run.report.instruments.empty()) {
            m_run.report.instruments.insert("feedback");
        }
    }

    void handle(protocol::Covered& covered, Member& member, WorkerProcess& /*worker*/)
    {
        m_merger.whenPlaced(
            member.index,
            [this, index = member.index, placed = std::move(covered)](JournalMerger::Offset offset) mutable {
                placed.episode += placed.episode > 0 ? offset.episodes : 0;
                placed.stepsBefore += offset.steps;
                m_run.code.add(index, placed);
            });
    }

    /// The rest are the pool's, or belong to other jobs.
    void handle(const auto& /*other*/, Member& /*member*/, WorkerProcess& /*worker*/) {}

    RunState& m_run;
    const CoverageCounts m_countsBefore = m_run.counts();
    const double m_secondsBefore = m_run.report.seconds;
    JournalMerger m_merger;
    FindExchange m_exchange;
    std::deque<Member> m_members;
    std::uint64_t m_ungranted;
    /// The lead's.
    std::optional<FeedbackProgress> m_feedback;

    /// It has got past the traces that it was given.
    bool m_hasLeadBegun = false;
    bool m_isPaused = false;
    bool m_isSlowed = false;
    bool m_isEnding = false;
    bool m_isDamaged = false;
    bool m_isAnyDone = false;
    std::optional<Stopwatch> m_stopping;
    /// From when the lead had searched the model.
    std::optional<Stopwatch> m_exploring;
    double m_idleSeconds = 0;
};

void Member::onReady(WorkerProcess& worker)
{
    round.begin(*this, worker);
}

double Member::onTick(WorkerProcess& worker)
{
    return round.tick(*this, worker);
}

void Member::onMessage(protocol::FromWorker& message, WorkerProcess& worker)
{
    round.receive(*this, message, worker);
}

void Member::onDeath(const Death& ended, WorkerProcess& /*worker*/)
{
    round.noteDeath(*this, ended);
}

void Member::onProblem(const Problem& problem)
{
    round.noteProblem(problem, folder.empty());
}

void Member::onEnd(WorkerProcess& worker)
{
    round.end(*this, worker);
}

} // namespace

std::vector<WorkerFailure> exploreRound(RunState& run, std::size_t workers)
{
    return Round(run, workers).run();
}

} // namespace covey
