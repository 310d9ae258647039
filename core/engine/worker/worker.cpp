#include "core/engine/worker/worker.h"

#include "core/engine/data/instance_uses.h"
#include "core/engine/mirror/mirror_driver.h"
#include "core/engine/mirror/serve_mirror.h"
#include "core/engine/worker/jobs.h"
#include "core/model/agent/agent_secrets.h"
#include "core/model/agent/read_agent.h"
#include "core/model/step/check_watch.h"

#include <sys/resource.h>

#include <cstdio>

namespace covey {
namespace {

constexpr int cannotWork = 3;

void serveJobs(const CheckWatch& checks, Link& link, Driver* driver, MirrorDriver* mirror)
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
    if (mirror != nullptr) {
        mirror->follow(stepper);
    }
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
            done.mirrored = mirror != nullptr ? mirror->takeTally() : MirrorTally();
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

    const auto& start = std::get<protocol::Start>(*first);
    // These come before the target, whose children must not inherit their descriptors.
    const auto line = start.isCompanion ? std::make_unique<MirrorLine>(mirrorDescriptor) : nullptr;
    auto unconnected = start.mirror ? std::make_unique<MirrorDriver>(*start.mirror) : nullptr;
    const auto agent = readAgent(start.source, {}, reopenInstanceUses).result();
    const Result<std::unique_ptr<Driver>> driver = agent ? makeDriver(**agent) : fail(agent.error());
    // It holds handles of the driver, so it must go first.
    const std::unique_ptr<MirrorDriver> mirror = std::move(unconnected);
    const Result<> loaded
        = driver.and_then([&](const auto& own) { return mirror ? mirror->connect(*own) : Result<>(); });
    if (!loaded) {
        link.send(protocol::Broken{loaded.error()});
        return cannotWork;
    }
    if (line) {
        serveMirror(**driver, *line, link.shared().calls[0]);
    } else {
        serveJobs(CheckWatch(**agent), link, mirror ? mirror.get() : driver->get(), mirror.get());
    }
    return 0;
}

} // namespace covey
