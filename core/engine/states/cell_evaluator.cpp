#include "core/engine/states/cell_evaluator.h"

#include "core/engine/states/state_text.h"
#include "core/model/step/quality.h"
#include "core/model/value/value_bytes.h"

namespace covey {
namespace {

Value& itemAt(Value& container, std::size_t position)
{
    return container.is(Kind::List) ? container.editList()[position]
                                    : const_cast<Value&>(container.editMap().begin()[position].value);
}

/// A quick test, which may miss that they are the same.
bool isUntouched(const Value& now, const Value& before)
{
    if (now.kind() != before.kind()) {
        return false;
    }
    return now.isText() || now.is(Kind::Timestamp) || now.is(Kind::Duration) ? now == before
                                                                             : now.asUint() == before.asUint();
}

} // namespace

std::vector<Shape> firstShapes(const Agent& agent)
{
    DrawEnumerator draws(DrawLimit::Full);
    TargetlessHost host(standIn(), draws);
    StepFrame frame(agent, host);
    frame.beginEpisode();
    unlessInError([&] {
        frame.reset();
        return true;
    });
    std::vector<Shape> shapes(clockSlot(agent, agent.commitments.size()), Shape::of(Value::integer(0)));
    std::ranges::transform(frame.variables(), shapes.begin(), [](const Value& value) { return Shape::of(value); });
    return shapes;
}

CellEvaluator::CellEvaluator(const Agent& agent, const CellLayout& layout, const SearchRules& rules)
    : m_agent(agent)
    , m_layout(layout)
    , m_rules(rules)
    , m_draws(rules.drawLimit)
    , m_frame(agent, m_host)
    , m_numbers(layout.cells().size(), HashIndex::none)
    , m_values(layout.cells().size())
{
    std::ranges::transform(std::span(layout.shapes()).first(agent.modeSlot()), m_frame.variables().begin(),
                           &Shape::sample);
    unpack(std::vector<Word>(layout.width()).data());
}

void CellEvaluator::load(const Word* state, const Footprint& footprint)
{
    for (const CellId id : footprint.cells) {
        const CellLayout::Cell& cell = m_layout.cells()[id];
        const std::uint32_t number = cell.read(state);
        if (std::exchange(m_numbers[id], number) == number) {
            continue;
        }
        ByteReader in(cell.values.at(number));
        m_values[id] = readValue(in);
        if (!in.ok()) {
            // It is nested too deeply to be read back, which is one way of growing without end.
            throw std::bad_alloc();
        }
        if (cell.path[0] >= m_agent.modeSlot()) {
            setCounter(cell.path[0], m_values[id].asInt());
            continue;
        }
        Value* place = &m_frame.variables()[cell.path[0]];
        for (const std::uint32_t position : std::span(cell.path).subspan(1)) {
            place = &itemAt(*place, position);
        }
        *place = m_values[id];
    }
}

/// The mode's number, or a commitment's clock.
std::int64_t CellEvaluator::counterAt(Slot slot) const
{
    return slot == m_agent.modeSlot() ? m_frame.mode() : m_frame.clocks()[slot - clockSlot(m_agent, 0)];
}

void CellEvaluator::setCounter(Slot slot, std::int64_t number)
{
    if (slot == m_agent.modeSlot()) {
        m_frame.setMode(static_cast<ModeId>(number));
    } else {
        m_frame.clocks()[slot - clockSlot(m_agent, 0)] = number;
    }
}

ModelState CellEvaluator::unpack(const Word* state)
{
    load(state, m_rules.ofStep.back());
    return m_frame.save();
}

Answer CellEvaluator::ask(const Word* state, std::size_t question)
{
    load(state, m_rules.ofQuestion[question]);
    const std::optional<bool> holds = unlessInError([&] { return answer(m_rules.questions[question]); });
    if (!holds) {
        return Answer::Error;
    }
    return *holds ? Answer::Yes : Answer::No;
}

bool CellEvaluator::answer(Question question)
{
    const std::uint32_t index = question.index;
    switch (question.type) {
    case Question::Type::Invariant: return m_frame.checkInvariants({&m_agent.invariants[index], 1});
    case Question::Type::InTime: return !m_frame.isBroken(index, true);
    case Question::Type::Settled: return !m_frame.isBroken(index, false);
    case Question::Type::Reached: return m_frame.holds(m_agent.goals[index].expression);
    case Question::Type::Enabled: return m_frame.isEnabled(m_agent.commands[index]);
    case Question::Type::WithinLimit: break;
    }
    const std::optional<double> value = m_frame.measure(m_agent.goals[index]);
    return !value || !breaksLimit(m_agent.goals[index], *value);
}

/// All of a reset or a step that can draw or change the state. The rest is questions.
bool CellEvaluator::runAndArrive(CommandId command)
{
    if (command == m_agent.commands.size()) {
        m_frame.beginEpisode();
        m_frame.reset();
    } else if (!m_frame.step(m_agent.commands[command])) {
        return false;
    }
    const auto holds = [this](const Line* invariant) { return m_frame.checkInvariants({invariant, 1}); };
    if (!m_frame.checkMode() || !std::ranges::all_of(m_rules.drawingInvariants, holds)) {
        return false;
    }
    m_frame.advanceClocks();
    return true;
}

const CellEvaluator::Outcome& CellEvaluator::run(CommandId command)
{
    m_outcome.flips.assign(m_layout.width(), 0);
    m_outcome.newValues.truncate();
    m_outcome.newCount = 0;
    m_outcome.misfit = nullptr;
    m_outcome.failed = unlessInError([&] { return runAndArrive(command); }) == true ? nullptr : &m_frame.line();
    for (const Slot slot : m_rules.ofStep[command].assigned) {
        if (slot < m_agent.modeSlot()) {
            takeBack(m_layout.shapes()[slot], m_frame.variables()[slot]);
        } else {
            Value counter = Value::integer(counterAt(slot));
            takeBack(m_layout.shapes()[slot], counter);
            setCounter(slot, counter.asInt());
        }
    }
    return m_outcome;
}

Value CellEvaluator::loadedValue(const Shape& shape) const
{
    Value value = shape.parts.empty() ? m_values[shape.firstCell] : shape.sample;
    for (std::size_t position = 0; position < shape.parts.size(); ++position) {
        itemAt(value, position) = loadedValue(shape.parts[position]);
    }
    return value;
}

/// Notes what has changed in the value, and undoes it.
void CellEvaluator::takeBack(const Shape& shape, Value& value)
{
    if (!shape.parts.empty()) {
        if (!shape.fits(value)) {
            m_outcome.misfit = &shape;
            value = loadedValue(shape);
        }
        for (std::size_t position = 0; position < shape.parts.size(); ++position) {
            takeBack(shape.parts[position], itemAt(value, position));
        }
        return;
    }
    const CellId id = shape.firstCell;
    if (isUntouched(value, m_values[id])) {
        return;
    }
    const CellLayout::Cell& cell = m_layout.cells()[id];
    m_text.truncate();
    writeStateValue(m_text, value, m_layout.keepsMapOrder());
    value = m_values[id];
    const std::uint32_t number = cell.values.find(m_text.view());
    cell.flip(m_outcome.flips.data(), m_numbers[id] ^ (number == HashIndex::none ? 0 : number));
    if (number == HashIndex::none) {
        ++m_outcome.newCount;
        m_outcome.newValues.number(id);
        m_outcome.newValues.text(m_text.view());
    }
}

} // namespace covey
