#pragma once

#include "core/model/trace/trace.h"

namespace covey {

/// One episode, in which a step without a command stands for each reset after the first. So every pass of the shrinker
/// works on Trace::earlier too, and deleting such a step makes two episodes one.
Trace joinEpisodes(Trace trace);
Trace splitEpisodes(Trace joined);

} // namespace covey
