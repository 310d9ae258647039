#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// Whether its target runs in a scratch folder, and may write nowhere else: as `confined` says, and without that
/// setting, if it is a draft.
bool isConfined(const Agent& agent);

/// Whether an error's text says that the system denied something that a confined target may not do.
bool tellsOfRefusal(std::string_view error);
/// The same, or that a file is missing, as a relative path is in the scratch folder.
bool mayComeOfConfinement(std::string_view error);
/// Whether an error's text names a missing file that does exist in the agent's folder.
bool missesAgentsFile(const Agent& agent, std::string_view error);

/// What confinement means, and how to lift it.
Message confinementNote();

} // namespace covey
