#pragma once

#include "core/features/draft/openapi/schema_draws.h"

namespace covey {

/// How to draw a request's body with `any.instance`.
struct BodySchema {
    /// A JSON Schema that stands alone.
    Value schema;
    /// Statements that then put the chosen properties into `body`.
    std::vector<std::string> amendments;
};

/// What may be sent: nothing read-only, and optional parts only so deep. The property `idName` ends up in paths.
/// Nothing if Covey cannot draw from the result.
std::optional<BodySchema> bodySchemaOf(const ApiNode& schema, const PropertyChoice& choose, const std::string& idName);

} // namespace covey
