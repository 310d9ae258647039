#pragma once

#include "core/engine/states/plain_array.h"

#include <array>
#include <cstdint>

namespace covey {

/// Finds things that are numbered from 0 and kept elsewhere, by their hashes, in four bytes a slot. The bits that a
/// number does not need hold a part of its hash, so that a search seldom looks at the wrong thing.
/// Any number of threads may read it while none writes.
class HashIndex {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    HashIndex() { empty(4); }

    template <typename Matches> std::uint32_t find(std::uint64_t hash, const Matches& matches) const
    {
        for (std::size_t at = hash >> m_shift; m_slots[at] != 0; at = (at + 1) & m_mask) {
            if (const std::uint32_t entry = m_slots[at] ^ tagOf(hash); entry <= m_mask && matches(entry - 1)) {
                return entry - 1;
            }
        }
        return none;
    }
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&m_slots[hash >> m_shift]); }

    /// Gives the thing the next number. `hashOf` tells the hashes of the earlier ones, when the index has to grow.
    template <typename HashOf> void add(std::uint64_t hash, const HashOf& hashOf)
    {
        if (!holds(m_slots.size(), m_count + 1)) [[unlikely]] {
            rebuild(hashOf, 2 * m_slots.size());
        }
        place(hash, m_count++);
    }
    template <typename HashOf> void rehash(const HashOf& hashOf) { rebuild(hashOf, m_slots.size()); }

    std::size_t size() const { return m_count; }
    /// What it would take with `more` things in it.
    std::size_t bytes(std::size_t more = 0) const
    {
        std::size_t slots = m_slots.size();
        while (!holds(slots, m_count + more)) {
            slots *= 2;
        }
        return slots * sizeof(std::uint32_t);
    }

private:
    static bool holds(std::size_t slots, std::size_t things) { return 4 * things <= 3 * slots; }
    std::uint32_t tagOf(std::uint64_t hash) const { return static_cast<std::uint32_t>(hash) & ~m_mask; }

    void empty(std::size_t slots)
    {
        m_slots.renew(slots);
        m_mask = static_cast<std::uint32_t>(slots - 1);
        m_shift = 64 - std::countr_zero(slots);
    }

    void place(std::uint64_t hash, std::uint32_t number)
    {
        std::size_t at = hash >> m_shift;
        while (m_slots[at] != 0) {
            at = (at + 1) & m_mask;
        }
        m_slots[at] = tagOf(hash) | (number + 1);
    }

    template <typename HashOf> void rebuild(const HashOf& hashOf, std::size_t slots)
    {
        empty(slots);
        std::array<std::uint64_t, 32> hashes{};
        for (std::size_t first = 0; first < m_count; first += hashes.size()) {
            const std::size_t count = std::min(hashes.size(), m_count - first);
            for (std::size_t index = 0; index < count; ++index) {
                prefetch(hashes[index] = hashOf(first + index));
            }
            for (std::size_t index = 0; index < count; ++index) {
                place(hashes[index], first + index);
            }
        }
    }

    PlainArray<std::uint32_t> m_slots;
    std::uint32_t m_mask = 0;
    int m_shift = 0;
    std::size_t m_count = 0;
};

} // namespace covey
