#pragma once

#include "core/features/draft/discovery/discovery.h"

#include <functional>

namespace covey {

struct ProbeProgress {
    /// A class; empty for the free functions.
    std::string subject;
    Message doing;
    /// Of the subjects.
    std::size_t done = 0;
    std::size_t total = 0;
    /// So far, in all.
    std::uint64_t steps = 0;
};

/// Calls the chosen offers, and no others, in a worker that is confined as the draft will be, and writes what held as
/// their parts. The result has just those offers; one that could not be called has no part, and its remark says why.
/// It writes the discovery's binding, if there is one.
/// Offers that have a part already stay as they are. It takes seconds, and `onProgress` is called on the same thread.
Result<Discovery> learnDraft(const Discovery& discovery, std::span<const Offer> chosen, const DiscoveryRequest& request,
                             const std::function<void(const ProbeProgress&)>& onProgress = {});

/// Takes a law's line out of the offer's part.
void dropLaw(Offer& offer, const std::string& line);

} // namespace covey
