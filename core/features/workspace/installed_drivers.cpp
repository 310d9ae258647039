#include "core/features/workspace/installed_drivers.h"

#include "core/features/metamodel/read_metamodel.h"
#include "core/runtime/drivers/plugins.h"

namespace covey {

InstalledDrivers::InstalledDrivers()
    : m_plugins(findPlugins())
    , m_commonSettings(&covey::commonSettings())
{
}

AgentCheck InstalledDrivers::check(AgentSource source) const
{
    return readAgent(
        std::move(source), [this](const Json& target) { return checkTarget(target, m_plugins); }, openInstanceFiles);
}

} // namespace covey
