#pragma once

#include "core/model/code/code_coverage.h"

namespace covey {

/// The ids of branches start here if a report says only how many of a line's were taken. The taken ones come first.
inline constexpr std::uint64_t firstUnnamedBranch = std::uint64_t{UINT32_MAX} << 32;

/// Merges counts that another tool may have made. Where the two do not number a line's branches alike, nobody knows
/// which is which, so the line keeps the branches of the one that took more.
void reconcile(CodeCoverage& coverage, FileCoverage other, Combine combine);

} // namespace covey
