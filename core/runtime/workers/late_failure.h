#pragma once

#include "core/runtime/workers/worker_pool.h"

namespace covey {

/// Even a run that is not to shrink should name the steps that are at fault, and may take this long to find them.
inline constexpr double traceBackSeconds = 15;

/// A timer or a thread can fail long after the episode that started it. This looks for that episode among those
/// that led up to the finding, for at most `seconds`, and makes its steps the finding's.
void traceBackLateFailure(Finding& finding, WorkerPool& pool, std::span<const std::string> episodes, double seconds);

} // namespace covey
