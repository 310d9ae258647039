#pragma once

#include "core/engine/data/schema/schema.h"

namespace covey {

/// The boldest first, and each strictly simpler, so that taking them comes to an end. The nodes only suggest some, and
/// need not accept any. None for a container.
std::vector<Value> simplerScalars(const Value& value, const SchemaNodes& nodes);

} // namespace covey
