#pragma once

#include <cstdint>
#include <string>

namespace covey {

/// Shows that a run is still being recorded, by a lock on one byte of a file beside the history. The system lets go
/// of it however the process ends, and unlike a process id it means the same in every container.
class RunLock {
public:
    RunLock(const std::string& historyPath, std::int64_t run);
    ~RunLock();
    RunLock(const RunLock&) = delete;
    RunLock& operator=(const RunLock&) = delete;

    static bool isHeld(const std::string& historyPath, std::int64_t run);

private:
    int m_descriptor;
};

} // namespace covey
