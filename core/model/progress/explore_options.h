#pragma once

#include "core/model/trace/trace.h"

namespace covey {

enum class StrategyKind : std::uint8_t { Adaptive, Random, Evolve };

std::string_view strategyName(StrategyKind kind);

enum class SearchMethod : std::uint8_t;

/// For StrategyKind::Evolve. An evaluation is one episode.
struct EvolveOptions {
    SearchMethod method{};
    std::uint64_t evaluations = 1000;
    std::uint64_t population = 20;
    /// Of the `maximize` and `minimize` goals, the one to follow, unless the method weighs them all.
    std::uint64_t goal = 0;
};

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
    EvolveOptions evolve;
    /// RunReport::corpus of an earlier run.
    std::vector<Trace> corpus;
    /// False leaves out those hooks in the target that can be switched off.
    bool switchesHooks = true;
};

} // namespace covey
