#pragma once

#include "core/model/step/step_detail.h"

#include <algorithm>
#include <utility>

namespace covey {

/// Maybe: it depends on a value that is not known, such as a result of an absent target.
enum class Truth : std::uint8_t { False, True, Maybe };

inline bool mayRunIn(const Command& command, ModeId mode)
{
    return command.from.empty() || std::ranges::find(command.from, mode) != command.from.end();
}

/// Evaluates a frame's statements and checks in its place, to log them or to leave some out.
class LineInterceptor {
public:
    virtual ~LineInterceptor() = default;
    virtual Value evaluate(const Line& line, Frame& frame) = 0;
};

/// The one step: an agent's state, a step's locals, and the phases that change them. Running, replaying, shrinking,
/// verifying and planning all go through it, and differ in their Host, which is the target or stands in for it.
///
/// A step is isEnabled(), arrange(), act(), check() and adapt(). It and the reset are followed by checkMode(), the
/// invariants and advanceClocks(). Whatever evaluates code may throw EvaluationError or RequestFailed. After that, or
/// after a check that gave false, line() and phase() tell the place.
class StepFrame {
public:
    StepFrame(const Agent& agent, Host& host);
    StepFrame(const StepFrame&) = delete;
    StepFrame& operator=(const StepFrame&) = delete;

    /// Null ends it. Conditions, commitments and queries are not intercepted.
    void setInterceptor(LineInterceptor* interceptor) { m_interceptor = interceptor; }
    /// Fills comparison() from now on, which costs a little time.
    void keepComparisons() { m_frame.lastComparison = &m_comparison; }

    /// Gives the variables, the mode and the clocks their first values.
    void beginEpisode();
    void reset();
    void teardown();
    /// Lets go of every value.
    void endEpisode();

    bool isEnabled(const Command& command) { return mayRunIn(command, m_mode) && holds(command.condition); }
    [[gnu::always_inline]] void arrange(const Command& command)
    {
        begin(&command, command.locals);
        run(command.arrange, Phase::Arrange);
    }
    [[gnu::always_inline]] void act() { run(m_command->act, Phase::Act); }
    [[gnu::always_inline]] bool check() { return check(m_command->assertions, Phase::Assert); }
    [[gnu::always_inline]] void adapt()
    {
        run(m_command->adapt, Phase::Adapt);
        if (m_command->to) {
            setMode(*m_command->to);
        }
    }
    /// The four phases in a row. False if the check was.
    bool step(const Command& command)
    {
        arrange(command);
        act();
        if (!check()) {
            return false;
        }
        adapt();
        return true;
    }
    /// Adopts a step that has acted on another frame, to check and adapt it here. Only its locals come along, since
    /// nothing before `adapt` can assign the state.
    void takeOver(const StepFrame& other);
    void dropLocals()
    {
        for (Value& local : std::span(m_slots).subspan(m_firstLocal, std::exchange(m_localCount, 0))) {
            local = {};
        }
    }

    /// The assertions of the mode that the reset or the step entered, if any.
    bool checkMode() { return m_modeNames.empty() || checkEnteredMode(); }
    bool checkInvariants(std::span<const Line> invariants) { return check(invariants, Phase::Invariant); }

    /// The rule for commitments. One opens where `when` holds, and stays open until `then` or `unless` does; its clock
    /// counts the states in a row in which it is open. `judge` gives the Truth of some code; a doubt leaves it closed.
    template <typename Judge> void advanceClocks(const Judge& judge)
    {
        for (std::size_t index = 0; index < m_clocks.size(); ++index) {
            const Commitment& commitment = m_agent.commitments[index];
            const bool isOpen = (m_clocks[index] > 0 || judge(commitment.when) == Truth::True)
                && judge(commitment.then) == Truth::False
                && (commitment.unless.empty() || judge(commitment.unless) == Truth::False);
            m_clocks[index] = isOpen ? m_clocks[index] + 1 : 0;
        }
    }
    void advanceClocks()
    {
        advanceClocks([this](const Code& code) { return holds(code) ? Truth::True : Truth::False; });
    }
    /// It is overdue, or it is open where nothing more can happen.
    bool isBroken(std::size_t commitment, bool anyEnabled) const
    {
        return m_clocks[commitment] > (anyEnabled ? m_agent.commitments[commitment].within : 0);
    }
    /// The present value of a `maximize` or `minimize` goal. Absent if it gives null.
    std::optional<double> measure(const Goal& goal);

    /// Whether all of these pure lines of the agent hold.
    [[gnu::always_inline]] bool holds(const Code& code)
    {
        m_phase = Phase::Arrange;
        for (const Line& line : code) {
            m_line = &line;
            if (!line.test(m_pureFrame)) {
                return false;
            }
        }
        return true;
    }
    /// Evaluates a pure line, which need not be the agent's.
    Value query(const Line& line);
    /// For one who evaluates a line by itself. It has room for the line, and the host.
    Frame& frameFor(const Line& line)
    {
        if (line.slots > m_slots.size()) [[unlikely]] {
            grow(line.slots);
        }
        return m_frame;
    }

    std::span<Value> variables() { return {m_slots.data(), m_agent.state.size()}; }
    std::span<const Value> slots() const { return m_slots; }
    ModeId mode() const { return m_mode; }
    void setMode(ModeId mode)
    {
        m_mode = mode;
        if (!m_modeNames.empty()) {
            m_slots[m_firstLocal - 1] = m_modeNames[mode];
        }
    }
    std::span<std::int64_t> clocks() { return m_clocks; }
    std::span<const std::int64_t> clocks() const { return m_clocks; }
    ModelState save() const;
    /// The state is one of this agent. A step that is under way is forgotten.
    void restore(const ModelState& state);

    /// Null in a reset and a teardown.
    const Command* command() const { return m_command; }
    const Line& line() const { return *m_line; }
    Phase phase() const { return m_phase; }
    /// What the last check that failed gave in place of true, and its last comparison.
    const Value& verdict() const { return m_verdict; }
    Comparison& comparison() { return m_comparison; }
    /// What the loops and containers of statements and checks have cost so far.
    std::uint64_t operations() const { return m_operations; }

private:
    void begin(const Command* command, const std::vector<std::string>& locals)
    {
        if (m_localCount > 0) {
            dropLocals();
        }
        m_localCount = locals.size();
        m_command = command;
    }

    [[gnu::always_inline]] void run(const Code& code, Phase phase)
    {
        m_phase = phase;
        for (const Line& line : code) {
            m_line = &line;
            if (m_interceptor != nullptr) [[unlikely]] {
                m_interceptor->evaluate(line, m_frame);
            } else if (line.assigns) {
                line.test(m_frame);
            } else {
                line.evaluate(m_frame);
            }
            m_operations += operationLimit - m_frame.fuel;
        }
    }

    [[gnu::always_inline]] bool check(std::span<const Line> lines, Phase phase)
    {
        m_phase = phase;
        for (const Line& line : lines) {
            m_line = &line;
            const Value verdict
                = m_interceptor != nullptr ? m_interceptor->evaluate(line, m_frame) : line.evaluate(m_frame);
            m_operations += operationLimit - m_frame.fuel;
            if (!verdict.is(Kind::Bool) || !verdict.asBool()) [[unlikely]] {
                m_verdict = verdict;
                return false;
            }
            if (m_comparison.instead != nullptr) {
                m_comparison = {};
            }
        }
        return true;
    }

    bool checkEnteredMode();
    void grow(Slot slots);

    const Agent& m_agent;
    Slot m_firstLocal = m_agent.firstLocal();
    std::vector<Value> m_slots;
    std::size_t m_localCount = 0;
    ModeId m_mode = 0;
    std::vector<Value> m_modeNames;
    std::vector<std::int64_t> m_clocks;
    /// Both are over m_slots. The pure one has no host.
    Frame m_frame;
    Frame m_pureFrame;
    LineInterceptor* m_interceptor = nullptr;
    std::uint64_t m_operations = 0;

    const Command* m_command = nullptr;
    const Line* m_line = nullptr;
    Phase m_phase = Phase::Reset;
    Value m_verdict;
    Comparison m_comparison;
};

/// What `work` gives, or nothing if the code that it evaluates stops with an error.
template <typename Work> auto unlessInError(const Work& work) -> std::optional<decltype(work())>
{
    try {
        return work();
    } catch (const EvaluationError&) {
        return std::nullopt;
    } catch (const RequestFailed&) {
        return std::nullopt;
    }
}

} // namespace covey
