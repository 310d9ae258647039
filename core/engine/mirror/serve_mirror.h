#pragma once

#include "core/engine/mirror/mirror_line.h"
#include "core/model/step/driver.h"

namespace covey {

/// A companion's life once it has loaded: makes the calls that come over the line, until that closes. `calls` is its
/// hang counter.
void serveMirror(Driver& driver, MirrorLine& line, std::atomic<std::uint64_t>& calls);

} // namespace covey
