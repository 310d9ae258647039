#pragma once

#include "core/model/value/request.h"

#include <optional>

namespace covey {

/// From now on the library's own calls of `malloc`, `new` and their like can be made to fail.
void prepareAllocationFailure(void* library);

/// `sut.fail_allocation(n)` and `sut.allocation_failed()`. Absent for any other request.
std::optional<Reply> performOnAllocations(const Request& request);

} // namespace covey
