#pragma once

#include "core/model/agent/read_agent.h"
#include "core/results/plugin.h"

namespace covey {

/// The drivers that an agent can name. Their manifests are read once, so an editor can check at each key press.
class InstalledDrivers {
public:
    InstalledDrivers();

    /// Sorted by name.
    const std::vector<Plugin>& plugins() const { return m_plugins; }
    /// The schema of the settings that every target takes.
    const Json& commonSettings() const { return *m_commonSettings; }

    /// Reads an agent, with the files that it draws instances of, and checks its target. Starts nothing.
    AgentCheck check(AgentSource source) const;

private:
    std::vector<Plugin> m_plugins;
    const Json* m_commonSettings;
};

} // namespace covey
