#include "core/runtime/workers/kept_process.h"

#include "core/base/keeper_line.h"
#include "core/runtime/drivers/plugins.h"
#include "core/runtime/workers/target_launcher.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

namespace covey {

Result<std::unique_ptr<KeptProcess>> KeptProcess::start(const Launch& launch, std::span<const int> descriptors,
                                                        const Guardian& guardian)
{
    Channel line = makeSocketPair();
    if (!line.theirs || fcntl(line.ours.get(), F_SETFL, 0) != 0) {
        return cannotStart(launch, errno);
    }
    std::vector<int> handed(descriptors.begin(), descriptors.end());
    handed.insert(handed.end(), {line.theirs.get(), guardian.line()});
    const Result<pid_t> keeper = TargetLauncher::start(
        {.arguments = {installFolder() + "/lib/covey/keeper", std::to_string(descriptors.size())},
         .sharesTerminal = launch.sharesTerminal},
        handed);
    if (!keeper) {
        return fail(keeper.error());
    }
    line.theirs = {};
    auto process = std::make_unique<KeptProcess>(*keeper, std::move(line.ours));
    sendLaunch(process->m_line.get(), launch);
    const int answer = receiveNumber(process->m_line.get()).value_or(-EPIPE);
    if (answer < 0) {
        return cannotStart(launch, -answer);
    }
    process->m_program = answer;
    return process;
}

bool KeptProcess::hasEnded(int milliseconds) const
{
    pollfd polled{m_line.get(), POLLIN};
    return !m_line || poll(&polled, 1, milliseconds) > 0;
}

int KeptProcess::end()
{
    if (!m_line) {
        return m_status;
    }
    shutdown(m_line.get(), SHUT_WR);
    const std::optional<int> status = receiveNumber(m_line.get());
    if (!status && m_program > 0) {
        // The keeper was killed, perhaps by the program.
        kill(-m_program, SIGKILL);
    }
    while (waitpid(m_keeper, &m_status, 0) < 0 && errno == EINTR) {}
    m_line = {};
    return m_status = status.value_or(m_status);
}

} // namespace covey
