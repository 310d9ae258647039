#pragma once

#include "core/engine/data/space/predicate.h"

namespace covey {

/// A part of a predicate, compiled for one wanted outcome.
struct Predicate::Term {
    enum class Type : std::uint8_t { Test, Compare, Every, Some, ForEvery, ForSome, Tally };

    Type type = Type::Test;
    /// The test; both sides; the range; or, for a Tally, the range and the count that is compared with.
    std::vector<Line> lines;
    /// What should hold between the sides; for a Test, "!" or nothing.
    std::string symbol;
    /// For a Tally, the filter as true and as false.
    std::vector<Term> parts;
    /// Of the loop's variable.
    Slot slot = 0;
    /// Its distance is never greater.
    double worst = 1;
};

} // namespace covey
