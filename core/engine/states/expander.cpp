#include "core/engine/states/expander.h"

#include <tuple>
#include <utility>

namespace covey {

void addIfNew(std::vector<FailureMark>& marks, const FailureMark& mark)
{
    const auto kindOf = [](const FailureMark& each) { return std::tie(each.command, each.line, each.question); };
    if (std::ranges::count(marks, kindOf(mark), kindOf) == 0) {
        marks.push_back(mark);
    }
}

void Batch::restart(StateNumber from, StateNumber to)
{
    begin = from;
    end = to;
    successors.clear();
    words.clear();
    newValues.truncate();
    transitions = deadEnds = 0;
    firstDeadEnd = noState;
    anyEnabled = false;
    failures.clear();
    reached.clear();
}

Expander::Expander(const Agent& agent, const CellLayout& layout, const SearchRules& rules, const PackedStates& store,
                   Limits limits)
    : m_layout(layout)
    , m_rules(rules)
    , m_store(store)
    , m_limits(std::move(limits))
    , m_evaluator(agent, layout, rules)
    , m_answers(rules.questions.size())
    , m_steps(rules.ofStep.size())
    , m_enabled(agent.commands.size())
    , m_everEnabled(agent.commands.size())
{
}

void Expander::prepare(Batch& batch)
{
    m_batch = &batch;
    m_waiting = 0;
    if (std::exchange(m_width, m_layout.width()) != m_layout.width()) {
        m_words.resize(lookedUpAtOnce * m_width);
        m_flips.clear();
        std::ranges::for_each(m_steps, &Memo::clear);
    }
    if (std::exchange(m_bitCount, m_layout.bitCount()) != m_layout.bitCount()) {
        for (std::size_t index = 0; index < m_answers.size(); ++index) {
            m_answers[index].fitTo(m_rules.ofQuestion[index], m_layout);
        }
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            m_steps[index].fitTo(m_rules.ofStep[index], m_layout);
        }
    }
}

void Expander::start(Batch& batch)
{
    prepare(batch);
    evaluateStep(std::vector<Word>(m_width).data(), noState, m_enabled.size());
    dropKnown();
    batch.transitions = 0;
}

void Expander::expand(Batch& batch, std::size_t starts, bool goesOn)
{
    prepare(batch);
    for (StateNumber number = batch.begin; number < batch.end; ++number) {
        if (check(number, number < starts) && goesOn) {
            for (std::size_t index = 0; index < m_enabledCount; ++index) {
                step(m_store.at(number), number, m_enabled[index]);
            }
        }
        if ((batch.words.size() + batch.successors.size()) * sizeof(Word) + batch.newValues.size()
            > m_limits.batchBytes) {
            batch.end = number + 1;
        }
    }
    dropKnown();
}

/// Whether the state is sound. If so, it has found the enabled commands.
bool Expander::check(StateNumber number, bool isStart)
{
    const Word* state = m_store.at(number);
    std::span<CommandId> enabled = m_enabled;
    std::size_t failed = m_rules.firstFailure([&](std::size_t question) { return answer(state, question); }, enabled);
    if (failed == SearchRules::noQuestion && enabled.empty() && isStart) {
        failed = m_rules.questions.size();
    }
    if (failed != SearchRules::noQuestion) [[unlikely]] {
        addIfNew(m_batch->failures, {.state = number, .question = failed});
        return false;
    }
    m_enabledCount = enabled.size();
    m_batch->anyEnabled = m_batch->anyEnabled || !enabled.empty();
    for (std::size_t question = m_rules.firstGoal; question < m_rules.questions.size(); ++question) {
        const std::size_t goal = m_rules.questions[question].index;
        if (std::ranges::none_of(m_batch->reached, [&](const auto& each) { return each.first == goal; })
            && answer(state, question) == Answer::Yes) {
            m_batch->reached.emplace_back(goal, number);
        }
    }
    if (enabled.empty() && m_batch->deadEnds++ == 0) {
        m_batch->firstDeadEnd = number;
    }
    return true;
}

Answer Expander::evaluate(const Word* state, std::size_t question)
{
    poll();
    const Answer result = m_evaluator.ask(state, question);
    if (const Question asked = m_rules.questions[question];
        asked.type == Question::Type::Enabled && result == Answer::Yes) {
        m_everEnabled[asked.index] = 1;
    }
    if (m_answers[question].isOpen() && m_memoBytes < m_limits.memoBytes) {
        m_memoBytes += m_answers[question].add(state, static_cast<std::uint64_t>(result) + 1);
    }
    return result;
}

void Expander::step(const Word* state, StateNumber number, CommandId command)
{
    const std::uint64_t known = m_steps[command].find(state);
    if (known == 0) [[unlikely]] {
        return evaluateStep(state, number, command);
    }
    for (std::size_t at = known >> 32; at < static_cast<std::uint32_t>(known); at += m_width) {
        offer(state, &m_flips[at], {number});
    }
}

void Expander::evaluateStep(const Word* state, StateNumber number, CommandId command)
{
    const std::size_t first = m_flips.size();
    bool remembers = m_steps[command].isOpen();
    m_evaluator.forEachOutcome(state, command, [&](const CellEvaluator::Outcome& outcome) {
        if (poll(); outcome.failed == nullptr && outcome.misfit != nullptr) {
            throw ShapeChanged{outcome.misfit};
        }
        remembers = remembers && outcome.failed == nullptr && outcome.newCount == 0
            && m_memoBytes + m_flips.size() * sizeof(Word) < m_limits.memoBytes;
        if (remembers) {
            m_flips.insert(m_flips.end(), outcome.flips.begin(), outcome.flips.end());
        }
        if (outcome.failed != nullptr) {
            ++m_batch->transitions;
            addIfNew(m_batch->failures, {number, command, outcome.failed});
        } else {
            m_batch->newValues.raw(outcome.newValues.view());
            offer(state, outcome.flips.data(), {number, outcome.newCount});
        }
        return true;
    });
    if (remembers) {
        m_memoBytes += m_steps[command].add(state, std::uint64_t{first} << 32 | m_flips.size());
    } else {
        m_flips.resize(first);
    }
}

void Expander::offer(const Word* state, const Word* flips, Batch::Successor successor)
{
    Word* next = &m_words[m_waiting * m_width];
    for (std::size_t word = 0, width = m_width; word < width; ++word) {
        next[word] = state[word] ^ flips[word];
    }
    m_store.prefetchSlot(m_hashes[m_waiting] = m_store.hashOf(next));
    m_successors[m_waiting] = successor;
    if (++m_waiting == lookedUpAtOnce) {
        dropKnown();
    }
}

/// Keeps those of the waiting successors that the store lacks.
void Expander::dropKnown()
{
    const std::size_t count = std::exchange(m_waiting, 0);
    m_batch->transitions += count;
    for (std::size_t index = 0; index < count; ++index) {
        m_store.prefetchState(m_hashes[index]);
    }
    for (std::size_t index = 0; index < count; ++index) {
        const Word* next = &m_words[index * m_width];
        if (m_successors[index].newCount > 0 || m_store.find(next, m_hashes[index]) == noState) {
            m_batch->successors.push_back(m_successors[index]);
            std::copy_n(next, m_width, std::back_inserter(m_batch->words));
        }
    }
}

void Expander::poll()
{
    constexpr std::uint32_t interval = 64;
    if (++m_evaluations % interval == 0 && m_limits.mustStop(draws().hasMetWideDraw())) {
        throw SearchInterrupted();
    }
}

} // namespace covey
