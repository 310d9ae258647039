#pragma once

#include "core/base/random.h"
#include "core/engine/states/hash_index.h"

namespace covey {

using Word = std::uint64_t;
/// In the order of finding, which is breadth first.
using StateNumber = std::uint32_t;
inline constexpr StateNumber noState = HashIndex::none;

/// The states that were found, each a few words, and for each the one from which it was first reached.
/// States are compared whole, never by their hashes alone. Any number of threads may read it while none writes.
class PackedStates {
public:
    std::size_t size() const { return m_parents.size(); }
    /// Of a state, in words.
    std::size_t width() const { return m_width; }
    const Word* at(StateNumber number) const { return &m_words[number * m_width]; }
    StateNumber parent(StateNumber number) const { return m_parents[number]; }

    std::uint64_t hashOf(const Word* state) const
    {
        std::uint64_t hash = mix(state[0]);
        for (std::size_t word = 1; word < m_width; ++word) {
            hash = mix(hash + state[word] + 1);
        }
        return hash;
    }
    StateNumber find(const Word* state, std::uint64_t hash) const
    {
        return m_index.find(hash, [&](StateNumber number) {
            const Word* stored = at(number);
            return stored[0] == state[0] && (m_width == 1 || std::equal(state + 1, state + m_width, stored + 1));
        });
    }
    /// Looking a state up misses the cache twice. These two start each fetch, well before find().
    void prefetchSlot(std::uint64_t hash) const { m_index.prefetch(hash); }
    void prefetchState(std::uint64_t hash) const
    {
        m_index.find(hash, [this](StateNumber number) { return __builtin_prefetch(at(number)), true; });
    }

    /// Does nothing if it is there.
    void insert(const Word* state, std::uint64_t hash, StateNumber parent);
    /// Adds zero words to every state.
    void widen(std::size_t width);
    /// What it would take with `more` states in it, at that width.
    std::size_t bytes(std::size_t more, std::size_t width) const
    {
        return (size() + more) * (width * sizeof(Word) + sizeof(StateNumber)) + m_index.bytes(more);
    }

private:
    std::size_t m_width = 1;
    PlainArray<Word> m_words;
    PlainArray<StateNumber> m_parents;
    HashIndex m_index;
};

} // namespace covey
