#pragma once

#include "core/model/step/step_detail.h"

namespace covey {

/// A step of a draft as the calls that it made, with the values in place of their variables:
/// "deque.insert(1, 7) → null". What only reads the contents back for the checks is left out. Values are cut at about
/// `limit` characters. Empty for any other agent, whose author has named the locals to tell the step.
std::string draftedCalls(const Agent& agent, const StepDetail& detail, std::size_t limit);

} // namespace covey
