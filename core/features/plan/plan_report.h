#pragma once

#include "core/base/problem.h"
#include "core/features/plan/search/planner.h"
#include "core/model/value/value.h"

namespace covey {

/// One call of a plan, for people.
struct PlanRow {
    /// "open()", "push(x = 0)"
    std::string call;
    /// Each is an index into PlanReport::start, and that variable's new value.
    std::vector<std::pair<std::size_t, std::string>> changes;
};

struct PlanReport : planning::Answer {
    /// Each variable's name and first value.
    std::vector<std::pair<std::string, std::string>> start;
    std::vector<PlanRow> rows;
    /// Only where actions have costs.
    std::optional<double> cost;

    /// "opened=true, size=1"
    std::string changesText(const PlanRow& row) const;
};

/// Why there is no plan, in a line.
Message outcomeMessage(planning::Outcome outcome, const planning::Limits& limits);
Value planJson(const PlanReport& report);

} // namespace covey
