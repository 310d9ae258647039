#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// Converts a GraphWalker file, JSON or yEd GraphML: a vertex becomes a mode, and an edge a command.
/// Whatever has no counterpart is among the notes.
Result<Discovery> importGraphWalker(const std::string& path);

} // namespace covey
