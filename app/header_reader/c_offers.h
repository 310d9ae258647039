#pragma once

#include "app/header_reader/c_api.h"
#include "core/model/value/value.h"

namespace covey {

/// An offer for each function, in the form of core/features/draft/discovery/discovery_program.h. One that takes a
/// struct brings along what makes and ends that struct, so that any choice of offers runs.
Value offersFor(const std::vector<HeaderFunction>& functions);

} // namespace covey
