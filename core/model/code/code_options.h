#pragma once

#include "core/model/code/code_scope.h"

namespace covey {

/// What a run is asked about its target's code. It is measured anyway if the agent has a `lines` or `branches` goal.
struct CodeOptions {
    bool measure = false;
    /// An errand: the run is measured, steers by new coverage, and ends once it has reached all of these.
    std::vector<CodePoint> wanted;
};

} // namespace covey
