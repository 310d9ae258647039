#pragma once

#include "widgets/explore/run_record.h"

#include <QString>

namespace covey {

class Chart;

/// Pairs covered against steps taken, for the run and for the other strategy. Gives a caption that compares the two.
QString showCoverageCurves(Chart& chart, const RunRecord& record);

/// The other strategy, with the same seed and nothing remembered.
RunOptions comparisonOptions(const RunRecord& record);
/// Whether a run with the other strategy would be comparable with this one.
bool canCompare(const RunReport& report);

} // namespace covey
