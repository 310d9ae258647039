#include "core/engine/explore/state_table.h"

#include "core/engine/states/abstract_model.h"

namespace covey {

StateTable::StateTable(std::span<const StateCount> seen)
{
    for (const StateCount& count : seen) {
        describe(count.state);
    }
}

StateId StateTable::add(std::uint64_t key, const AbstractState& state)
{
    m_keys.insert(key);
    return m_states.emplace_back(describe(state));
}

StateId StateTable::describe(const AbstractState& state)
{
    std::uint64_t key = abstractKey(state.mode, state.enabled);
    for (const std::string& text : state.view) {
        key = withView(key, Value::string(text));
    }
    return m_descriptions.insert(key);
}

} // namespace covey
