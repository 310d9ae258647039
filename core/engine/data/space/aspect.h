#pragma once

#include "core/engine/data/schema/schema.h"
#include "core/model/data/aspect.h"

namespace covey {

/// A count above this is no boundary that is aimed for.
inline constexpr std::size_t greatestBoundary = 1000;

/// An aspect of one value.
struct ValueAspect {
    Aspect::Type type = Aspect::Type::Boundary;
    std::string name;
    /// Accepts the values that have it.
    const SchemaNode* node = nullptr;
};

/// The enum values, types and boundaries of the node's own keywords. `subject` names what it describes.
std::vector<ValueAspect> valueAspectsOf(const Schema& schema, const SchemaNode& node, const std::string& subject,
                                        SchemaArena& arena);

} // namespace covey
