#include "core/features/plan/search/states.h"

#include "core/base/random.h"

#include <algorithm>
#include <numeric>

namespace covey::planning {

Bits initialState(const Strips& task)
{
    Bits state(wordsFor(task.factCount));
    setBits(state.data(), task.initial);
    return state;
}

bool solves(const Strips& task, const Steps& steps)
{
    Bits state = initialState(task);
    for (const OperatorId op : steps) {
        if (!hasAll(state.data(), task.needs[op])) {
            return false;
        }
        applyOperator(task, op, state.data());
    }
    return hasAll(state.data(), task.goal);
}

BitRows::BitRows(std::size_t words)
    : m_words(words)
    , m_shift(std::max(0, 13 - static_cast<int>(std::bit_width(words))))
{
}

void BitRows::append(const Word* row)
{
    if (m_size >> m_shift == m_blocks.size()) {
        m_blocks.push_back(std::make_unique_for_overwrite<Word[]>(m_words << m_shift));
    }
    std::copy_n(row, m_words, (*this)[m_size++]);
}

StateStore::StateStore(std::size_t bits, Budget& budget)
    : m_budget(budget)
    , m_rows(wordsFor(bits))
{
}

std::uint32_t StateStore::hashOf(const Word* state) const
{
    std::uint64_t hash = 0;
    for (std::size_t word = 0; word < m_rows.words(); ++word) {
        hash = (std::rotl(hash, 29) ^ state[word] ^ state[word] >> 31) * 0x9E3779B97F4A7C15;
    }
    return mix(hash);
}

std::size_t StateStore::slotOf(const Word* state, std::uint32_t hash) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t at = hash & mask;
    while (m_slots[at].state != none
           && (m_slots[at].hash != hash || !std::equal(state, state + m_rows.words(), m_rows[m_slots[at].state]))) {
        at = (at + 1) & mask;
    }
    return at;
}

std::pair<StateIndex, bool> StateStore::insert(const Word* state)
{
    m_budget.spend(30 + 2 * m_rows.words());
    const std::uint32_t hash = hashOf(state);
    Slot& slot = m_slots[slotOf(state, hash)];
    if (slot.state != none) {
        return {slot.state, false};
    }
    slot = {hash, static_cast<StateIndex>(size())};
    m_rows.append(state);
    if (size() * 3 > m_slots.size() * 2) {
        grow();
    }
    return {size() - 1, true};
}

void StateStore::grow()
{
    if (m_slots.size() >= std::size_t{1} << 16) {
        m_budget.reserve(m_slots.size() * 2 * sizeof(Slot));
    }
    std::vector<Slot> larger(m_slots.size() * 2);
    const std::size_t mask = larger.size() - 1;
    for (const Slot& slot : m_slots) {
        if (slot.state != none) {
            std::size_t at = slot.hash & mask;
            while (larger[at].state != none) {
                at = (at + 1) & mask;
            }
            larger[at] = slot;
        }
    }
    m_slots = std::move(larger);
}

Successors::Successors(const Strips& task)
    : m_operators(task.operatorCount())
{
    std::iota(m_operators.begin(), m_operators.end(), 0);
    std::stable_sort(m_operators.begin(), m_operators.end(), [&](OperatorId a, OperatorId b) {
        return std::ranges::lexicographical_compare(task.needs[a], task.needs[b]);
    });
    std::vector<std::uint32_t> path;
    const auto closeDownTo = [&](std::size_t depth) {
        for (; path.size() > depth; path.pop_back()) {
            m_branches[path.back()].afterChildren = m_branches.size();
        }
    };
    for (std::uint32_t index = 0; index < m_operators.size(); ++index) {
        const auto needs = task.needs[m_operators[index]];
        std::size_t shared = 0;
        while (shared < path.size() && shared < needs.size() && m_branches[path[shared]].fact == needs[shared]) {
            ++shared;
        }
        closeDownTo(shared);
        for (const FactId fact : needs.subspan(shared)) {
            path.push_back(m_branches.size());
            m_branches.push_back({.fact = fact, .firstOperator = index});
        }
    }
    closeDownTo(0);
    m_branches.push_back({.firstOperator = static_cast<std::uint32_t>(m_operators.size())});
}

std::size_t Successors::find(const Word* state, Steps& found) const
{
    found.assign(m_operators.begin(), m_operators.begin() + m_branches.front().firstOperator);
    std::size_t work = 0;
    for (std::size_t at = 0; at + 1 < m_branches.size(); ++work) {
        const Branch& branch = m_branches[at];
        if (!hasBit(state, branch.fact)) {
            at = branch.afterChildren;
            continue;
        }
        ++at;
        for (std::uint32_t index = branch.firstOperator; index < m_branches[at].firstOperator; ++index) {
            found.push_back(m_operators[index]);
        }
    }
    return work + found.size();
}

} // namespace covey::planning
