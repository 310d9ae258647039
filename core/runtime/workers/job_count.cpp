#include "core/runtime/workers/job_count.h"

#include "core/model/value/value_text.h"
#include "core/runtime/drivers/plugins.h"

namespace covey {

Message whyOnlyOneJob(const Agent& agent)
{
    const Json& settings = agent.target.settings;
    if (const Json* exclusive = settings.find("exclusive"); exclusive != nullptr && exclusive->boolean) {
        return message("the run has one job, since its target is exclusive");
    }
    const Capabilities::Jobs jobs
        = agent.target.driver.empty() ? Capabilities::Jobs::Any : capabilitiesOf(agent.target.driver).jobs;
    if (jobs == Capabilities::Jobs::One) {
        return message("the run has one job, since the driver '%1' does not say that it can run twice at once",
                       agent.target.driver);
    }
    if (jobs == Capabilities::Jobs::OwnPort && toJson(fromJson(settings)).find("${port}") == std::string::npos) {
        return message("the run has one job, since all would share one server; let Covey start it on ${port}");
    }
    return {};
}

} // namespace covey
