#pragma once

#include "core/base/json.h"
#include "core/model/value/value.h"

namespace covey {

/// JSON that keeps a value's type: {"int": "1"}, {"double": 1.5}, {"map": [[key, value]]}.
Value toTypedJson(const Value& value);
Result<Value> fromTypedJson(const Json& json);

} // namespace covey
