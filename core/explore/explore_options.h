#pragma once

#include "core/trace/trace.h"

namespace covey {

enum class StrategyKind : std::uint8_t { Adaptive, Random };

std::string_view strategyName(StrategyKind kind);

struct ExploreOptions {
    std::uint64_t seed = 1;
    StrategyKind strategy = StrategyKind::Adaptive;
    /// Caps; absent means none. Time spent paused or slowed does not count.
    std::optional<std::uint64_t> steps;
    std::optional<double> seconds;
    std::optional<std::uint64_t> episodeSteps;
    bool untilGoal = false;
    /// Commands never to choose.
    std::vector<std::string> skip;
    /// Tried first, each as an episode of its own, as far as it goes: the failures of earlier runs.
    std::vector<Trace> remembered;
    /// The first episode after those starts with these steps, and then goes on: a branch from a replay.
    std::optional<Trace> opening;
    /// RunReport::learned of an earlier run of the same agent text.
    std::string learned;
};

} // namespace covey
