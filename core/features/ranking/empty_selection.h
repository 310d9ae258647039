#pragma once

#include "core/base/verdict.h"
#include "core/features/ranking/selector.h"

namespace covey {

struct SelectionVerdict {
    Verdict verdict = Verdict::Passed;
    /// Whatever the runs do not tell: what is missing and what to do, or that there was no need to run anything.
    Message why;
};

/// Of a selection that has no test in it. That is right only if it is known what has changed, none of that can bear on
/// a test, and no test is failing.
SelectionVerdict judgeEmptySelection(const Selection& selection,
                                     const std::optional<std::vector<std::string>>& changedFiles);

} // namespace covey
