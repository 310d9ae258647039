#pragma once

#include "core/model/trace/trace.h"

namespace covey {

/// How far an exhaustive search may go, on the model or on the target.
struct SearchScope {
    /// The most steps in a sequence.
    std::optional<std::uint64_t> depth;
    std::optional<double> seconds;
    std::uint64_t memoryBytes = std::uint64_t{2} << 30;
    /// Goes on past failures, though not beyond a failing state, and collects those that differ.
    bool keepGoing = false;
    /// On the target: also follows sequences that reach a state already seen. A depth implies it.
    bool everySequence = false;
    /// Tries a wide draw at its boundaries alone.
    bool atBoundaries = false;
    /// After so many seconds it ends, as if its time were up, if a narrower search would come much further.
    std::optional<double> patience;
};

/// What kept a search from being complete.
enum class Bound : std::uint8_t {
    None,
    /// A draw was tried at its boundaries alone.
    Draws,
    /// The target answered the same sequence in two ways.
    Unsteady,
    Depth,
    Memory,
    Time,
    Stopped,
    /// It ended at a failure, or left out a command that crashed.
    Failure,
};

/// What a search has met.
struct SearchStatistics {
    static constexpr std::size_t listedDepths = 10'000;

    std::uint64_t states = 0;
    std::uint64_t transitions = 0;
    std::uint64_t deadEnds = 0;
    /// Every sequence of up to so many steps has been tried.
    std::uint64_t depth = 0;
    /// Held by the states.
    std::uint64_t bytes = 0;
    Bound bound = Bound::None;
    /// Draws or Unsteady, if it left out sequences even of `depth` steps or fewer.
    Bound gap = Bound::None;
    /// How many states are first reached after so many steps.
    std::vector<std::uint64_t> statesByDepth;
    /// By command.
    std::vector<bool> everEnabled;
    /// These are shortest ways. By goal: to where a `reach` goal holds.
    std::vector<std::optional<Trace>> witnesses;
    std::optional<Trace> wayToDeadEnd;
    /// One for which SearchScope::atBoundaries makes a difference.
    bool metWideDraw = false;
    /// It ended by SearchScope::patience.
    bool gaveWay = false;

    /// Of several bounds, the one that cut the most is kept.
    void hit(Bound another)
    {
        bound = std::max(bound, another);
        gap = another <= Bound::Unsteady ? std::max(gap, another) : gap;
    }
    /// By how much the last step multiplied the states, if it is too much for a search to get far.
    std::optional<std::uint64_t> explosion() const
    {
        const std::size_t levels = statesByDepth.size();
        const std::uint64_t factor = levels < 2 || levels == listedDepths
            ? 0
            : statesByDepth[levels - 1] / std::max<std::uint64_t>(statesByDepth[levels - 2], 1);
        return factor >= 8 && states >= 1'000'000 ? std::optional(factor) : std::nullopt;
    }
    /// Call with the size of each level, before it is searched.
    void beginLevel(std::uint64_t level, std::uint64_t size)
    {
        depth = level;
        if (level < listedDepths) {
            statesByDepth.push_back(size);
        }
    }
};

} // namespace covey
