#pragma once

#include "core/model/code/code_coverage.h"

namespace covey {

/// Whose coverage the history knows: the latest of each.
struct CodeSubject {
    /// These numbers are stored. A report is an imported file that names no test.
    enum class Kind : std::uint8_t { Test = 0, Agent = 1, Report = 2 };

    Kind kind = Kind::Test;
    std::string name;
    /// Milliseconds since 1970, UTC.
    std::int64_t measured = 0;

    bool operator==(const CodeSubject&) const = default;
};

/// A subject that reaches some of the code in a scope.
struct Coverer {
    CodeSubject subject;
    /// Within the scope that was asked for.
    CodeTotals totals;
};

} // namespace covey
