#pragma once

#include "core/model/value/value.h"

namespace covey {

class InstanceSource;
struct InstanceUse;

enum class DrawKind : std::uint8_t { Int, Double, Bool, Of, String, Bytes, Length, Instance };

/// One `any.` call's request for a value. The range is never empty.
struct Draw {
    DrawKind kind = DrawKind::Int;
    /// Numbers the agent's `any.` calls from 0.
    std::uint32_t site = 0;
    /// The inclusive range of an Int, a Bool (0, 1), an index for Of, or the length of a String, Bytes or list.
    std::int64_t low = 0;
    std::int64_t high = 0;
    double lowReal = 0;
    double highReal = 0;
    /// The list for Of; the alphabet, if any, for String.
    const Value* options = nullptr;
    /// For Instance, whose answer is the data itself. See InstanceUse::source.
    const InstanceSource* instances = nullptr;
};

} // namespace covey
