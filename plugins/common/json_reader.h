#pragma once

#include "core/model/value/request.h"

namespace covey {

/// Reads JSON as targets write it: the last of a repeated key wins, and an integer past 64 bits is a double.
/// Text that is not JSON gives a Misused fault, and a value past the limits a Misbehaved one.
Reply readJsonValue(std::string_view text, int deepest);

} // namespace covey
