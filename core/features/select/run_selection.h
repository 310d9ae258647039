#pragma once

#include "core/features/select/selection_pool.h"
#include "core/results/batch_report.h"

namespace covey {

/// Runs the selected tests through the suites that have them, and then each selected agent for as long as it usually
/// runs, and records all of it. Of `options` it takes `cycleLabel` and `stopAtFailure`.
BatchReport runSelection(const Selection& selection, const SelectionPool& pool, TestOptions options,
                         RunObserver& observer);

} // namespace covey
