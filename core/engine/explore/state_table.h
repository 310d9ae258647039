#pragma once

#include "core/model/progress/coverage.h"

namespace covey {

/// Numbers abstract states. A step finds its state by a key that is quick to make; only a new key needs the
/// description.
class StateTable {
public:
    /// Goes on from the states that a run has seen.
    explicit StateTable(std::span<const StateCount> seen);

    /// `IdTable::none` if the key is new.
    StateId find(std::uint64_t key) const
    {
        const std::uint32_t index = m_keys.find(key);
        return index == IdTable::none ? index : m_states[index];
    }
    bool isFull() const { return m_keys.size() >= trackedStateLimit; }
    /// The state is new if its id is the number of states before.
    StateId add(std::uint64_t key, const AbstractState& state);

private:
    StateId describe(const AbstractState& state);

    IdTable m_keys;
    std::vector<StateId> m_states;
    IdTable m_descriptions;
};

} // namespace covey
