#include "plugins/common/busy_threads.h"

#include "core/base/files.h"
#include "core/base/process.h"
#include "core/model/step/driver.h"

#include <fcntl.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <ctime>
#include <filesystem>
#include <optional>
#include <sstream>

namespace covey {
namespace {

double secondsOf(const timespec& time)
{
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

/// Whether the wait whose timeout lies at `address` ends in time. It is a moment on `clock`, or else a length.
bool endsInTime(std::uint64_t address, std::optional<clockid_t> clock, double waited)
{
    if (address == 0) {
        return false;
    }
    // The thread may have ended since, and its stack be gone.
    const Descriptor memory(open("/proc/self/mem", O_RDONLY | O_CLOEXEC));
    timespec timeout{};
    timespec now{};
    if (pread(memory.get(), &timeout, sizeof timeout, static_cast<off_t>(address)) != sizeof timeout) {
        return true;
    }
    if (clock) {
        clock_gettime(*clock, &now);
    }
    return secondsOf(timeout) - secondsOf(now) <= pendingWorkSeconds - (clock ? waited : 0);
}

/// `state` is the kernel's: "running", or the number and the arguments of the call in which the thread is blocked.
bool isBusyThread(const std::string& state, double waited)
{
    std::istringstream words(state);
    long call = 0;
    std::array<std::uint64_t, 5> arguments{};
    words >> call >> std::hex;
    for (std::uint64_t& argument : arguments) {
        words >> argument;
    }
    if (!words) {
        return true;
    }
    if (call == SYS_futex) {
        const clockid_t clock = (arguments[1] & FUTEX_CLOCK_REALTIME) != 0 ? CLOCK_REALTIME : CLOCK_MONOTONIC;
        const bool isMoment = (arguments[1] & FUTEX_CMD_MASK) != FUTEX_WAIT;
        return endsInTime(arguments[3], isMoment ? std::optional(clock) : std::nullopt, waited);
    }
    if (call == SYS_clock_nanosleep) {
        const auto clock = static_cast<clockid_t>(arguments[0]);
        return endsInTime(arguments[2], arguments[1] == TIMER_ABSTIME ? std::optional(clock) : std::nullopt, waited);
    }
    if (call == SYS_pselect6 && arguments[0] == 0) {
        return endsInTime(arguments[4], std::nullopt, waited);
    }
    // The C library does not use nanosleep itself; ThreadSanitizer's own thread does, for ever.
    return call != SYS_nanosleep && waited < listeningSeconds;
}

} // namespace

bool hasBusyThreads(double waited)
{
    // A thread can wake one that was just seen idle, and be idle itself by the time that it is seen.
    constexpr int looks = 2;
    for (int look = 0; look < looks && waited < pendingWorkSeconds; ++look) {
        std::error_code ignored;
        for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task", ignored)) {
            if (thread.path().filename() != std::to_string(gettid())
                && isBusyThread(readFile(thread.path() / "syscall").value_or(""), waited)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace covey
