#pragma once

#include "core/base/process.h"
#include "core/results/run_control.h"

#include <memory>

namespace covey {

/// Our conversation with a runner or a test program, which ends when this is destroyed.
/// Its descriptor 3 is a line on which a runner can talk to us.
class TestProcess {
public:
    enum class Event : std::uint8_t { Line, Exited, TimedOut, Stopped };

    /// Of its output, the last `keptBytes` are kept.
    static Result<std::unique_ptr<TestProcess>> start(const Launch& launch, RunControl& control, std::size_t keptBytes);
    TestProcess(Process process, RunControl& control, std::size_t keptBytes)
        : m_control(control)
        , m_keptBytes(keptBytes)
        , m_process(std::move(process))
    {
    }

    /// Once it has exited or timed out, all that it started is gone.
    Event await(double seconds);
    void say(const std::string& line);
    /// Closes the line, and waits so long for it to end by itself.
    Event hangUp(double seconds);

    /// After Event::Line.
    std::string takeLine();
    /// Both streams as they came, since this was last called.
    std::string takeOutput();
    /// After Event::Exited: its exit status, or nothing if a signal ended it.
    std::optional<int> exitStatus() const;
    Message howItEnded() const;

private:
    RunControl& m_control;
    std::size_t m_keptBytes;
    Process m_process;
    int m_status = 0;
    Descriptor m_outputPipe;
    Descriptor m_socket;
    std::string m_output;
    std::string m_said;
};

} // namespace covey
