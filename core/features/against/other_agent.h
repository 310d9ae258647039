#pragma once

#include "core/features/against/find_other.h"
#include "core/runtime/workers/other_target.h"

namespace covey {

/// What all three targets are started with, so that they iterate sets alike.
ProcessEnvironment commonEnvironment(const Agent& agent);

/// The agent with the other for its target. A revision has been written to `exported`.
Result<OtherTarget::Copy> copyOfOther(const Agent& agent, const Other& other,
                                      const std::filesystem::path& exported = {});

} // namespace covey
