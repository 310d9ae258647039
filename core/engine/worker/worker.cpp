#include "core/engine/worker/worker.h"

#include "core/engine/data/instance_uses.h"
#include "core/engine/worker/jobs.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/agent/read_agent.h"
#include "core/model/step/check_watch.h"

#include <sys/resource.h>

#include <cstdio>

namespace covey {
namespace {

constexpr int cannotWork = 3;

void serveJobs(const CheckWatch& checks, Link& link, Driver* driver)
{
    const Agent& agent = checks.agent();
    Secrets secrets;
    secrets.onAdded
        = [&](const std::string& name, const std::string& value) { link.send(protocol::Secret{name, value}); };
    // Loading the target may have set variables that the supervisor cannot see.
    for (const auto& [name, value] : secretsOf(agent)) {
        secrets.add(name, value);
    }
    Stepper stepper(agent, driver);
    stepper.taps() = {.journal = &link.journal(), .calls = link.shared().calls.data(), .secrets = &secrets};
    const WorkerContext context{agent, link, stepper, driver};
    // A search does not wait after each of its episodes, which would cost it nearly all of its steps.
    const auto endSearch = [&] {
        if (stepper.failure().message.empty()) {
            stepper.awaitPendingWork();
        }
    };
    link.send(protocol::Ready());
    while (std::optional<protocol::ToWorker> mail = link.receive()) {
        auto* explore = std::get_if<protocol::Explore>(&*mail);
        if (const auto* trial = std::get_if<protocol::Try>(&*mail); trial != nullptr || explore != nullptr) {
            protocol::Done done = trial != nullptr ? tryJob(context, *trial) : exploreJob(context, std::move(*explore));
            done.unreached = stepper.whyUnreached();
            done.unchecked = checks.whyRunIsUnchecked();
            if (explore != nullptr) {
                endSearch();
            }
            context.flushOutput();
            link.send(done);
        } else if (const auto* enumerate = std::get_if<protocol::Enumerate>(&*mail)) {
            enumerateJob(context, *enumerate);
            endSearch();
            link.send(protocol::Done{.unreached = stepper.whyUnreached(), .unchecked = checks.whySearchIsUnchecked()});
        } else if (const auto* probe = std::get_if<protocol::Probe>(&*mail)) {
            link.send(probeJob(context, *probe));
        }
    }
}

} // namespace

int serveWorker(const DriverFactory& makeDriver)
{
    Link link;
    const std::optional<protocol::ToWorker> first = link.isConnected() ? link.receive() : std::nullopt;
    if (!first || !std::holds_alternative<protocol::Start>(*first)) {
        std::fputs("This program is started by Covey, and does nothing by itself.\n", stderr);
        return cannotWork;
    }
    // Shrinking a crash would otherwise leave a core file for each try.
    const rlimit noCoreFiles{};
    setrlimit(RLIMIT_CORE, &noCoreFiles);

    const auto agent = readAgent(std::get<protocol::Start>(*first).source, {}, reopenInstanceUses).result();
    const Result<std::unique_ptr<Driver>> driver = agent ? makeDriver(**agent) : fail(agent.error());
    if (!driver) {
        link.send(protocol::Broken{driver.error()});
        return cannotWork;
    }
    serveJobs(CheckWatch(**agent), link, driver->get());
    return 0;
}

} // namespace covey
