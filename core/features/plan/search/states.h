#pragma once

#include "core/features/plan/search/budget.h"
#include "core/features/plan/search/task.h"

#include <bit>
#include <memory>

namespace covey::planning {

using Word = std::uint64_t;
/// A set of facts, a bit each.
using Bits = std::vector<Word>;
using StateIndex = std::uint32_t;

inline std::size_t wordsFor(std::size_t bits)
{
    return bits / 64 + 1;
}
inline bool hasBit(const Word* bits, std::uint32_t index)
{
    return (bits[index / 64] >> index % 64 & 1) != 0;
}
inline void setBit(Word* bits, std::uint32_t index)
{
    bits[index / 64] |= Word{1} << index % 64;
}
inline void setBits(Word* bits, std::span<const FactId> facts)
{
    for (const FactId fact : facts) {
        setBit(bits, fact);
    }
}
inline void clearBit(Word* bits, std::uint32_t index)
{
    bits[index / 64] &= ~(Word{1} << index % 64);
}
inline bool hasAll(const Word* state, std::span<const FactId> facts)
{
    for (const FactId fact : facts) {
        if (!hasBit(state, fact)) {
            return false;
        }
    }
    return true;
}
template <typename Visit> void forEachBit(const Word* bits, std::size_t words, const Visit& visit)
{
    for (std::size_t word = 0; word < words; ++word) {
        for (Word rest = bits[word]; rest != 0; rest &= rest - 1) {
            visit(static_cast<std::uint32_t>(word * 64 + std::countr_zero(rest)));
        }
    }
}
inline void applyOperator(const Strips& task, OperatorId op, Word* state)
{
    for (const FactId fact : task.deletes[op]) {
        clearBit(state, fact);
    }
    setBits(state, task.adds[op]);
}

inline void applySteps(const Strips& task, const Steps& steps, Word* state)
{
    for (const OperatorId op : steps) {
        applyOperator(task, op, state);
    }
}

/// The steps from state 0 to `end`. Each of `arrivals`, by state, says `from` where it was reached, and `via` what.
template <typename Arrivals> Steps stepsTo(StateIndex end, const Arrivals& arrivals)
{
    Steps steps;
    for (StateIndex at = end; at != 0; at = arrivals[at].from) {
        steps.push_back(arrivals[at].via);
    }
    return {steps.rbegin(), steps.rend()};
}

Bits initialState(const Strips& task);
/// Whether each step can be taken, and the goal holds after the last.
bool solves(const Strips& task, const Steps& steps);

/// Rows of bits that never move, so that growing takes no more memory than it keeps.
class BitRows {
public:
    explicit BitRows(std::size_t words);

    void append(const Word* row);
    Word* operator[](std::size_t row) const
    {
        return m_blocks[row >> m_shift].get() + (row & ((std::size_t{1} << m_shift) - 1)) * m_words;
    }
    std::size_t size() const { return m_size; }
    std::size_t words() const { return m_words; }

private:
    std::size_t m_words;
    int m_shift;
    std::size_t m_size = 0;
    std::vector<std::unique_ptr<Word[]>> m_blocks;
};

/// Numbers distinct states from 0.
class StateStore {
public:
    StateStore(std::size_t bits, Budget& budget);

    /// Its number, and whether it is new.
    std::pair<StateIndex, bool> insert(const Word* state);
    /// `none` if it is absent.
    StateIndex find(const Word* state) const { return m_slots[slotOf(state, hashOf(state))].state; }
    const Word* operator[](StateIndex state) const { return m_rows[state]; }
    void copy(StateIndex state, Bits& into) const { into.assign(m_rows[state], m_rows[state] + m_rows.words()); }
    std::size_t size() const { return m_rows.size(); }

private:
    struct Slot {
        std::uint32_t hash = 0;
        StateIndex state = none;
    };

    std::uint32_t hashOf(const Word* state) const;
    std::size_t slotOf(const Word* state, std::uint32_t hash) const;
    void grow();

    Budget& m_budget;
    BitRows m_rows;
    std::vector<Slot> m_slots = std::vector<Slot>(256);
};

/// Finds the operators that a state allows, through a trie of their conditions.
class Successors {
public:
    explicit Successors(const Strips& task);

    /// Replaces `found`. Returns the work done.
    std::size_t find(const Word* state, Steps& found) const;

private:
    /// In preorder. Its operators run up to those of the next node.
    struct Branch {
        FactId fact = 0;
        std::uint32_t afterChildren = 0;
        std::uint32_t firstOperator = 0;
    };

    std::vector<Branch> m_branches;
    Steps m_operators;
};

} // namespace covey::planning
