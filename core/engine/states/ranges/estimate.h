#pragma once

#include "core/engine/states/ranges/interval.h"
#include "core/model/value/value.h"

#include <span>

namespace covey {

/// What is known of a value.
struct RangeEstimate {
    /// Unknown stands for any kind, and then nothing else is known.
    Kind kind = Kind::Unknown;
    /// Of an int, of a bool as 0 or 1, or of the size of a string, a list or a map.
    Interval range;
    /// The string itself, or null.
    Value text;

    static RangeEstimate of(const Value& value);
    bool isKnown() const { return kind != Kind::Unknown; }
    bool isContainer() const { return kind == Kind::List || kind == Kind::Map; }
    bool hasSize() const { return isContainer() || kind == Kind::String; }
    /// Whether it allows all that the other does.
    bool holds(const RangeEstimate& other) const;
};

inline constexpr Interval anySize{0, HUGE_VAL};

/// Allows what either does.
RangeEstimate eitherOf(const RangeEstimate& a, const RangeEstimate& b);
/// Allows what both do. Its range is empty if that is nothing.
RangeEstimate bothOf(const RangeEstimate& a, const RangeEstimate& b);
/// Of whatever the operation gives without an error. It is named as in a Formula.
RangeEstimate estimateResult(std::string_view operation, std::span<const RangeEstimate> operands);

} // namespace covey
