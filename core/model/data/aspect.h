#pragma once

#include "core/base/message.h"

#include <array>
#include <cstdint>

namespace covey {

/// One thing that generated data should show at least once.
struct Aspect {
    enum class Type : std::uint8_t { Specification, Class, Reference, Alternative, EnumValue, Optional, Boundary };
    Type type = Type::Class;
    /// In the metamodel's own words: "Door", "Room.doors = []", "#/properties/age = 0".
    std::string name;
    /// Aspects of one group tend to compete for one place in an instance.
    std::size_t group = 0;
    /// Why no instance can have it, if that is known.
    Message obstacle;
};

/// As reports have them, in the order of Aspect::Type.
inline constexpr std::array<std::string_view, 7> aspectTypeNames{
    "specifications", "classes", "references", "alternatives", "enum_values", "optional_parts", "boundaries"};

} // namespace covey
