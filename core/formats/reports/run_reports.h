#pragma once

#include "core/supervisor/run_report.h"

namespace covey {

/// One suite, with a case for the agent as a whole and one for each goal. A goal that was not met is skipped,
/// or with `goalsRequired` a failure. Each further finding has a case of its own.
std::string junitReport(const RunReport& report, bool goalsRequired);

/// One page that loads nothing and runs no script: the verdict, each failure, the state graph and the pair heat map.
std::string htmlReport(const RunReport& report);

} // namespace covey
