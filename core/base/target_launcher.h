#pragma once

#include "core/base/launch.h"

#include <functional>

namespace covey {

/// While it exists, each keeper that this thread starts, and so each target, is started through it.
class TargetLauncher {
public:
    using Start = std::function<Result<pid_t>()>;

    explicit TargetLauncher(std::function<Result<pid_t>(const Start&)> launch);
    ~TargetLauncher();
    TargetLauncher(const TargetLauncher&) = delete;
    TargetLauncher& operator=(const TargetLauncher&) = delete;

    /// As spawn().
    static Result<pid_t> start(const Launch& launch, std::span<const int> descriptors);

private:
    std::function<Result<pid_t>(const Start&)> m_launch;
    const TargetLauncher* m_outer;
};

} // namespace covey
