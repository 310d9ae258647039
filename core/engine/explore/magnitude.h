#pragma once

#include "core/model/agent/agent.h"

#include <algorithm>

namespace covey {

/// Beyond this size an episode does not let a container of the model grow, so that memory stays flat.
inline constexpr std::int64_t greatestSize = 1 << 16;

/// Whether any command assigns the variable.
inline bool isAdapted(const Agent& agent, Slot slot)
{
    return std::ranges::any_of(agent.commands, [&](const Command& command) {
        return std::ranges::count(command.adapt, slot, &Line::assigns) > 0;
    });
}

/// How large a variable of the model is: a number's value, or a size. Anything else reads 0.
inline std::int64_t magnitudeOf(const Value& value)
{
    constexpr std::int64_t bound = std::int64_t{1} << 60;
    switch (value.kind()) {
    case Kind::List: return std::ssize(value.asList());
    case Kind::Int: return std::clamp(value.asInt(), -bound, bound);
    case Kind::Map: return std::ssize(value.asMap());
    case Kind::String:
    case Kind::Bytes: return std::ssize(value.asText());
    case Kind::Uint: return static_cast<std::int64_t>(std::min<std::uint64_t>(value.asUint(), bound));
    case Kind::Double:
        return value.asDouble() > -0x1p60 && value.asDouble() < 0x1p60 ? static_cast<std::int64_t>(value.asDouble())
                                                                       : 0;
    default: return 0;
    }
}

} // namespace covey
