#pragma once

#include "core/base/problem.h"

namespace covey {

struct CoverageCounts;

/// A stretch of a run's journal that can be read alone: it opens with a Checkpoint and holds whole steps,
/// a few thousand, or more if the model is large.
struct Block {
    /// How many were begun before it, and in it.
    std::uint64_t stepsBefore = 0;
    std::uint64_t steps = 0;
    std::uint64_t episodesBefore = 0;
    std::uint64_t episodes = 0;
    /// Something was covered for the first time in it, or something failed.
    bool notable = false;
    /// Its events, compressed.
    std::string packed;
    bool failed = false;
    /// The run's counts after it. Valid during RunObserver::onBlock() alone.
    const CoverageCounts* counts = nullptr;
};

std::string packEvents(std::string_view events);
Result<std::string> unpackEvents(std::string_view packed);

} // namespace covey
