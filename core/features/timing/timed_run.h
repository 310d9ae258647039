#pragma once

#include "core/features/timing/judge_timing.h"
#include "core/runtime/workers/run.h"

#include <functional>

namespace covey {

/// Asked once the steps are over, since only then is it known what slowed them. It may be empty.
using RecallBaselines = std::function<TimeBaselines(const RunReport& report)>;

/// superviseRun(), and then the verdict on its times and on `afterwards`. What looks too slow is measured again, on a
/// fresh target, and fails the run only if it is so again. The observer is not told of that second run's steps.
/// With an `other` target, the times are those of several, and are not judged.
RunReport superviseTimedRun(const std::shared_ptr<const Agent>& agent, const RunOptions& options,
                            const RecallBaselines& recall, RunObserver& observer, RunControl& control,
                            OtherTarget* other = nullptr);

} // namespace covey
