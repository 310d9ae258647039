#pragma once

#include "core/engine/states/model_graph.h"
#include "core/model/trace/trace.h"

namespace covey::planning {

struct Rehearsal {
    /// With an answer for every draw: the planned one, or else the simplest.
    Trace trace;
    /// After the reset, and after each step. What the target would give is of Kind::Unknown.
    std::vector<ModelState> states;
};

/// Goes through a plan with all of the agent's state, but without its target.
Rehearsal rehearse(const Agent& agent, const Plan& plan);

/// Whether a pure line holds in a state.
bool holdsIn(const Agent& agent, const ModelState& state, const Line& line);

} // namespace covey::planning
