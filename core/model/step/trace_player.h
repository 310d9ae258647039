#pragma once

#include "core/model/step/stepper.h"
#include "core/model/step/trace_chooser.h"

namespace covey {

/// Plays a trace, whole or a step at a time.
class TracePlayer {
public:
    /// The stepper and the trace outlive it. `fallback` is as for a TraceChooser.
    TracePlayer(const Stepper& stepper, const Trace& trace, Chooser* fallback = nullptr);

    /// The reset, and the steps for as long as they can be taken; no teardown. False if one of them failed.
    /// `steps` is the stepper, or something around it with the same reset() and step().
    template <typename Steps> bool play(Steps& steps)
    {
        bool passed = steps.reset(startReset());
        for (std::optional<CommandId> command; passed && (command = nextCommand());) {
            passed = steps.step(*command, startStep());
        }
        return passed;
    }

    /// Each of these moves on, and gives what answers the draws there. The reset starts from the beginning.
    Chooser& startReset()
    {
        m_next = 0;
        return chooserOf(m_trace->reset);
    }
    Chooser& startStep() { return chooserOf(m_trace->steps[m_next++].draws); }
    Chooser& startTeardown() { return chooserOf(m_trace->teardown); }

    bool isAtEnd() const { return m_next == m_commands.size(); }
    /// Absent at the end, and if the next step cannot be taken.
    std::optional<CommandId> nextCommand() const
    {
        const bool canRun = !isAtEnd() && m_commands[m_next] && m_stepper->isEnabled(*m_commands[m_next]);
        return canRun ? m_commands[m_next] : std::nullopt;
    }
    void skipStep() { ++m_next; }

    /// Why there is no nextCommand() before the end.
    Message whyBlocked() const;
    /// Absent if the last reset or step drew what the trace has.
    std::optional<Message> deviation() const;

private:
    Chooser& chooserOf(std::span<const Choice> choices) { return m_chooser = TraceChooser(choices, m_fallback); }

    const Stepper* m_stepper;
    const Trace* m_trace;
    Chooser* m_fallback;
    /// By step. Absent where the agent has no command of that name.
    std::vector<std::optional<CommandId>> m_commands;
    std::size_t m_next = 0;
    TraceChooser m_chooser{std::span<const Choice>()};
};

} // namespace covey
