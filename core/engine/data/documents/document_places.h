#pragma once

#include "core/engine/data/schema/schema_validator.h"

namespace covey {

/// One value within a valid document.
struct DocumentPlace {
    /// Among the places; the document itself is the first, and its own parent.
    std::size_t parent = 0;
    /// A member's name, or an item's index.
    Value key;
    Value value;
    /// What its container asks of it; and that with the parts and branches that apply.
    SchemaNodes asked;
    SchemaNodes applying;
};

/// Each container before its contents.
std::vector<DocumentPlace> placesIn(const Schema& schema, const Value& document);
/// The document with another value at that place.
Value withChange(const std::vector<DocumentPlace>& places, std::size_t place, Value value);
/// The container without its items or members from `from` up to `to`.
Value withoutParts(const Value& container, std::size_t from, std::size_t to);

} // namespace covey
