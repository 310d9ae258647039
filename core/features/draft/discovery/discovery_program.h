#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// A file in `lib/covey/discovery`, where the programs that look into targets are.
std::string discoveryProgram(const std::string& name);

/// Runs a program as the agent's target would run, with the path of a file for its answer as a last argument; what it
/// prints is free, since loading a target may print. The answer is JSON: either `{"error", "file", "line", "column"}`,
/// or `{"agent", "offers": [{"name", "group", "signature", "summary", "remark", "part"}], "notes": [TEXT]}`.
/// One that leaves the commands to probing gives `callable` in place of `part`, and adds `language` and `classes`: see
/// api_description.h.
Result<Discovery> runDiscoveryProgram(const std::vector<std::string>& command, const DiscoveryRequest& request);

/// What a program of the user's prints, in the confinement that its agent will have.
Result<std::string> outputOfTarget(const std::vector<std::string>& command, const DiscoveryRequest& request,
                                   double seconds);

} // namespace covey
