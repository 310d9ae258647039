#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// `covey new --command`: an offer for each subcommand that the program's `--help` lists, or else for the program.
Result<Discovery> draftFromProgram(const DiscoveryRequest& request);

} // namespace covey
