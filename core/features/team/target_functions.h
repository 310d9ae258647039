#pragma once

#include "core/features/draft/discovery/draft_source.h"
#include "core/model/agent/agent.h"

namespace covey {

/// The functions that an agent's target has now. None if its driver cannot be looked into.
class TargetFunctions {
public:
    /// Calls none of them.
    explicit TargetFunctions(const Agent& agent);

    /// By name. One that is not suggested is not to be called.
    const std::map<std::string, Offer>& offers() const { return m_offers; }
    /// The part of an agent that would call each, where one can be drafted. Those that need probing are called,
    /// confined as the agent is, and together, so that their parts fit each other.
    std::map<std::string, Value> partsFor(const std::set<std::string>& names) const;

private:
    void offerSuggested(const DraftSource& source, const std::string& header);
    DiscoveryRequest m_request;
    /// One for a module, or for each header.
    std::vector<Discovery> m_discoveries;
    std::map<std::string, Offer> m_offers;
};

} // namespace covey
