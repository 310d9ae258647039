#include "core/history/run_lock.h"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

namespace covey {
namespace {

int openLockFile(const std::string& historyPath, int flags)
{
    std::error_code ignored;
    const std::string path = std::filesystem::weakly_canonical(historyPath, ignored).string() + "-live";
    return open(path.c_str(), flags | O_RDONLY | O_CLOEXEC, 0666);
}

struct flock lockOn(std::int64_t run, short type)
{
    return {.l_type = type, .l_whence = SEEK_SET, .l_start = run, .l_len = 1};
}

} // namespace

RunLock::RunLock(const std::string& historyPath, std::int64_t run)
    : m_descriptor(openLockFile(historyPath, O_CREAT))
{
    // Where locks do not work, the run merely reads as interrupted until it ends.
    struct flock lock = lockOn(run, F_RDLCK);
    fcntl(m_descriptor, F_OFD_SETLK, &lock);
}

RunLock::~RunLock()
{
    close(m_descriptor);
}

bool RunLock::isHeld(const std::string& historyPath, std::int64_t run)
{
    const int descriptor = openLockFile(historyPath, 0);
    struct flock lock = lockOn(run, F_WRLCK);
    const bool held = fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    close(descriptor);
    return held;
}

} // namespace covey
