#pragma once

namespace covey {

/// Makes this process a subreaper. It also opens what endDescendants() reads, since a process that Covey watches can
/// open nothing once Covey has died.
void adoptOrphans();

/// Kills and reaps all that this process has started, and all that those have, and nothing else. The process must be a
/// subreaper, so that a daemon that has left its parent and its session is still its child.
void endDescendants();

} // namespace covey
