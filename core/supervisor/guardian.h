#pragma once

#include "core/base/process.h"

namespace covey {

/// A run's temporary folder, and a small process that outlives ours: once we let go of it, by ending or by being
/// killed, it kills the worker's process group and removes the folder.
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
    /// 0 when there is none.
    void watchGroup(pid_t group);

private:
    std::string m_folder;
    Descriptor m_line;
    pid_t m_process;
};

} // namespace covey
