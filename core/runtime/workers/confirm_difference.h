#pragma once

#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// Two copies of the other agree now and then on what is random. So a difference counts only if it comes again, at the
/// same step, each time on fresh targets. If it does not, the pool compares its place no more.
///
/// `episodes` are the journals of those that its worker ran, of which the last failed.
bool confirmDifference(WorkerPool& pool, const Failure& difference, std::span<const std::string_view> episodes);

} // namespace covey
