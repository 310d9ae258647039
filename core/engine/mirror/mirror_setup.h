#pragma once

#include <cstdint>
#include <string>
#include <vector>

// With `--against`, a worker has two companions: the other target, and its twin, a second copy of that. An answer is a
// difference only where the two agree with each other, since all else varies by nature.
namespace covey {

/// The target's worker reaches the other here, and the twin at the next descriptor. Each of them is reached here.
inline constexpr int mirrorDescriptor = 6;

enum class Companion : std::uint8_t { Other, Twin };

/// A text of the target's, and what the companions have in its place.
struct Alias {
    std::string ours;
    std::string other;
    std::string twin;
};

struct MirrorSetup {
    /// The other target, as the user named it.
    std::string name;
    std::vector<Alias> paths;
    /// Places that are not to be compared: see placeOfDifference().
    std::vector<std::string> varying;
};

/// What a worker has compared since it last told.
struct MirrorTally {
    std::uint64_t calls = 0;
    /// Places at which the companions disagreed.
    std::vector<std::string> varied;
};

} // namespace covey
