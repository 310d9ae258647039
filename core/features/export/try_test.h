#pragma once

#include "core/features/export/regression/export_test.h"
#include "core/features/export/save_test.h"

namespace covey {

/// Runs the subject's test with its real runner, in a temporary folder, confined if the agent is. If the replay failed,
/// it must fail at the line at which the replay did; otherwise it must pass. It saves nothing.
SavedTest tryTest(const TestSubject& subject, const std::string& format, RunControl& control);

} // namespace covey
