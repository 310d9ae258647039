#pragma once

#include "core/features/verify/bridge.h"

namespace covey {

/// For people.
void printVerification(const Verification& verification);
void printBridge(const Bridge& bridge);
/// One line.
std::string statisticsText(const SearchStatistics& statistics);

} // namespace covey
