#include "core/features/run/make_runnable.h"

#include "core/features/against/second_target.h"
#include "core/features/run/run_agent.h"
#include "core/features/suite/suite.h"

namespace covey {
namespace {

class RunnableAgent final : public Runnable {
public:
    RunnableAgent(std::shared_ptr<const Agent> agent, RunControl& control)
        : m_agent(std::move(agent))
        , m_control(control)
    {
    }

    bool hasTests() const override { return false; }
    bool mayContain(const std::string& name) const override { return m_agent->findCommand(name).has_value(); }
    Result<TestListing> listTests(bool /*keepsRunner*/) override { return {}; }

    RunReport run(const RunRequest& request, RunObserver& observer) override
    {
        RunOptions options = request.options;
        // Several agents may share a request.
        std::erase_if(options.explore.skip, [this](const std::string& name) { return !mayContain(name); });
        const Result<std::unique_ptr<SecondTarget>> against
            = SecondTarget::prepare(m_agent, request.against, m_control);
        if (!against) {
            RunReport report{.agent = m_agent,
                             .seed = options.explore.seed,
                             .strategy = std::string(strategyName(options.explore.strategy)),
                             .stopped = m_control.isStopped()};
            report.problem = report.stopped ? std::nullopt : std::optional(against.error());
            settleVerdict(report);
            return report;
        }
        return runAgent(m_agent, std::move(options), request.historyPath, observer, m_control, against->get());
    }

private:
    std::shared_ptr<const Agent> m_agent;
    RunControl& m_control;
};

} // namespace

std::unique_ptr<Runnable> makeRunnable(std::shared_ptr<const Agent> agent, RunControl& control)
{
    if (agent->target.driver == "suite") {
        return makeSuite(std::move(agent), control);
    }
    return std::make_unique<RunnableAgent>(std::move(agent), control);
}

} // namespace covey
