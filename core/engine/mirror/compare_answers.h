#pragma once

#include "core/engine/mirror/aliases.h"

#include <functional>
#include <optional>

namespace covey {

/// Whether two answers are the same throughout: NaN is NaN, and a bool, an int and a double all differ. Handles, which
/// are MirrorHandles, differ only by their contents. Each of ours is given its partner.
bool pairIfSame(const Value& ours, const Value& other);

/// A part of our answer that is not as both companions have it.
struct Mismatch {
    /// As `.rows[2].name`; empty for the whole.
    std::string path;
    /// Only the first few names of fields, so that it is the same for one fault in each answer.
    std::string place;
    Value ours;
    Value other;
};

/// Takes answers apart that are not the same.
struct AnswerComparison {
    /// Learns what varies.
    Aliases& aliases;
    /// Whether a Mismatch::place is left out.
    std::function<bool(const std::string& place)> isIgnored;
    /// Told of each place at which the companions disagree.
    std::function<void(const std::string& place)> onVaried;

    /// Pairs handles as far as the answers have one shape.
    std::optional<Mismatch> firstMismatch(const Value& ours, const Value& other, const Value& twin) const;
};

} // namespace covey
