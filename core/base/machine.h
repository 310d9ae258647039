#pragma once

#include <string>

namespace covey {

/// Where a time was measured.
struct Machine {
    std::string host;
    /// Its processors, in words that are the same for like machines. Empty if that is not known.
    std::string hardware;
    /// Kept apart from the words, since it varies from one reading to the next. 0 if it is not known.
    double megahertz = 0;
};

const Machine& thisMachine();

} // namespace covey
