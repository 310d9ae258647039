#pragma once

#include "core/results/recording/recording.h"

#include <array>

namespace covey {

/// Where a run that was made again first went another way.
struct Difference {
    /// In the recording, and in the new run; that is its last if it ended too soon.
    Position recorded = 0;
    Position live = 0;
    /// "<deque>.pop() gave 4; it had given 5".
    Message what;
};

/// Compares a range of `recorded` with the start of `live`, which may be of a changed agent: commands, draws, calls,
/// results, state and outcome. Times and the identity of handles do not count.
Result<std::optional<Difference>> firstDifference(const Recording& recorded, PositionRange range,
                                                  const Recording& live);

/// "IndexError: pop from an empty deque"
std::string faultText(const Fault& fault);

struct VariableChange {
    std::string name;
    Value before;
    Value after;
};

/// The variables that differ, and `mode` if it does.
std::vector<VariableChange> stateChanges(const Agent& agent, const ModelState& before, const ModelState& after);

/// Pair counts by name, so that runs of different versions of an agent can be set side by side.
struct PairComparison {
    /// The second run's, then any that only the first has.
    std::vector<std::string> commands;
    /// At [first * commands + second], for each run.
    std::array<std::vector<std::uint64_t>, 2> counts;
    std::array<std::uint64_t, 2> totals{};

    /// How the cell's share of all pairs changed from the first run to the second. Shares do not depend on a run's
    /// length.
    double shareChange(std::size_t cell) const;
    /// The cells that this run (0 or 1) covered and the other did not.
    std::vector<std::size_t> onlyIn(std::size_t run) const;
};

PairComparison comparePairs(const RunReport& first, const RunReport& second);

} // namespace covey
