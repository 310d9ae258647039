#pragma once

#include "core/model/trace/model_state.h"
#include "core/model/trace/trace.h"

namespace covey {

/// An answer that a way through the model needs from a draw: an int, a bool as 0 or 1, an index or a length.
struct PlannedDraw {
    std::uint32_t site = 0;
    std::int64_t value = 0;
    bool operator==(const PlannedDraw&) const = default;
};

struct PlannedStep {
    CommandId command = 0;
    std::vector<PlannedDraw> draws;
};

/// A way through the model from a reset. It has only the draws that make a difference to it.
struct Plan {
    std::vector<PlannedDraw> resetDraws;
    std::vector<PlannedStep> steps;
};

struct ExpandedPlan {
    /// With an answer for every draw: the planned one, or else the simplest.
    Trace trace;
    /// After the reset, and after each step. What the target would give is of Kind::Unknown.
    std::vector<ModelState> states;
};

/// Goes through a plan with all of the agent's state, but without its target. Nothing is checked.
ExpandedPlan expandPlan(const Agent& agent, const Plan& plan);

} // namespace covey
