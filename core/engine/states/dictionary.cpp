#include "core/engine/states/dictionary.h"

namespace covey {

std::uint32_t Dictionary::find(std::string_view text) const
{
    return m_index.find(std::hash<std::string_view>()(text), [&](std::uint32_t number) { return at(number) == text; });
}

std::uint32_t Dictionary::insert(std::string_view text)
{
    if (const std::uint32_t known = find(text); known != TagIndex::none) {
        return known;
    }
    const std::hash<std::string_view> hash;
    std::ranges::copy(text, m_texts.extend(text.size()));
    *m_ends.extend(1) = m_texts.size();
    m_index.add(hash(text), [&](std::uint32_t number) { return hash(at(number)); });
    return size() - 1;
}

} // namespace covey
