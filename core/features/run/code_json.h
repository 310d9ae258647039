#pragma once

#include "core/model/code/code_coverage.h"
#include "core/model/value/value.h"

namespace covey {

/// Adds `lines_found`, `lines_hit`, `branches_found` and `branches_hit`.
void addCodeTotals(Value& object, const CodeTotals& totals);

/// The totals, and `files`: for each, its totals and all that was never reached. Paths start at `folder`.
Value codeJson(const CodeCoverage& coverage, const std::string& folder);

} // namespace covey
