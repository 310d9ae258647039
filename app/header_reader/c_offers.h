#pragma once

#include "app/header_reader/common/header_request.h"
#include "core/base/problem.h"
#include "core/model/value/value.h"

namespace covey {

/// The answer of a discovery program: an offer for each function, as its types and names say to call it. Those that the
/// header defines itself get a `binding`, which exports them.
Result<Value> describeCFunctions(const HeaderRequest& request);

} // namespace covey
