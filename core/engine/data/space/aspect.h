#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

/// One thing that a suite should show at least once.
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

/// A count above this is no boundary that is aimed for.
inline constexpr std::size_t greatestBoundary = 1000;

/// An aspect of one value.
struct ValueProbe {
    Aspect::Type type = Aspect::Type::Boundary;
    std::string name;
    /// Accepts the values that have it.
    const SchemaNode* node = nullptr;
};

/// The enum values, types and boundaries of the node's own keywords. `subject` names what it describes.
std::vector<ValueProbe> probesOf(const Schema& schema, const SchemaNode& node, const std::string& subject,
                                 SchemaArena& arena);

} // namespace covey
