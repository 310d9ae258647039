#pragma once

#include <string>

namespace covey {

/// From now on a crash, an exit() or a request for last words writes the target's stack to lastWordsDescriptor,
/// after the report at `sanitizerReport` if there is one.
void prepareLastWords(const std::string& sanitizerReport);
/// The worker is about to end of its own accord.
void cancelLastWords();

} // namespace covey
