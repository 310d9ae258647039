#include "core/engine/explore/explorer.h"
#include "core/engine/worker/code_reporter.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <functional>

namespace covey {
namespace {

/// At full speed, each frame shows so many steps in a row.
constexpr int sampledSteps = 8;

/// Keeps an Explorer going, at the pace that the user sets, and tells the supervisor what happens.
class Exploration {
public:
    Exploration(const WorkerContext& context, protocol::Explore& job)
        : m_context(context)
        , m_link(context.link)
        , m_known(job.known)
        , m_hasPeers(job.hasPeers)
        , m_isWatched(job.isWatched)
        , m_explorer(context.agent, context.stepper, job.options, std::move(job.counts), context.driver)
        , m_orders(job.orders.begin(), job.orders.end())
    {
        if (const char* folder = std::getenv(codeFolderVariable); job.wantedCode && folder != nullptr) {
            m_code.emplace(context, job, m_explorer, folder);
        }
    }

    protocol::Done run()
    {
        m_link.send(protocol::Surveyed{m_explorer.feasibility()});
        if (!m_explorer.letStrategyLead([this](const auto& until) { return runUntil(until); })) {
            // Whoever starts paused or slowed sees the state after the reset, or at the branch.
            do {
                if (m_orders.empty()) {
                    recordMeasured([this] { return m_explorer.advance(); });
                } else {
                    showNext();
                }
            } while (!m_over && m_explorer.isFollowingOpening());
            runUntil([] { return false; });
        }
        if (episodes().isOpen() && !m_fatal) {
            show([this] { return m_explorer.teardown(); });
        }
        if (m_code && !m_fatal) {
            m_code->finish();
        }
        if (m_explorer.hasFeedback() && !m_fatal) {
            sendCorpus();
        }
        m_link.sendEvents(true);
        sendStatus();
        return {.learned = m_explorer.strategy().learned(), .manual = m_manual};
    }

private:
    using Clock = std::chrono::steady_clock;

    const Episodes& episodes() const { return m_explorer.episodes(); }
    std::uint64_t steps() const { return episodes().coverage().counts().steps; }

    bool isFinished() { return m_explorer.isFinished() && !(m_hasPeers && m_explorer.isOutOfSteps() && awaitGrant()); }

    [[gnu::noinline]] bool awaitGrant()
    {
        m_link.send(protocol::Exhausted());
        while (!m_over && std::ranges::count(m_orders, Order::Type::Stop, &Order::type) == 0) {
            const std::optional<protocol::ToWorker> mail = m_link.receive();
            if (const auto* grant = mail ? std::get_if<protocol::Grant>(&*mail) : nullptr) {
                m_explorer.allowSteps(grant->steps);
                m_isControlled = m_isControlled || !m_orders.empty();
                m_over = grant->steps == 0;
                return !m_over && !m_explorer.isFinished();
            }
            read(mail);
        }
        m_over = true;
        return false;
    }

    /// False if the run ended first.
    template <typename Until> bool runUntil(const Until& until)
    {
        while (!m_over && !isFinished() && !until()) {
            if (m_link.hasMail() || m_isControlled) [[unlikely]] {
                attendToUser();
            } else if (m_code) [[unlikely]] {
                recordMeasured([this] { return m_explorer.advance(); });
            } else {
                record([this] { return m_explorer.advance(); });
            }
        }
        return until();
    }

    template <typename Entry> void record(const Entry& entry)
    {
        m_link.beginEntry(episodes());
        m_link.shared().steps.store(steps() + 1, std::memory_order_relaxed);
        if (!entry()) [[unlikely]] {
            noteFailure();
        }
        if (!m_context.stepper.taps().isTimed) [[unlikely]] {
            m_link.shared().hasHadHooks.store(true, std::memory_order_relaxed);
        }
        if (m_link.isBlockFull() || (m_link.isSampling() && --m_samplesLeft <= 0)) [[unlikely]] {
            m_link.sendEvents(m_link.isBlockFull());
        }
        if (!episodes().isOpen() && !m_over) [[unlikely]] {
            afterEpisode();
        }
    }

    void afterEpisode()
    {
        if (m_hasPeers && m_link.hasSentWithinEpisode()) {
            m_link.sendEpisodeEnd(false);
        }
        if (m_explorer.finds() > m_findsSent && steps() >= m_corpusDueAt) {
            sendCorpus();
        }
    }

    /// A crash would take the corpus with it. When it is sent depends on the steps alone, so a seed repeats a run.
    [[gnu::noinline]] void sendCorpus()
    {
        protocol::Kept kept{m_explorer.corpusTraces(), m_explorer.hasHooksAlwaysOn()};
        m_findsSent = m_explorer.finds();
        m_corpusDueAt = steps() + 1000;
        std::ranges::for_each(kept.traces, [this](const Trace& trace) { m_corpusDueAt += 10 * trace.steps.size(); });
        m_link.send(std::move(kept));
    }

    /// As record(), and reads the target's code coverage if the run measures it.
    void recordMeasured(const std::function<bool()>& entry)
    {
        record([&] {
            const std::size_t before = m_link.journal().bytes().size();
            const bool passed = entry();
            if (m_code && (passed || !isFatal(m_context.stepper.failure()))) {
                m_code->afterEntry(m_link.journal().bytes().substr(before), m_isControlled);
                m_over = m_over || m_code->hasReachedWanted();
            }
            return passed;
        });
    }

    /// Records an entry as a sample of its own.
    void show(const std::function<bool()>& entry)
    {
        m_link.beginSample(episodes());
        m_samplesLeft = sampledSteps;
        recordMeasured(entry);
        m_context.flushOutput();
        m_link.sendEvents(false);
        m_stepsWhenShown = steps();
    }

    void showNext()
    {
        show([this] { return m_explorer.advance(); });
    }

    void sendStatus(bool isWaiting = false)
    {
        std::optional<FeedbackProgress> feedback = m_explorer.progress(m_isWatched && !m_fatal);
        m_link.send(protocol::Status{m_explorer.aim(), isWaiting, m_idleSeconds, std::move(feedback)});
    }

    void noteFailure()
    {
        const Failure& failure = m_context.stepper.failure();
        m_fatal = isFatal(failure);
        if (m_fatal || std::ranges::none_of(m_known, [&](const Failure& known) { return known.isSameAs(failure); })) {
            m_link.send(protocol::Failed{failure});
            m_over = true;
        } else if (episodes().isOpen() && !m_explorer.teardown()) {
            noteFailure();
        }
    }

    /// Does one thing: reads a message, follows an order, waits, or takes a slow step.
    void attendToUser()
    {
        if (m_link.hasMail()) {
            read(m_link.receive());
        } else if (!m_orders.empty()) {
            const Order order = std::move(m_orders.front());
            m_orders.pop_front();
            carryOut(order);
        } else if (m_paused) {
            m_link.sendEvents(true);
            sendStatus(true);
            wait(std::nullopt);
        } else if (const std::chrono::duration<double> left = m_nextStepAt - Clock::now();
                   m_stepsPerSecond > 0 && left.count() > 0) {
            wait(left.count());
        } else if (m_stepsPerSecond > 0) {
            constexpr double longestWait = 3600;
            m_nextStepAt = Clock::now()
                + std::chrono::duration_cast<Clock::duration>(
                               std::chrono::duration<double>(std::min(1 / m_stepsPerSecond, longestWait)));
            takeOneStep();
            sendStatus();
        }
        m_isControlled = m_paused || m_stepsPerSecond > 0 || !m_orders.empty();
    }

    void wait(std::optional<double> seconds)
    {
        const Clock::time_point start = Clock::now();
        const std::optional<protocol::ToWorker> mail = m_link.receive(seconds);
        m_idleSeconds += std::chrono::duration<double>(Clock::now() - start).count();
        if (!seconds) {
            sendStatus();
        }
        read(mail);
    }

    void read(const std::optional<protocol::ToWorker>& mail)
    {
        m_over = m_over || m_link.hasHungUp();
        if (const Order* order = mail ? std::get_if<Order>(&*mail) : nullptr) {
            m_orders.push_back(*order);
        } else if (const auto* share = mail ? std::get_if<protocol::Share>(&*mail) : nullptr) {
            m_explorer.takeOver(share->corpus, share->pairs);
        } else if (const auto* report = mail ? std::get_if<protocol::Report>(&*mail) : nullptr) {
            m_link.sendEvents(report->closeBlock);
            sendStatus();
            if (report->sample && !m_isControlled) {
                m_link.beginSample(episodes());
                m_samplesLeft = sampledSteps;
            }
        }
    }

    void takeOneStep()
    {
        for (const std::uint64_t before = steps(); steps() == before && !m_over && !isFinished();) {
            showNext();
        }
    }

    void openEpisode()
    {
        if (!episodes().isOpen() && !m_over) {
            showNext();
        }
    }

    bool canRun(CommandId command) const
    {
        return !m_over && episodes().isOpen() && std::ranges::binary_search(m_context.stepper.enabled(), command);
    }

    void carryOut(const Order& order)
    {
        switch (order.type) {
        case Order::Type::Stop: m_over = true; return;
        case Order::Type::SetSpeed:
            m_stepsPerSecond = order.stepsPerSecond;
            m_nextStepAt = {};
            return;
        case Order::Type::Resume: m_paused = false; return;
        case Order::Type::NewEpisode:
            if (episodes().isOpen()) {
                show([this] { return m_explorer.teardown(); });
            }
            return openEpisode();
        case Order::Type::Step: takeOneStep(); break;
        case Order::Type::Pause:
            // At full speed the last sample is stale; one more step shows where the run really is.
            if (!m_paused && m_stepsPerSecond == 0 && steps() > m_stepsWhenShown) {
                takeOneStep();
            }
            break;
        case Order::Type::Propose: propose(order.command); break;
        case Order::Type::Perform:
            if (canRun(order.command)) {
                m_manual = true;
                show([&] { return m_explorer.perform(order.command, order.draws); });
            }
            break;
        }
        m_paused = true;
        openEpisode();
    }

    void propose(CommandId command)
    {
        Proposal proposal{command, canRun(command) ? m_explorer.propose(command) : std::vector<DrawDetail>()};
        for (DrawDetail& draw : proposal.draws) {
            draw.options = m_context.stepper.taps().secrets->hide(draw.options);
        }
        m_link.send(std::move(proposal));
    }

    const WorkerContext& m_context;
    Link& m_link;
    const std::vector<Failure>& m_known;
    bool m_hasPeers;
    bool m_isWatched;
    Explorer m_explorer;
    std::deque<Order> m_orders;
    std::optional<CodeReporter> m_code;
    /// Paused, slowed, or with orders to follow.
    bool m_isControlled = !m_orders.empty();
    bool m_paused = false;
    double m_stepsPerSecond = 0;
    Clock::time_point m_nextStepAt;
    double m_idleSeconds = 0;
    int m_samplesLeft = 0;
    std::uint64_t m_stepsWhenShown = 0;
    std::uint64_t m_findsSent = 0;
    std::uint64_t m_corpusDueAt = 0;
    bool m_manual = false;
    bool m_over = false;
    bool m_fatal = false;
};

} // namespace

protocol::Done exploreJob(const WorkerContext& context, protocol::Explore job)
{
    return Exploration(context, job).run();
}

} // namespace covey
