#include "core/features/verify/promela/write_promela.h"

#include "core/base/text.h"
#include "core/engine/states/pure_model.h"
#include "core/engine/states/state_text.h"
#include "core/features/verify/promela/translator.h"
#include "core/model/step/quality.h"

#include <fmt/format.h>

#include <bit>
#include <cmath>

namespace covey {
namespace promela {
namespace {

constexpr std::string_view fileLayout = R"(/* The model of the agent {name}, written by covey export.
 * To check it: spin -a -o2 FILE && cc -O2 -DSAFETY -DNOREDUCE{room} -o pan pan.c && ./pan -m10000000
 * SPIN counts one more state than Covey: the one before the reset. */

/* Lists and maps have room for what a search of the model met. An assertion of ROOM fails if they need more. */
#define ROOM(fits) (fits)

{declarations}
inline check() {{
  {checks}
}}

active proctype agent() {{
  {reset};
end:
  do
{commands}  od
}}
)";

/// A user's text, which must not end the comment, or continue its line.
std::string inComment(std::string text)
{
    std::ranges::replace_if(text, [](unsigned char c) { return c == '*' || c == '\\' || c < ' '; }, ' ');
    return text;
}

bool hasChangingKeys(const Form& form)
{
    return form.isReordered || std::ranges::any_of(form.items, [&](const Form& item) {
               return (!form.keys.empty() && item.samples < form.samples) || hasChangingKeys(item);
           });
}

/// SPIN takes only so many statements in one d_step, or in one run of an atomic sequence.
constexpr std::size_t mostStatementsAtOnce = 200;
constexpr std::size_t longestInline = 60'000;

/// With each run of statements that do not draw as d_steps of its own.
std::vector<std::string> inShortSteps(std::span<const std::string> statements)
{
    std::vector<std::string> steps;
    while (!statements.empty()) {
        const std::span some = statements.first(std::min(statements.size(), mostStatementsAtOnce));
        const std::size_t count = std::ranges::find_if(some, Translator::isDraw) - some.begin();
        steps.push_back(count == 0 ? some[0] : "d_step { " + join(some.first(count), ";\n       ") + " }");
        statements = statements.subspan(std::max<std::size_t>(count, 1));
    }
    return steps;
}

class Writer {
public:
    explicit Writer(const Agent& pureAgent)
        : m_agent(pureAgent)
        , m_forms(sampleForms(pureAgent))
        , m_translator(pureAgent, m_forms, m_variables)
    {
    }

    std::string write()
    {
        declareState();
        runInOrder({&m_agent.reset.code}, nullptr);
        const std::string reset = arrive(m_agent.modes.empty() ? std::nullopt : std::optional<ModeId>(0), "true");
        std::string commands;
        std::string anyEnabled = "false";
        for (const Command& command : m_agent.commands) {
            const std::string guard = guardOf(command);
            anyEnabled = m_agent.commitments.empty() ? anyEnabled : operation(anyEnabled, "||", guard);
            runInOrder({&command.arrange, &command.act, &command.assertions, &command.adapt}, &command.assertions);
            commands += fmt::format("  :: /* {} */\n     {}\n", inComment(command.name), arrive(command.to, guard));
        }
        const std::string checks = checksOf(anyEnabled);
        if (checks.size() > longestInline) {
            throw Unwritable{message("it would be too long")};
        }
        return fmt::format(fileLayout, fmt::arg("name", inComment(m_agent.name)), fmt::arg("room", roomForState()),
                           fmt::arg("declarations", m_variables.declarations() + m_translator.declarations()),
                           fmt::arg("checks", checks), fmt::arg("reset", reset), fmt::arg("commands", commands));
    }

private:
    void declareState()
    {
        const std::vector<Form>& forms = m_forms.state;
        for (std::size_t slot = 0; slot < forms.size(); ++slot) {
            const auto& [name, initial] = m_agent.state[slot];
            if (forms[slot].kinds.contains(Kind::Handle)) {
                continue;
            }
            try {
                const Term place = m_variables.declare("v_" + name, forms[slot]);
                m_translator.bind(name, place);
                if (!initial.isNull() || place.type == Term::Type::Scalar) {
                    m_translator.assign(place,
                                        initial.isNull() && !forms[slot].kinds.contains(Kind::Null)
                                            ? scalar("0")
                                            : m_variables.constant(initial));
                }
            } catch (const Unwritable& unwritable) {
                throw Problem{.message = message("'%1' cannot be written in Promela: %2", name, unwritable.why),
                              .file = m_agent.source.file};
            }
        }
        if (observesMapOrder(m_agent) && std::ranges::any_of(forms, hasChangingKeys)) {
            throw Unwritable{message("it may depend on the order in which a map was filled")};
        }
        if (!m_agent.modes.empty()) {
            m_mode = m_variables.declareScalar("the_mode", "int", true);
            m_translator.bind("mode", m_mode);
            m_translator.assign(m_mode, modeNamed(0));
        }
    }

    std::string roomForState() const
    {
        constexpr std::size_t usual = 1024;
        constexpr std::size_t ofSpinItself = 64;
        const std::size_t bytes = m_variables.bytes() + m_translator.localBytes() + ofSpinItself;
        return bytes < usual ? "" : fmt::format(" -DVECTORSZ={}", std::bit_ceil(bytes));
    }

    Term modeNamed(ModeId mode) { return m_variables.constant(Value::string(m_agent.modes[mode].name)); }

    std::string guardOf(const Command& command)
    {
        std::string inMode = command.from.empty() ? "true" : "false";
        for (const ModeId mode : command.from) {
            inMode = operation(inMode, "||", equality(m_mode, modeNamed(mode)));
        }
        return operation(inMode, "&&", m_translator.test(command.condition));
    }

    /// Leaves out the lines that serve the target alone.
    void runInOrder(std::initializer_list<const Code*> codes, const Code* asserting)
    {
        const auto isWanted = [&](const Code& code, const Line& line) {
            return line.assigns ? *line.assigns < m_agent.modeSlot() : &code == asserting;
        };
        for (const Line* line : sliceOfStep(m_agent, codes, isWanted)) {
            m_translator.run(*line);
        }
    }

    /// Ends a step. Only one without draws can be a d_step, which is much the quicker.
    std::string arrive(std::optional<ModeId> entered, const std::string& guard)
    {
        if (entered) {
            m_translator.assign(m_mode, modeNamed(*entered));
            const Code& assertions = m_agent.modes[*entered].assertions.code;
            runInOrder({&assertions}, &assertions);
        }
        std::vector<std::string> statements = m_translator.takeBlock();
        const bool isLong = statements.size() > mostStatementsAtOnce;
        statements = isLong ? inShortSteps(statements) : statements;
        statements.emplace_back("check()");
        const bool draws = std::ranges::any_of(statements, Translator::isDraw)
            || std::ranges::any_of(m_agent.invariants, [](const Line& line) { return line.uses.draws; });
        return fmt::format("{} {{ {} ->\n       {} }}", draws || isLong ? "atomic" : "d_step", guard,
                           join(statements, ";\n       "));
    }

    std::string checksOf(const std::string& anyEnabled)
    {
        runInOrder({&m_agent.invariants}, &m_agent.invariants);
        // Translates StepFrame::advanceClocks() and isBroken().
        for (const Commitment& commitment : m_agent.commitments) {
            const std::string clock = m_variables.declareScalar("clock_" + commitment.name, "int").text;
            const std::string released
                = operation(m_translator.test(commitment.then), "||",
                            commitment.unless.empty() ? "false" : m_translator.test(commitment.unless));
            const std::string open
                = operation(operation(operation(clock, ">", "0"), "||", m_translator.test(commitment.when)), "&&",
                            negation(released));
            m_translator.emit(fmt::format("{} = {}", clock, choice(open, clock + " + 1", "0")));
            m_translator.emit(
                fmt::format("assert({} <= {})", clock, std::min<std::int64_t>(commitment.within, INT32_MAX)));
            m_translator.emit(fmt::format("assert({} == 0 || {})", clock, anyEnabled));
        }
        for (const Goal* goal : qualityGoalsOf(m_agent)) {
            if (goal->failBeyond && !needsTarget(goal->expression.front())) {
                const Term value = m_translator.value(goal->expression.front());
                const bool isMaximum = goal->type == Goal::Type::Maximize;
                const double limit = std::clamp<double>(
                    isMaximum ? std::floor(*goal->failBeyond) : std::ceil(*goal->failBeyond), -INT32_MAX, INT32_MAX);
                m_translator.emit(fmt::format("assert({} || {} {} {:.0f})",
                                              equality(value, m_variables.constant(Value())), value.text,
                                              isMaximum ? "<=" : ">=", limit));
            }
        }
        const std::vector<std::string> statements = m_translator.takeBlock();
        return statements.empty() ? "skip" : join(statements, ";\n  ");
    }

    const Agent& m_agent;
    SampledForms m_forms;
    Variables m_variables;
    Translator m_translator;
    Term m_mode;
};

} // namespace
} // namespace promela

Result<std::string> writePromela(const Agent& agent)
{
    return pureModelOf(agent).and_then([](const PureModel& model) -> Result<std::string> {
        try {
            return promela::Writer(*model.agent).write();
        } catch (const Problem& problem) {
            return fail(problem);
        } catch (const promela::Unwritable& unwritable) {
            return fail({.message = message("'%1' cannot be written in Promela: %2", model.agent->name, unwritable.why),
                         .file = model.agent->source.file});
        }
    });
}

} // namespace covey
