#include "core/engine/states/string_table.h"

namespace covey {

std::uint32_t StringTable::find(std::string_view text) const
{
    return m_index.find(std::hash<std::string_view>()(text), [&](std::uint32_t number) { return at(number) == text; });
}

std::uint32_t StringTable::insert(std::string_view text)
{
    const std::hash<std::string_view> hashOf;
    const std::uint64_t hash = hashOf(text);
    if (const std::uint32_t known = m_index.find(hash, [&](std::uint32_t number) { return at(number) == text; });
        known != HashIndex::none) {
        return known;
    }
    std::ranges::copy(text, m_texts.extend(text.size()));
    *m_ends.extend(1) = m_texts.size();
    m_index.add(hash, [&](std::uint32_t number) { return hashOf(at(number)); });
    return size() - 1;
}

} // namespace covey
