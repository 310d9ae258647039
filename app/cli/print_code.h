#pragma once

#include "core/model/code/code_coverage.h"

namespace covey {

/// "12 of 16  75%", or a dash if there is nothing to cover.
std::string shareCell(std::uint64_t hit, std::uint64_t found);

/// A row for each file, with the first lines that never ran. Paths start at `folder`.
void printCodeTable(const CodeCoverage& coverage, const std::string& folder);

} // namespace covey
