#include "app/keeper/keeping.h"

#include "core/base/descendants.h"
#include "core/base/keeper_line.h"

#include <poll.h>
#include <sys/prctl.h>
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

} // namespace

void keepProgram(int line)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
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
    sendNumber(line, status);
}

} // namespace covey
