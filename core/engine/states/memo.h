#pragma once

#include "core/engine/states/footprint.h"

namespace covey {

/// Remembers what a question or a step gave, by the bits of its footprint. In a model of many small parts, nearly
/// every answer comes from here. It gives up where the same bits seldom come again.
class Memo {
public:
    /// Follows the layout as it grows; forgets all if the footprint has new bits.
    void fitTo(const Footprint& footprint, const CellLayout& layout);
    void clear();

    /// 0 if it does not know.
    std::uint64_t find(const Word* state)
    {
        ++m_asked;
        return m_entries[slotOf(keyOf(state))].result;
    }
    bool isOpen() const { return m_open; }
    /// `result` is not 0. Gives the bytes by which it grew.
    std::size_t add(const Word* state, std::uint64_t result);

private:
    /// The footprint's bits in one word of the state, turned so that they overlap no others in the key.
    struct Piece {
        Word mask = 0;
        std::uint32_t word = 0;
        int turn = 0;
        bool operator==(const Piece&) const = default;
    };
    struct Entry {
        std::uint64_t key = 0;
        std::uint64_t result = 0;
    };

    std::uint64_t keyOf(const Word* state) const
    {
        std::uint64_t key = state[m_first.word] & m_first.mask;
        for (const Piece& piece : m_others) {
            key |= std::rotl(state[piece.word] & piece.mask, piece.turn);
        }
        return key;
    }
    std::size_t slotOf(std::uint64_t key) const
    {
        std::size_t at = key * 0x9E3779B97F4A7C15 >> m_shift;
        while (m_entries[at].key != key && m_entries[at].result != 0) [[unlikely]] {
            at = (at + 1) & (m_entries.size() - 1);
        }
        return at;
    }
    void resize(std::size_t slots);
    void close();

    Piece m_first;
    std::vector<Piece> m_others;
    std::vector<Entry> m_entries = std::vector<Entry>(2);
    int m_shift = 63;
    bool m_open = true;
    std::size_t m_count = 0;
    std::uint64_t m_asked = 0;
};

} // namespace covey
