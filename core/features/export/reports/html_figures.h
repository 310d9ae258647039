#pragma once

#include "core/results/run_report.h"

namespace covey {

/// The modes if the agent draws any, and else the states that the run saw. As SVG if Graphviz is installed and
/// quick enough, and otherwise as a table.
std::string stateGraphHtml(const RunReport& report);
std::string heatMapHtml(const RunReport& report);

} // namespace covey
