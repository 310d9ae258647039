#include "core/workspace/run_agent.h"

namespace covey {

RunReport runAgent(std::shared_ptr<const Agent> agent, RunOptions options,
                   const std::optional<std::string>& /*historyPath*/, RunObserver& observer, RunControl& control)
{
    return superviseRun(std::move(agent), options, observer, control);
}

} // namespace covey
