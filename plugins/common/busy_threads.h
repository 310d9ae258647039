#pragma once

namespace covey {

/// Whether another thread of this process is worth waiting for, `waited` seconds after an episode: one that runs, or
/// whose sleep ends within `pendingWorkSeconds`. The idle threads of a pool are not.
bool hasBusyThreads(double waited);

} // namespace covey
