#pragma once

#include "core/engine/data/metamodel.h"
#include "core/model/data/data_suite.h"

namespace covey {

/// Instances that cover the specifications and the metamodel, and then different ones up to the count.
Result<DataSuite> generateSuite(const Metamodel& metamodel, const DataOptions& options);

} // namespace covey
