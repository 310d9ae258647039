#pragma once

#include "core/engine/states/odometer.h"
#include "core/engine/states/pure_model.h"

namespace covey {

/// One thing to know about a state. A search asks each apart, so that it can remember the answer by the little that
/// it depends on.
struct Question {
    enum class Type : std::uint8_t {
        Invariant, ///< The line of that index holds
        InTime, ///< The commitment is not overdue
        WithinLimit, ///< The goal is not beyond its `fail_beyond`
        Enabled, ///< The command is
        Reached, ///< The `reach` goal holds
        Settled, ///< The commitment is not open
    };
    Type type = Type::Invariant;
    std::uint32_t index = 0;
};

enum class Answer : std::uint8_t { No, Yes, Error };

/// The Stepper's work on a pure model, cut into its parts: the change that a step makes, and the questions that follow.
/// It only finds out whether something fails; the Stepper itself then says how.
class ModelStep final : private Host {
public:
    explicit ModelStep(const Agent& agent);

    /// The state's variables, the mode's name and, from clockSlot(0) on, the commitments' clocks.
    std::vector<Value>& slots() { return m_slots; }
    Slot clockSlot(std::size_t commitment) const { return m_agent.slots + commitment; }
    Odometer& odometer() { return m_odometer; }
    /// Stands for the reset, where a command is asked for.
    CommandId reset() const { return m_agent.commands.size(); }

    /// Changes the slots, with the odometer's draws. Gives the line that failed, if any.
    const Line* run(CommandId command);
    Answer ask(Question question);

    /// All the lines that these evaluate, and the slots that they use without naming them.
    struct Needs {
        std::vector<const Line*> lines;
        std::vector<Slot> slots;
    };
    Needs needsOf(CommandId command) const;
    Needs needsOf(Question question) const;

private:
    const Value& sut() override { return m_standIn; }
    Reply perform(const Request& request) override;
    Value draw(const Draw& draw) override { return m_odometer.choose(draw); }
    void observe(std::string_view /*name*/, double /*number*/) override {}

    void runAll(const Code& code);
    bool allHold(const Code& code);
    bool arrive(std::optional<ModeId> entered);
    bool answer(Question question);

    const Agent& m_agent;
    Value m_standIn = standIn();
    std::vector<Value> m_modeNames;
    /// These belong to the step, whose trace holds their draws.
    Code m_drawingInvariants;
    std::vector<Value> m_slots;
    Frame m_frame;
    Odometer m_odometer;
    const Line* m_line = nullptr;
};

} // namespace covey
