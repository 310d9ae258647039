#pragma once

#include <string>

namespace covey {

/// A sanitizer's runtime has to be loaded before all else. If the library needs one, this runs the program afresh
/// with it, set to abort at its first finding, and does not return. If it has none and `needsHooks`, the same goes for
/// our allocator.
void restartForSanitizers(const std::string& library, bool needsHooks, char** arguments);

/// Where a sanitizer in this process writes its report. Empty if there is none.
std::string sanitizerReportPath();

} // namespace covey
