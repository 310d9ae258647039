#pragma once

#include "core/features/draft/discovery/draft_source.h"

namespace covey {

/// In the order in which they are offered.
const std::vector<DraftSource>& draftSources();

/// The source that can look into an agent's target, if any. Gives `request` the inputs that the target holds.
const DraftSource* sourceOfTarget(const Json* target, DiscoveryRequest& request);
/// Absolute if it names a file from `folder`; otherwise as it is.
std::string resolvedInput(const std::string& input, const std::string& folder);

/// Looks into a source, once its required inputs are there.
Result<Discovery> discover(const DraftSource& source, const DiscoveryRequest& request);

/// What an agent's `target` has for the input. `separator` comes between those of one that is repeatable.
std::string inputInTarget(const DraftInput& input, const Json& target, std::string_view separator);

} // namespace covey
