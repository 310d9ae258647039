#pragma once

#include "core/base/process.h"

#include <memory>

namespace covey {

/// A folder that is removed even if we are killed. A small process that outlives ours removes it, once this has been
/// destroyed and everybody who was given the lease has ended.
class TemporaryFolder {
public:
    static Result<std::unique_ptr<TemporaryFolder>> make();
    TemporaryFolder(std::string path, Descriptor lease, pid_t remover)
        : m_path(std::move(path))
        , m_lease(std::move(lease))
        , m_remover(remover)
    {
    }
    ~TemporaryFolder();

    const std::string& path() const { return m_path; }
    /// For Launch::keeperLease: the folder stays while any process holds this descriptor.
    int lease() const { return m_lease.get(); }

private:
    std::string m_path;
    Descriptor m_lease;
    /// Not a Process, since it must never be killed.
    pid_t m_remover;
};

} // namespace covey
