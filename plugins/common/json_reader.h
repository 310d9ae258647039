#pragma once

#include "core/model/value/request.h"

namespace covey {

/// Reads JSON as targets write it: the last of a repeated key wins, and an integer past 64 bits is a double.
/// Text that is not JSON gives a Misused fault, and a value past the limits a Misbehaved one.
/// It shares its parser with parseJson(), but builds no tree with places, which would take over twice as long.
Reply readJsonValue(std::string_view text, int deepest);

} // namespace covey
