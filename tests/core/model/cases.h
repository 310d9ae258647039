#pragma once

#include "core/base/problem.h"

#include <functional>
#include <optional>

namespace covey::test {

struct CaseResult {
    std::string text;
    /// For a failure. It is within the case's input.
    std::optional<Span> place;
};

/// Checks each line `INPUT  =>  RESULT` of a file in cases/. `run` gets the input without the « and » that mark a
/// place.
void checkCases(const std::string& file, const std::function<CaseResult(const std::string& input)>& run);

} // namespace covey::test
