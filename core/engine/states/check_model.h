#pragma once

#include "core/model/progress/search_statistics.h"

#include <functional>

namespace covey {

class StateSpace;

struct CheckOptions {
    SearchScope scope;
    /// 0 is one for each core. The answer does not depend on it.
    unsigned threads = 0;
    /// These two end the search, as its memory would.
    std::uint64_t mostStates = UINT32_MAX / 4 * 3;
    std::uint64_t mostTransitions = UINT64_MAX;
    /// Asked from any thread.
    std::function<bool()> isStopped;
    /// Told a few times a second, on the caller's thread.
    std::function<void(const SearchStatistics& soFar)> onProgress;
};

struct ModelCheck {
    SearchStatistics statistics;
    /// A shortest way to each failure, the shortest first. The Stepper tells what fails at their ends; two may prove
    /// to be the same.
    std::vector<Trace> counterexamples;
    std::shared_ptr<StateSpace> space;
};

/// Searches a PureModel's agent breadth first, on several threads. The agent outlives the result.
ModelCheck checkModel(const Agent& agent, const CheckOptions& options);

/// How many sequences lead from a reset to a dead end, to a failure or to `depth` steps: infinity if one can go on for
/// ever. The search has gone at least so deep, with `keepGoing`.
double countPaths(StateSpace& space, std::optional<std::uint64_t> depth);

} // namespace covey
