#include "core/engine/worker/jobs.h"
#include "core/model/step/trace_chooser.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::size_t longestLockstep = 2000;

std::uint64_t outlineOf(const Stepper& stepper)
{
    std::uint64_t outline = stepper.mode();
    for (const Value& value : stepper.variables()) {
        outline = mix(outline)
            + (value.is(Kind::List)         ? value.asList().size()
                   : value.is(Kind::Map)    ? value.asMap().size()
                   : value.is(Kind::Handle) ? 0
                                            : value.hash());
    }
    return outline;
}

class Trial {
public:
    Trial(const WorkerContext& context, const protocol::Try& job)
        : m_context(context)
        , m_job(job)
        , m_episodes(context.agent, context.stepper, {})
    {
    }

    protocol::Done run()
    {
        bool passed = perform(m_job.trace.reset, [this](Chooser& chooser) { return m_episodes.reset(chooser); });
        for (auto step = m_job.trace.steps.begin(); passed && !m_done.divergence && step != m_job.trace.steps.end();
             ++step) {
            const std::optional<CommandId> command = m_context.agent.findCommand(step->command);
            const std::uint64_t number = m_episodes.episodeSteps() + 1;
            if (command && std::ranges::binary_search(m_context.stepper.enabled(), *command)) {
                m_context.link.shared().steps.store(number, std::memory_order_relaxed);
                passed = perform(step->draws, [&](Chooser& chooser) { return m_episodes.step(*command, chooser); });
            } else if (!m_job.lenient) {
                m_done.divergence = command
                    ? message("stopped before step %1: '%2' is not enabled there", number, step->command)
                    : message("stopped before step %1: the agent has no command '%2'", number, step->command);
            }
        }
        if (passed || !isFatal(m_context.stepper.failure())) {
            passed &= perform(m_job.trace.teardown, [this](Chooser& chooser) { return m_episodes.teardown(chooser); });
        }
        if (passed && m_job.awaitsPendingWork) {
            m_context.stepper.awaitPendingWork();
        }
        m_context.link.sendEvents(true);
        return m_done;
    }

private:
    template <typename Entry> bool perform(const std::vector<Choice>& choices, const Entry& entry)
    {
        Link& link = m_context.link;
        TraceChooser chooser(choices);
        link.beginEntry(m_episodes);
        ++m_entries;
        const bool passed = entry(chooser);
        if (!passed) {
            link.send(protocol::Failed{m_context.stepper.failure()});
        } else if (chooser.deviantSite() && !m_job.lenient && m_episodes.isOpen()) {
            m_done.divergence
                = message("stopped after step %1: the recorded value does not fit '%2', so the nearest one was used",
                          m_episodes.episodeSteps(), m_context.agent.drawSites[*chooser.deviantSite()].source);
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
