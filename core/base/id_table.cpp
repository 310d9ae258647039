#include "core/base/id_table.h"

#include <utility>

namespace covey {

std::uint32_t IdTable::add(std::uint64_t key)
{
    if (2 * (size() + 1) > m_slots.size()) {
        for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
            if (slot.id != none) {
                m_slots[slotOf(slot.key)] = slot;
            }
        }
    }
    m_slots[slotOf(key)] = {key, m_size};
    return m_size++;
}

} // namespace covey
