#include "core/engine/states/state_text.h"
#include "core/engine/worker/jobs.h"
#include "core/model/step/trace_player.h"

namespace covey {
namespace {

constexpr std::size_t longestLockstep = 2000;

/// A hash of the state in which lists and maps count by their size alone.
std::uint64_t outlineOf(const Stepper& stepper)
{
    std::uint64_t outline = stepper.mode();
    for (const Value& value : stepper.variables()) {
        outline = mix(outline) + (value.kind() < Kind::List ? value.hash() : itemCount(value));
    }
    return outline;
}

class Trial {
public:
    Trial(const WorkerContext& context, const protocol::Try& job)
        : m_context(context)
        , m_job(job)
        , m_episodes(context.agent, context.stepper, {})
        , m_player(context.stepper, job.trace)
    {
    }

    protocol::Done run()
    {
        bool passed = perform([this] { return m_episodes.reset(m_player.startReset()); });
        while (passed && !m_done.divergence && !m_player.isAtEnd()) {
            if (const std::optional<CommandId> command = m_player.nextCommand()) {
                m_context.link.shared().steps.store(m_episodes.episodeSteps() + 1, std::memory_order_relaxed);
                passed = perform([&] { return m_episodes.step(*command, m_player.startStep()); });
            } else if (m_job.lenient) {
                m_player.skipStep();
            } else {
                m_done.divergence = m_player.whyBlocked();
            }
        }
        if (passed || !isFatal(m_context.stepper.failure())) {
            passed &= perform([this] { return m_episodes.teardown(m_player.startTeardown()); });
        }
        if (passed && m_job.awaitsPendingWork) {
            m_context.stepper.awaitPendingWork();
        }
        m_context.link.sendEvents(true);
        return m_done;
    }

private:
    template <typename Entry> bool perform(const Entry& entry)
    {
        Link& link = m_context.link;
        link.beginEntry(m_episodes);
        ++m_entries;
        const bool passed = entry();
        if (!passed) {
            link.send(protocol::Failed{m_context.stepper.failure()});
        } else if (!m_job.lenient && m_episodes.isOpen()) {
            m_done.divergence = m_player.deviation();
        }
        if (passed && m_job.lenient && m_episodes.isOpen()) {
            m_done.outlines.push_back(outlineOf(m_context.stepper));
        }
        // In a long trace only the last steps are worth the wait; the first of them gets all the earlier output.
        if (m_job.lockstep && m_episodes.episodeSteps() + longestLockstep >= m_job.trace.steps.size()) {
            m_context.flushOutput();
            link.sendEvents(link.isBlockFull(), m_entries);
            link.receive();
        } else if (link.isBlockFull()) {
            link.sendEvents(true);
        }
        return passed;
    }

    const WorkerContext& m_context;
    const protocol::Try& m_job;
    Episodes m_episodes;
    TracePlayer m_player;
    std::uint64_t m_entries = 0;
    protocol::Done m_done;
};

} // namespace

protocol::Done tryJob(const WorkerContext& context, const protocol::Try& job)
{
    context.link.shared().steps = 0;
    return Trial(context, job).run();
}

} // namespace covey
