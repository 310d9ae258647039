#pragma once

#include "core/engine/states/draw_enumerator.h"
#include "core/engine/states/footprint.h"

namespace covey {

/// One thing to know about a state. A search asks each apart, so that it can remember the answer by the few cells that
/// it depends on.
struct Question {
    enum class Type : std::uint8_t {
        Invariant, ///< The line of that index holds
        Enabled, ///< The command is enabled
        InTime, ///< The commitment is not broken, if some command is enabled
        Settled, ///< The commitment is not broken, even if no command is enabled
        WithinLimit, ///< The goal is within its `fail_beyond`
        Reached, ///< The `reach` goal holds
    };
    Type type = Type::Invariant;
    std::uint32_t index = 0;
};

enum class Answer : std::uint8_t { No, Yes, Error };

/// All that a search asks and does in a state, each with its footprint. Threads share it.
struct SearchRules {
    SearchRules(const Agent& agent, const CellLayout& layout, DrawLimit limit);

    static constexpr std::size_t noQuestion = SIZE_MAX;
    /// The question whose answer makes the state a failure, or noQuestion. `ask` gives the Answer to a question, and
    /// `enabled`, which has room for every command, is cut to those that are. It asks in the order in which a Stepper
    /// checks, so that both blame the same thing where several fail.
    template <typename Ask> std::size_t firstFailure(const Ask& ask, std::span<CommandId>& enabled) const
    {
        const std::size_t required = firstCommand;
        for (std::size_t question = 0; question < required; ++question) {
            if (ask(question) != Answer::Yes) [[unlikely]] {
                return question;
            }
        }
        std::size_t count = 0;
        for (CommandId command = 0, commands = enabled.size(); command < commands; ++command) {
            const Answer answer = ask(required + command);
            if (answer == Answer::Error) [[unlikely]] {
                return required + command;
            }
            enabled[count] = command;
            count += static_cast<std::size_t>(answer);
        }
        enabled = enabled.first(count);
        const auto [first, end]
            = count > 0 ? std::pair(firstInTime, firstSettled) : std::pair(firstSettled, firstLimit);
        for (std::size_t question = first; question < end; ++question) {
            if (ask(question) != Answer::Yes) {
                return question;
            }
        }
        for (std::size_t question = firstLimit; question < questions.size(); ++question) {
            if (const Answer answer = ask(question);
                answer == Answer::Error || (answer == Answer::No && question < firstGoal)) {
                return question;
            }
        }
        return noQuestion;
    }

    DrawLimit drawLimit;
    /// An invariant that draws is no question: it belongs to the step, whose trace holds its draws.
    std::vector<const Line*> drawingInvariants;
    /// In the order of their types. Each type after the first starts where its number says.
    std::vector<Question> questions;
    std::size_t firstCommand = 0;
    std::size_t firstInTime = 0;
    std::size_t firstSettled = 0;
    std::size_t firstLimit = 0;
    std::size_t firstGoal = 0;
    std::vector<Footprint> ofQuestion;
    /// By command, with the reset last.
    std::vector<Footprint> ofStep;
};

} // namespace covey
