#include "app/keeper/keeping.h"

#include "core/base/descendants.h"
#include "core/base/keeper_protocol.h"
#include "core/base/process.h"

#include <poll.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <numeric>

namespace covey {
namespace {

/// Reaps the orphans that have ended. The program is left unreaped, so that its group's id stays its own.
bool hasEnded(pid_t program)
{
    for (siginfo_t ended{}; waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid != 0;
         ended = {}) {
        if (ended.si_pid == program) {
            return true;
        }
        waitpid(ended.si_pid, nullptr, 0);
    }
    return false;
}

/// Until the program ends, or Covey hangs up or dies.
void watchProgram(pid_t program, int line)
{
    sigset_t children;
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    const Descriptor news(signalfd(-1, &children, SFD_NONBLOCK));
    std::array polled{pollfd{line, POLLIN}, pollfd{news.get(), POLLIN}};
    while (!hasEnded(program) && polled[0].revents == 0) {
        poll(polled.data(), polled.size(), -1);
        for (signalfd_siginfo signal{}; read(news.get(), &signal, sizeof signal) > 0;) {}
    }
}

/// A scheduler, or a shutdown, sends SIGTERM to every process of a job, us too. The program's end is then no crash, so
/// Covey gets time to stop before it hears of it.
void awaitStopOfJob(int status, int line)
{
    constexpr long signalNanoseconds = 100'000'000;
    constexpr int stopMilliseconds = 5000;
    sigset_t termination;
    sigemptyset(&termination);
    sigaddset(&termination, SIGTERM);
    const timespec wait{0, WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM ? signalNanoseconds : 0};
    if (pollfd polled{line, POLLIN}; sigtimedwait(&termination, nullptr, &wait) == SIGTERM) {
        poll(&polled, 1, stopMilliseconds);
    }
}

} // namespace

void keepProgram(int line)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    adoptOrphans();
    const std::optional<Launch> launch = receiveLaunch(line);
    if (!launch) {
        return;
    }
    std::vector<int> descriptors(line);
    std::iota(descriptors.begin(), descriptors.end(), 0);
    const Result<pid_t> program = spawn(*launch, descriptors);
    sendNumber(line, program ? *program : -errno);
    if (!program) {
        return;
    }
    close_range(0, line - 1, 0);
    watchProgram(*program, line);
    kill(launch->sharesTerminal ? *program : -*program, SIGKILL);
    int status = 0;
    waitpid(*program, &status, 0);
    endDescendants();
    awaitStopOfJob(status, line);
    sendNumber(line, status);
}

} // namespace covey
