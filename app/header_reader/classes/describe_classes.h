#pragma once

#include "app/header_reader/common/header_request.h"
#include "core/base/problem.h"
#include "core/model/value/value.h"

namespace covey {

/// The answer of a discovery program, with the binding's text as `binding`.
Result<Value> describeClasses(const HeaderRequest& request);

} // namespace covey
