#include "core/model/value/value.h"

#include <algorithm>

namespace covey {

void List::prepend(Value item)
{
    if (m_first == 0) {
        m_first = size() / 2 + 4;
        m_items.insert(m_items.begin(), m_first, Value());
    }
    m_items[--m_first] = std::move(item);
}

void List::keep(std::size_t from, std::size_t to)
{
    m_items.resize(m_first + to);
    for (; from > 0; --from) {
        m_items[m_first++] = {};
    }
    if (m_first > size() + 16) {
        m_items.erase(m_items.begin(), m_items.begin() + static_cast<std::ptrdiff_t>(m_first));
        m_first = 0;
    }
}

std::size_t Map::position(const Value& key) const
{
    if (m_index.empty()) {
        return std::ranges::find(m_entries, key, &Entry::key) - m_entries.begin();
    }
    const std::size_t mask = m_index.size() - 1;
    for (std::size_t slot = key.hash() & mask; m_index[slot] != 0; slot = (slot + 1) & mask) {
        if (m_entries[m_index[slot] - 1].key == key) {
            return m_index[slot] - 1;
        }
    }
    return size();
}

const Value* Map::find(const Value& key) const
{
    const std::size_t at = position(key);
    return at < size() ? &m_entries[at].value : nullptr;
}

bool Map::set(Value key, Value value)
{
    if (Value* present = find(key)) {
        *present = std::move(value);
        return false;
    }
    m_entries.push_back({std::move(key), std::move(value)});
    if (2 * size() <= m_index.size()) {
        index(size() - 1);
    } else if (size() > scanLimit) {
        rebuildIndex();
    }
    return true;
}

void Map::erase(const Value& key)
{
    if (const std::size_t at = position(key); at < size()) {
        m_entries.erase(m_entries.begin() + static_cast<std::ptrdiff_t>(at));
        rebuildIndex();
    }
}

void Map::index(std::size_t entry)
{
    const std::size_t mask = m_index.size() - 1;
    std::size_t slot = m_entries[entry].key.hash() & mask;
    while (m_index[slot] != 0) {
        slot = (slot + 1) & mask;
    }
    m_index[slot] = static_cast<std::uint32_t>(entry + 1);
}

void Map::rebuildIndex()
{
    m_index.assign(size() > scanLimit ? std::bit_ceil(3 * size()) : 0, 0);
    for (std::size_t entry = 0; !m_index.empty() && entry < size(); ++entry) {
        index(entry);
    }
}

} // namespace covey
