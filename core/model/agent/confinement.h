#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// Whether its target runs in a scratch folder, and may write nowhere else: as `confined` says, and without that
/// setting, if it is a draft.
bool isConfined(const Agent& agent);

/// Whether an error's text is that of the system refusing what a confined target may not do.
bool tellsOfRefusal(std::string_view error);
/// The same, or of a file that is not where the scratch folder has it looked for.
bool mayComeOfConfinement(std::string_view error);
/// Whether an error's text is that of a missing file, which the target would have found in the agent's folder.
bool missesAgentsFile(const Agent& agent, std::string_view error);

/// What confinement means, and how to lift it.
Message confinementNote();

} // namespace covey
