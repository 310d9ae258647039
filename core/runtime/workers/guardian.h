#pragma once

#include "core/base/process.h"

#include <memory>

namespace covey {

/// A run's temporary folder, and a small process that outlives ours: it removes the folder once we have let go of it,
/// by ending or by being killed, and so has the keeper of each KeptProcess.
class Guardian {
public:
    static Result<std::unique_ptr<Guardian>> start();
    Guardian(std::string folder, Descriptor line, pid_t process)
        : m_folder(std::move(folder))
        , m_line(std::move(line))
        , m_process(process)
    {
    }
    ~Guardian();

    const std::string& folder() const { return m_folder; }
    /// The folder stays while anybody holds this.
    int line() const { return m_line.get(); }

private:
    std::string m_folder;
    Descriptor m_line;
    pid_t m_process;
};

} // namespace covey
