#pragma once

#include "core/base/json.h"

namespace covey {

/// parseJson() for files that other tools write, where bounds such as 2^64 - 1 are common: an integer beyond 64 bits is
/// rounded to a double.
Result<Json> parseForeignJson(std::string_view text);

} // namespace covey
