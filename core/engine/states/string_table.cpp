#include "core/engine/states/string_table.h"

namespace covey {

std::uint32_t StringTable::insert(std::string_view text, std::uint64_t hash)
{
    if (const std::uint32_t known = find(text, hash); known != HashIndex::none) {
        return known;
    }
    std::ranges::copy(text, m_texts.extend(text.size()));
    *m_ends.extend(1) = m_texts.size();
    m_index.add(hash, [&](std::uint32_t number) { return hashOf(at(number)); });
    return size() - 1;
}

} // namespace covey
