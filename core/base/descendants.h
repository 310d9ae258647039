#pragma once

namespace covey {

/// Kills and reaps all that this process has started, and all that those have, and nothing else. The process must be a
/// subreaper, so that a daemon that has left its parent and its session is still its child.
void endDescendants();

} // namespace covey
