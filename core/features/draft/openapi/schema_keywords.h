#pragma once

#include "core/base/problem.h"
#include "core/model/value/value.h"

#include <optional>

namespace covey {

/// The value of a schema's keyword in the type that the keyword takes: `minimum: "500"` is 500. Other keywords' values
/// stay as they are.
Result<Value> keywordValue(std::string_view keyword, const Value& written);

/// Also from text, and from the `yes` and `no` of YAML 1.1.
std::optional<bool> truthOf(const Value& written);

} // namespace covey
