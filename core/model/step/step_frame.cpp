#include "core/model/step/step_frame.h"

#include "core/model/value/value_text.h"

#include <cassert>

namespace covey {

StepFrame::StepFrame(const Agent& agent, Host& host)
    : m_agent(agent)
    , m_clocks(agent.commitments.size())
    , m_frame{.host = &host}
{
    grow(std::max(agent.slots, m_firstLocal));
    std::ranges::transform(agent.modes, std::back_inserter(m_modeNames), Value::string, &Mode::name);
}

void StepFrame::grow(Slot slots)
{
    m_slots.resize(slots);
    m_frame.slots = m_pureFrame.slots = m_slots.data();
}

void StepFrame::beginEpisode()
{
    begin(nullptr, m_agent.reset.locals);
    std::ranges::transform(m_agent.state, m_slots.begin(), &NamedValue::value);
    std::ranges::fill(m_clocks, 0);
    setMode(0);
}

void StepFrame::reset()
{
    run(m_agent.reset.code, Phase::Reset);
}

void StepFrame::teardown()
{
    begin(nullptr, m_agent.teardown.locals);
    run(m_agent.teardown.code, Phase::Teardown);
}

void StepFrame::endEpisode()
{
    std::ranges::fill(m_slots, Value());
    m_verdict = {};
    m_comparison = {};
}

void StepFrame::takeOver(const StepFrame& other)
{
    assert(&other != this && &other.m_agent == &m_agent && other.m_command != nullptr);
    const Command& command = *other.m_command;
    begin(&command, command.locals);
    std::copy_n(other.m_slots.begin() + m_firstLocal, m_localCount, m_slots.begin() + m_firstLocal);
}

bool StepFrame::checkEnteredMode()
{
    if (m_command != nullptr && !m_command->to) {
        return true;
    }
    const Procedure& assertions = m_agent.modes[m_mode].assertions;
    begin(m_command, assertions.locals);
    const bool passed = check(assertions.code, Phase::Assert);
    dropLocals();
    return passed;
}

std::optional<double> StepFrame::measure(const Goal& goal)
{
    const Line& line = goal.expression.front();
    const Value value = query(line);
    if (value.isNull()) {
        return std::nullopt;
    }
    if (!value.isNumber()) {
        throw EvaluationError{message("expected a number or null, not %1", toDisplay(value, 40)),
                              {0, line.source.size()}};
    }
    return value.toDouble();
}

Value StepFrame::query(const Line& line)
{
    frameFor(line);
    m_phase = Phase::Arrange;
    m_line = &line;
    return line.evaluate(m_pureFrame);
}

ModelState StepFrame::save() const
{
    return {{m_slots.begin(), m_slots.begin() + m_agent.modeSlot()}, m_mode, m_clocks};
}

void StepFrame::restore(const ModelState& state)
{
    assert(state.variables.size() == m_agent.state.size() && state.clocks.size() == m_clocks.size());
    begin(nullptr, {});
    std::ranges::copy(state.variables, m_slots.begin());
    m_clocks = state.clocks;
    setMode(state.mode);
}

} // namespace covey
