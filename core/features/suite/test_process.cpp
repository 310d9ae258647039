#include "core/features/suite/test_process.h"

#include "core/base/stopwatch.h"
#include "core/runtime/drivers/launch_target.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstring>

namespace covey {

Result<std::unique_ptr<TestProcess>> TestProcess::start(const Launch& launch, RunControl& control,
                                                        std::size_t keptBytes)
{
    Channel output = makeOutputPipe();
    Channel line = makeSocketPair();
    if (!output.theirs || !line.theirs) {
        return fail(message("cannot start '%1': %2", launch.arguments[0], std::strerror(errno)));
    }
    return Process::start(launch, std::array{-1, output.theirs.get(), output.theirs.get(), line.theirs.get()})
        .map([&](Process started) {
            auto process = std::make_unique<TestProcess>(std::move(started), control, keptBytes);
            process->m_outputPipe = std::move(output.ours);
            process->m_socket = std::move(line.ours);
            return process;
        });
}

TestProcess::Event TestProcess::await(double seconds)
{
    for (const Stopwatch waited;;) {
        const bool hasExited = m_process.hasEnded();
        m_outputPipe.readTail(m_output, m_keptBytes, 1);
        while (m_socket.readInto(m_said) && !m_said.ends_with('\n')) {}
        if (m_said.find('\n') != std::string::npos) {
            return Event::Line;
        }
        if (hasExited || waited.seconds() > seconds) {
            m_status = m_process.end();
            m_outputPipe.readTail(m_output, m_keptBytes, Descriptor::readsToEmptyPipe);
            return hasExited ? Event::Exited : Event::TimedOut;
        }
        if (m_control.isStopped()) {
            return Event::Stopped;
        }
        const timespec wait{0, 20'000'000};
        std::array polled{pollfd{m_outputPipe.get(), POLLIN}, pollfd{m_socket.get(), POLLIN},
                          pollfd{m_process.endDescriptor(), POLLIN}};
        ppoll(polled.data(), polled.size(), &wait, nullptr);
    }
}

void TestProcess::say(const std::string& line)
{
    const std::string whole = line + "\n";
    send(m_socket.get(), whole.data(), whole.size(), MSG_NOSIGNAL);
}

TestProcess::Event TestProcess::hangUp(double seconds)
{
    m_socket = {};
    m_said.clear();
    return await(seconds);
}

std::string TestProcess::takeLine()
{
    std::string line = m_said.substr(0, m_said.find('\n'));
    m_said.erase(0, line.size() + 1);
    return line;
}

std::string TestProcess::takeOutput()
{
    return std::exchange(m_output, {});
}

std::optional<int> TestProcess::exitStatus() const
{
    return WIFEXITED(m_status) ? std::optional(WEXITSTATUS(m_status)) : std::nullopt;
}

Message TestProcess::howItEnded() const
{
    return covey::howItEnded(m_status);
}

} // namespace covey
