#pragma once

#include "core/formats/draft/draft_source.h"

namespace covey {

/// In the order in which they are offered.
const std::vector<DraftSource>& draftSources();

/// Looks into a source, once its required inputs are there.
Result<Discovery> discover(const DraftSource& source, const DiscoveryRequest& request);

/// Writes all of the text or leaves the file as it was.
Result<> writeAtomically(const std::string& path, std::string_view text);

} // namespace covey
