#pragma once

#include "core/verification/bridge.h"

namespace covey {

/// For people.
void printVerification(const Verification& verification);
void printBridge(const Bridge& bridge);
/// One line.
std::string censusText(const Census& census);

} // namespace covey
