#pragma once

#include "core/engine/states/hash_index.h"

#include <string_view>

namespace covey {

/// Numbers byte strings from 0, and keeps each once. Any number of threads may read it while none writes.
class StringTable {
public:
    StringTable() { *m_ends.extend(1) = 0; }

    /// Or HashIndex::none.
    std::uint32_t find(std::string_view text) const { return find(text, hashOf(text)); }
    /// The text is new if its number is the size before the call.
    std::uint32_t insert(std::string_view text) { return insert(text, hashOf(text)); }
    std::uint32_t insert(std::string_view text, std::uint64_t hash);
    static constexpr std::hash<std::string_view> hashOf{};
    /// A look-up misses the cache three times. These start the fetches, one after the other, well before it.
    void prefetchSlot(std::uint64_t hash) const { m_index.prefetch(hash); }
    void prefetchText(std::uint64_t hash) const
    {
        m_index.find(hash, [this](std::uint32_t number) { return __builtin_prefetch(at(number).data()), true; });
    }
    std::string_view at(std::uint32_t number) const
    {
        return {m_texts.data() + m_ends[number], m_ends[number + 1] - m_ends[number]};
    }

    std::size_t size() const { return m_index.size(); }
    /// With room for the index to grow once more.
    std::size_t bytes() const
    {
        return m_texts.size() + m_ends.size() * sizeof(std::size_t) + m_index.bytes(size() / 16);
    }

private:
    std::uint32_t find(std::string_view text, std::uint64_t hash) const
    {
        return m_index.find(hash, [&](std::uint32_t number) { return at(number) == text; });
    }

    PlainArray<char> m_texts;
    PlainArray<std::size_t> m_ends;
    HashIndex m_index;
};

} // namespace covey
