#pragma once

#include "core/engine/states/ranges/interval.h"
#include "core/model/agent/agent.h"

#include <map>
#include <set>

namespace covey::promela {

inline constexpr std::size_t mostItems = 256;

/// All the values that were seen in one place.
struct Form {
    std::set<Kind> kinds;
    /// Of its ints, and 0.
    Interval range{0, 0};
    std::size_t leastSize = SIZE_MAX;
    std::size_t mostSize = 0;
    /// For a list just one, of all its items; for a map, one for each key.
    std::vector<Form> items;
    std::vector<Value> keys;
    /// Some map had its keys in another order.
    bool isReordered = false;
    std::size_t samples = 0;

    /// False once it, or a part of it, has more than `mostItems`.
    bool add(const Value& value);
};

/// What the variables of a pure model held after any statement, in a search of it and in long walks.
struct SampledForms {
    /// By variable.
    std::vector<Form> state;
    /// Of the local that a line assigns, by the line's offset in the agent's text.
    std::map<std::size_t, Form> locals;
    /// The search was complete.
    bool isComplete = false;
};

/// Throws a Problem if the first thing to go wrong is an error in the agent's own code, which SPIN would not see.
SampledForms sampleForms(const Agent& pureAgent);

} // namespace covey::promela
