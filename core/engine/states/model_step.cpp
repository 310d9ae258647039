#include "core/engine/states/model_step.h"

#include "core/model/step/quality.h"

#include <algorithm>

namespace covey {
namespace {

void addLines(ModelStep::Needs& needs, std::initializer_list<const Code*> codes)
{
    for (const Code* code : codes) {
        std::ranges::transform(*code, std::back_inserter(needs.lines), [](const Line& line) { return &line; });
    }
}

} // namespace

ModelStep::ModelStep(const Agent& agent)
    : m_agent(agent)
    , m_slots(agent.slots + agent.commitments.size())
    , m_frame{.slots = m_slots.data(), .host = this}
{
    std::ranges::transform(agent.modes, std::back_inserter(m_modeNames), Value::string, &Mode::name);
    std::ranges::copy_if(agent.invariants, std::back_inserter(m_drawingInvariants),
                         [](const Line& line) { return line.uses.draws; });
}

Reply ModelStep::perform(const Request& request)
{
    return request.operation == Operation::Sleep ? Value() : m_standIn;
}

void ModelStep::runAll(const Code& code)
{
    for (const Line& line : code) {
        m_line = &line;
        line.evaluate(m_frame);
    }
}

bool ModelStep::allHold(const Code& code)
{
    for (const Line& line : code) {
        m_line = &line;
        if (!line.test(m_frame)) {
            return false;
        }
    }
    return true;
}

const Line* ModelStep::run(CommandId command)
{
    const Command* step = command == reset() ? nullptr : &m_agent.commands[command];
    std::fill(m_slots.begin() + m_agent.firstLocal(), m_slots.begin() + m_agent.slots, Value());
    try {
        if (step == nullptr) {
            std::ranges::transform(m_agent.state, m_slots.begin(), &NamedValue::value);
            std::fill(m_slots.begin() + m_agent.slots, m_slots.end(), Value::integer(0));
            m_slots[m_agent.modeSlot()] = m_modeNames.empty() ? Value() : m_modeNames[0];
            runAll(m_agent.reset.code);
            return arrive(m_modeNames.empty() ? std::nullopt : std::optional<ModeId>(0)) ? nullptr : m_line;
        }
        runAll(step->arrange);
        runAll(step->act);
        if (!allHold(step->assertions)) {
            return m_line;
        }
        runAll(step->adapt);
        return arrive(step->to) ? nullptr : m_line;
    } catch (const EvaluationError&) {
        return m_line;
    } catch (const RequestFailed&) {
        return m_line;
    }
}

bool ModelStep::arrive(std::optional<ModeId> entered)
{
    if (entered) {
        m_slots[m_agent.modeSlot()] = m_modeNames[*entered];
        std::fill(m_slots.begin() + m_agent.firstLocal(), m_slots.begin() + m_agent.slots, Value());
    }
    if ((entered && !allHold(m_agent.modes[*entered].assertions.code)) || !allHold(m_drawingInvariants)) {
        return false;
    }
    for (Slot slot = clockSlot(0); const Commitment& commitment : m_agent.commitments) {
        const std::int64_t clock = m_slots[slot].asInt();
        const bool open = (clock > 0 || allHold(commitment.when)) && !allHold(commitment.then)
            && (commitment.unless.empty() || !allHold(commitment.unless));
        m_slots[slot++] = Value::integer(open ? clock + 1 : 0);
    }
    return true;
}

bool ModelStep::answer(Question question)
{
    const std::uint32_t index = question.index;
    switch (question.type) {
    case Question::Type::Invariant: return m_agent.invariants[index].test(m_frame);
    case Question::Type::InTime: return m_slots[clockSlot(index)].asInt() <= m_agent.commitments[index].within;
    case Question::Type::Settled: return m_slots[clockSlot(index)].asInt() == 0;
    case Question::Type::Reached: return allHold(m_agent.goals[index].expression);
    case Question::Type::WithinLimit: {
        const Value value = m_agent.goals[index].expression.front().evaluate(m_frame);
        return value.isNull() || (value.isNumber() && !isBeyondLimit(m_agent.goals[index], value.toDouble()));
    }
    case Question::Type::Enabled: break;
    }
    const Command& command = m_agent.commands[index];
    const auto isPresent = [this](ModeId mode) { return m_modeNames[mode] == m_slots[m_agent.modeSlot()]; };
    return (command.from.empty() || std::ranges::any_of(command.from, isPresent)) && allHold(command.condition);
}

Answer ModelStep::ask(Question question)
{
    try {
        return answer(question) ? Answer::Yes : Answer::No;
    } catch (const EvaluationError&) {
        return Answer::Error;
    } catch (const RequestFailed&) {
        return Answer::Error;
    }
}

ModelStep::Needs ModelStep::needsOf(CommandId command) const
{
    Needs needs;
    const Command& step = m_agent.commands[command];
    addLines(needs, {&step.arrange, &step.act, &step.assertions, &step.adapt, &m_drawingInvariants});
    if (step.to) {
        addLines(needs, {&m_agent.modes[*step.to].assertions.code});
        needs.slots.push_back(m_agent.modeSlot());
    }
    for (Slot slot = clockSlot(0); const Commitment& commitment : m_agent.commitments) {
        addLines(needs, {&commitment.when, &commitment.then, &commitment.unless});
        needs.slots.push_back(slot++);
    }
    return needs;
}

ModelStep::Needs ModelStep::needsOf(Question question) const
{
    Needs needs;
    switch (question.type) {
    case Question::Type::Invariant: needs.lines = {&m_agent.invariants[question.index]}; break;
    case Question::Type::InTime:
    case Question::Type::Settled: needs.slots = {clockSlot(question.index)}; break;
    case Question::Type::Reached:
    case Question::Type::WithinLimit: addLines(needs, {&m_agent.goals[question.index].expression}); break;
    case Question::Type::Enabled:
        addLines(needs, {&m_agent.commands[question.index].condition});
        if (!m_agent.commands[question.index].from.empty()) {
            needs.slots = {m_agent.modeSlot()};
        }
    }
    return needs;
}

} // namespace covey
