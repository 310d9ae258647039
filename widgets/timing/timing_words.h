#pragma once

#include "core/results/timing_row.h"
#include "widgets/common/theme.h"

namespace covey {

Tone toneOf(const TimingRow& row);
/// A word or two, and a sentence.
QString badgeOf(const TimingRow& row);
QString remarkOf(const TimingRow& row);

} // namespace covey
