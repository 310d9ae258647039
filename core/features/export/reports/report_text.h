#pragma once

#include "core/results/finding_groups.h"
#include "core/results/run_report.h"

namespace covey {

/// As text of XML or HTML, in an element or between quotes. Characters that XML forbids are spelt out.
std::string markupText(std::string_view text);
/// 1,234,567
std::string groupedNumber(std::uint64_t number);
/// "reset", "teardown" or the command's name.
std::string titleOf(const Agent& agent, const StepDetail& detail);
/// "x = 1, got = 2", or a draft's calls.
std::string valuesOf(const Agent& agent, const StepDetail& detail);
/// "cover pairs", "reach size(q) > 2"
std::string titleOf(const GoalProgress& goal);
/// "FILE:LINE:COLUMN"
std::string placeOf(const Agent& agent, const Failure& failure);
/// Of the finding that is shown: how it was found, shrunk and confirmed, how often its check held, and where else the
/// cause shows.
std::string historyOf(const RunReport& report, const FindingGroup& group);

} // namespace covey
