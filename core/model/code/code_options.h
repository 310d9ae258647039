#pragma once

#include "core/model/code/code_scope.h"

namespace covey {

/// What a run is asked about its target's code. It is measured anyway if the agent has a `lines` or `branches` goal.
struct CodeOptions {
    bool measure = false;
    /// If there are any, the run is measured, steers by new coverage, and ends once it has reached them all.
    std::vector<CodePoint> wanted;
};

} // namespace covey
