#pragma once

#include <cstdint>
#include <string>

namespace covey {

/// One of a run's recordings: 0 is the run as it went, and N the shrunk trace of its Nth failure.
using RecordingIndex = std::size_t;

/// The step of a stored run from which another run went on.
struct BranchPoint {
    /// Its UUID, which means the same in every history.
    std::string run;
    RecordingIndex recording = 0;
    std::uint64_t step = 0;

    bool operator==(const BranchPoint&) const = default;
};

} // namespace covey
