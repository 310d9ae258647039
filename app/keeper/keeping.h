#pragma once

namespace covey {

/// All that a keeper does; see Launch::keeperLease. The program gets our descriptors below `line`, on which Covey talks
/// to us.
void keepProgram(int line);

} // namespace covey
