#pragma once

#include "core/engine/states/model_graph.h"
#include "core/model/progress/feasibility.h"

namespace covey {

/// The part of an agent's model that its conditions depend on, searched breadth first.
struct Survey {
    ModelGraph graph;
    Feasibility feasibility;
    /// By node, if a goal is about states or transitions: its abstractKey() with the view, or 0 if that is not known.
    std::vector<std::uint64_t> abstractKeys;
};

inline constexpr std::size_t modelStateLimit = 100'000;

/// Takes up to a few seconds at modelStateLimit. The answer depends on nothing but its arguments.
/// Unless it is `thorough`, it stops early once no pair is in doubt, and may then miss dead ends.
Survey surveyModel(const Agent& agent, std::size_t stateLimit, bool thorough);

} // namespace covey
