#include "core/engine/states/cell_evaluator.h"

#include "core/engine/states/state_text.h"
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

CellEvaluator::CellEvaluator(const Agent& agent, const CellLayout& layout, const SearchRules& rules)
    : m_layout(layout)
    , m_rules(rules)
    , m_step(agent)
    , m_numbers(layout.cells().size(), TagIndex::none)
    , m_values(layout.cells().size())
{
    m_step.odometer() = Odometer(rules.atBoundaries);
    std::ranges::transform(layout.shapes(), m_step.slots().begin(), &Shape::sample);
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
        Value* place = &m_step.slots()[cell.path[0]];
        for (const std::uint32_t position : std::span(cell.path).subspan(1)) {
            place = &itemAt(*place, position);
        }
        *place = m_values[id];
    }
}

const std::vector<Value>& CellEvaluator::unpack(const Word* state)
{
    load(state, m_rules.ofStep.back());
    return m_step.slots();
}

Answer CellEvaluator::ask(const Word* state, std::size_t question)
{
    load(state, m_rules.ofQuestion[question]);
    return m_step.ask(m_rules.questions[question]);
}

const CellEvaluator::Outcome& CellEvaluator::run(CommandId command)
{
    m_outcome.flips.assign(m_layout.width(), 0);
    m_outcome.newValues.truncate();
    m_outcome.newCount = 0;
    m_outcome.misfit = nullptr;
    m_outcome.failed = m_step.run(command);
    for (const Slot slot : m_rules.ofStep[command].assigned) {
        takeBack(m_layout.shapes()[slot], m_step.slots()[slot]);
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
    cell.flip(m_outcome.flips.data(), m_numbers[id] ^ (number == TagIndex::none ? 0 : number));
    if (number == TagIndex::none) {
        ++m_outcome.newCount;
        m_outcome.newValues.number(id);
        m_outcome.newValues.text(m_text.view());
    }
}

} // namespace covey
