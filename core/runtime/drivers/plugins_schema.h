#pragma once

#include "core/base/json.h"

namespace covey {

/// Checks `value`, which messages call `name`, against the part of JSON Schema that a form can show: `type`, `enum`,
/// `properties`, `required`, `additionalProperties`, `items`, `minItems`, `maxItems`, `minLength`, `maxLength` and the
/// four bounds of a number. An object with `properties` takes no others unless it says so.
std::vector<Problem> checkAgainstSchema(const Json& value, const Json& schema, const std::string& name);

} // namespace covey
