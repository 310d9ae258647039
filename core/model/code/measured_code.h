#pragma once

#include "core/model/code/code_scope.h"
#include "core/model/trace/trace.h"

#include <memory>

namespace covey {

struct Agent;

/// An episode that reached some of the code before any other did.
struct Witness {
    struct Arrival {
        /// How many of the episode's steps had been taken by then.
        std::uint64_t steps = 0;
        /// What was reached for the first time, and nothing else.
        CodeCoverage news;
    };

    std::uint64_t episode = 0;
    /// How many steps of the run came before it.
    std::uint64_t stepsBefore = 0;
    /// Its journal, from the reset to the last arrival.
    std::string events;
    std::vector<Arrival> arrivals;
};

/// How a point was first reached.
struct CodeEvidence {
    std::uint64_t episode = 0;
    /// Of the run: the last step of the trace.
    std::uint64_t step = 0;
    Trace trace;
};

/// The code that a run covered.
struct MeasuredCode {
    CodeCoverage coverage;
    /// A stored run has none, and neither has a suite's.
    std::vector<std::shared_ptr<const Witness>> witnesses;

    /// Absent if the point was not reached in an episode, or only in one that was too long to keep.
    std::optional<CodeEvidence> evidenceFor(const CodePoint& point, const Agent& agent) const;
};

} // namespace covey
