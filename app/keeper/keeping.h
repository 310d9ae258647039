#pragma once

namespace covey {

/// The keeper's side of a KeptProcess. The program gets our descriptors below `line`, on which Covey talks to us.
void keepProgram(int line);

} // namespace covey
