#include "core/engine/states/packed_states.h"

#include <cstring>

namespace covey {

void PackedStates::insert(const Word* state, std::uint64_t hash, StateNumber parent)
{
    if (find(state, hash) == noState) {
        std::copy_n(state, m_width, m_words.extend(m_width));
        *m_parents.extend(1) = parent;
        m_index.add(hash, [this](StateNumber number) { return hashOf(at(number)); });
    }
}

void PackedStates::widen(std::size_t width)
{
    m_words.extend(size() * (width - m_width));
    for (std::size_t number = size(); number-- > 0;) {
        Word* moved = &m_words[number * width];
        std::memmove(moved, at(number), m_width * sizeof(Word));
        std::fill(moved + m_width, moved + width, 0);
    }
    m_width = width;
    m_index.rehash([this](StateNumber number) { return hashOf(at(number)); });
}

} // namespace covey
