#pragma once

#include "core/base/json.h"

#include <functional>

namespace covey {

/// Checks `value`, which messages call `name`.
using SchemaCheck = std::function<std::vector<Problem>(const Json& value, const std::string& name)>;

/// For the part of JSON Schema that a form can show: `type`, `enum`, `properties`, `required`, `additionalProperties`,
/// `items`, `minItems`, `maxItems`, `minLength`, `maxLength` and the four bounds of a number. An object with
/// `properties` takes no others unless it says so.
SchemaCheck compileCheck(const Json& schema);

} // namespace covey
