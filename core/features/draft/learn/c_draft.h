#pragma once

#include "core/features/draft/learn/learn_draft.h"

namespace covey {

/// learnDraft() for C functions. It also calls what their parts bring along, and harmless functions that only tell a
/// number about an object.
Result<Discovery> learnCDraft(const Discovery& discovery, std::span<const Offer> chosen,
                              const DiscoveryRequest& request,
                              const std::function<void(const ProbeProgress&)>& onProgress);

} // namespace covey
