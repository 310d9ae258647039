#pragma once

#include "core/model/agent/agent.h"

#include <filesystem>

namespace covey {

/// The setting that names the code under test, such as `module`: the first path that the driver requires. Null for a
/// driver that starts a program or has none, and for a target that is built from sources.
const Json* codeSettingOf(const Agent& agent);

struct TargetLocation {
    /// Its file or folder, without links. Empty if it is not found, or is built into its language or the system.
    std::filesystem::path path;
    bool exists = false;
    /// Where its language looks for modules, by an editable install for one.
    std::vector<std::string> searchPath;
};

/// Where the agent's driver would find `name` as the value of that setting. None of the target's code runs.
TargetLocation locateTarget(const Agent& agent, const std::string& name);

} // namespace covey
