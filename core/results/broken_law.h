#pragma once

#include "core/results/run_report.h"

namespace covey {

/// What the comment at the end of a failed assertion or invariant says.
struct BrokenLaw {
    /// "adds the item at the end"
    std::string claim;
    /// From "(held in 412 of 412 probes)"; 0 if the comment does not end so.
    std::uint64_t heldInProbes = 0;
    std::uint64_t probes = 0;
};

std::optional<BrokenLaw> brokenLawOf(const Finding& finding);
/// The failure's message, after its law if it has one.
std::string explainedMessage(const Finding& finding);

/// How often the check that failed is known to have held. A count that is not known is 0.
struct TimesHeld {
    std::uint64_t earlierSteps = 0;
    std::uint64_t simplerTraces = 0;
};

TimesHeld timesHeld(const Agent& agent, const Finding& finding);
/// "The check held in 412 of 412 probes, 1,204 earlier steps and 17 smaller cases.", as far as any is known.
Message whereItHeld(const Agent& agent, const Finding& finding, std::string (*numberText)(std::uint64_t));

/// Whether any of its checks says in how many probes it held, as a draft's do.
bool hasProbedLaws(const Agent& agent);

} // namespace covey
