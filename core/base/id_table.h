#pragma once

#include "core/base/random.h"

#include <vector>

namespace covey {

/// Numbers 64-bit keys from 0, in the order in which they first come.
class IdTable {
public:
    static constexpr std::uint32_t none = UINT32_MAX;

    std::uint32_t find(std::uint64_t key) const { return m_slots[slotOf(key)].id; }
    /// The key is new if its number is the size before the call.
    std::uint32_t insert(std::uint64_t key)
    {
        const std::uint32_t id = find(key);
        return id != none ? id : add(key);
    }
    std::size_t size() const { return m_size; }

private:
    struct Slot {
        std::uint64_t key = 0;
        std::uint32_t id = none;
    };

    std::size_t slotOf(std::uint64_t key) const
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t at = (key ^ key >> 29) * 0x9E3779B97F4A7C15 >> 32 & mask;
        while (m_slots[at].id != none && m_slots[at].key != key) {
            at = (at + 1) & mask;
        }
        return at;
    }
    std::uint32_t add(std::uint64_t key);

    std::vector<Slot> m_slots = std::vector<Slot>(16);
    std::uint32_t m_size = 0;
};

} // namespace covey
