#include "core/engine/states/memo.h"

namespace covey {

void Memo::fitTo(const Footprint& footprint, const CellLayout& layout)
{
    if (!m_open) {
        return;
    }
    std::vector<Word> masks(layout.width());
    for (const CellId cell : footprint.cells) {
        for (const std::uint32_t bit : layout.cells()[cell].bits) {
            masks[bit / 64] |= Word{1} << bit % 64;
        }
    }
    std::vector<Piece> pieces;
    Word used = 0;
    for (std::uint32_t word = 0; word < masks.size(); ++word) {
        Piece piece{masks[word], word};
        while ((std::rotl(piece.mask, piece.turn) & used) != 0) {
            if (++piece.turn == 64) {
                return close();
            }
        }
        used |= std::rotl(piece.mask, piece.turn);
        if (piece.mask != 0) {
            pieces.push_back(piece);
        }
    }
    pieces.resize(std::max<std::size_t>(pieces.size(), 1));
    if (pieces[0] != m_first || !std::ranges::equal(std::span(pieces).subspan(1), m_others)) {
        m_first = pieces[0];
        m_others.assign(pieces.begin() + 1, pieces.end());
        clear();
    }
}

void Memo::clear()
{
    m_entries = {};
    m_count = m_asked = 0;
    resize(2);
}

void Memo::close()
{
    clear();
    m_others.clear();
    m_open = false;
}

void Memo::resize(std::size_t slots)
{
    m_shift = 64 - std::countr_zero(slots);
    for (const Entry& entry : std::exchange(m_entries, std::vector<Entry>(slots))) {
        if (entry.result != 0) {
            m_entries[slotOf(entry.key)] = entry;
        }
    }
}

std::size_t Memo::add(const Word* state, std::uint64_t result)
{
    constexpr std::size_t trialEntries = 4096;
    if (++m_count > trialEntries && 4 * m_asked < 5 * m_count) {
        close();
        return 0;
    }
    // A small table is kept sparse, since a collision costs a mispredicted branch at every use.
    const std::size_t before = m_entries.size();
    if (const std::size_t wanted = std::bit_ceil(m_count * (m_count <= 16 ? 4 : 2)); wanted > before) {
        resize(wanted);
    }
    const std::uint64_t key = keyOf(state);
    m_entries[slotOf(key)] = {key, result};
    return (m_entries.size() - before) * sizeof(Entry);
}

} // namespace covey
