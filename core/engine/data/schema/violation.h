#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

/// One way for a value to fail a node: by one of its keywords.
struct SchemaViolation {
    enum class Keyword : std::uint8_t {
        Type,
        Enum,
        Minimum,
        Maximum,
        MultipleOf,
        MinLength,
        MaxLength,
        Pattern,
        MinItems,
        MaxItems,
        UniqueItems,
        Contains,
        MaxContains,
        MinProperties,
        MaxProperties,
        Required,
        PropertyNames,
        Not,
        // These pass the value, or a part of it, on to `part`.
        Property,
        PatternProperty,
        AdditionalProperties,
        PrefixItem,
        Items,
        AllOf,
        AnyOf,
        Then,
        Else,
        Dependent,
    };

    const SchemaNode* node = nullptr;
    Keyword keyword = Keyword::Type;
    /// Those of a value that fails in this way.
    TypeSet types = jsonType::any;
    /// Of the member that it is about; or the index of a prefix item or a pattern.
    Value name;
    const SchemaNode* part = nullptr;

    /// Whether it breaks a rule of the node itself, and not one of a part.
    bool isOwn() const;
    /// "#/properties/age/minimum"
    std::string rule() const;
    /// A node whose values all fail in this way.
    const SchemaNode* breaking(SchemaArena& arena, Random& random) const;
    /// The node without this rule, if it is its own.
    const SchemaNode* relaxed(SchemaArena& arena) const;
};

std::vector<SchemaViolation> violationsOf(const SchemaNode& node);
const SchemaNode* negationOf(const SchemaNode* node, SchemaArena& arena);

} // namespace covey
