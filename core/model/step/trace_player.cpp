#include "core/model/step/trace_player.h"

namespace covey {

TracePlayer::TracePlayer(const Stepper& stepper, const Trace& trace, Chooser* fallback)
    : m_stepper(&stepper)
    , m_trace(&trace)
    , m_fallback(fallback)
    , m_commands(trace.steps.size())
{
    std::ranges::transform(trace.steps, m_commands.begin(),
                           [&](const TraceStep& step) { return stepper.agent().findCommand(step.command); });
}

Message TracePlayer::whyBlocked() const
{
    const std::string& name = m_trace->steps.at(m_next).command;
    return m_commands[m_next] ? message("stopped before step %1: '%2' is not enabled there", m_next + 1, name)
                              : message("stopped before step %1: the agent has no command '%2'", m_next + 1, name);
}

std::optional<Message> TracePlayer::deviation() const
{
    const std::optional<std::uint32_t> site = m_chooser.deviantSite();
    if (!site) {
        return std::nullopt;
    }
    return message("stopped after step %1: the recorded value does not fit '%2', so the nearest one was used", m_next,
                   m_stepper->agent().drawSites[*site].source);
}

} // namespace covey
