#pragma once

#include "core/results/stored_run.h"
#include "widgets/common/theme.h"

namespace covey {

/// How a stored run's status is shown. The icon differs too, so colour is not the only signal.
struct StatusLook {
    QString name;
    QString iconName;
    Tone tone = Tone::Neutral;
};

StatusLook statusLook(RunStatus status);
/// "1 run", "2,000 runs"
QString runCount(std::uint64_t runs);
/// "Today 09:30", "17 May 09:30" or "17 May 2023", in local time.
QString whenText(std::int64_t milliseconds);

/// "An assertion failed in pop". There is no command in a reset or a teardown.
QString failureTitle(FailureKind kind, const std::string& command);

} // namespace covey
