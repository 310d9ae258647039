#include "plugins/common/serve_target.h"

#include "core/base/files.h"
#include "core/engine/data/instance_uses.h"
#include "core/engine/worker/protocol.h"
#include "core/model/agent/read_agent.h"
#include "core/model/step/trace_player.h"

namespace covey {
namespace {

constexpr const char* sessionVariable = "COVEY_DEBUG_SESSION";
constexpr const char* callVariable = "COVEY_DEBUG_CALL";
constexpr int cannotDebug = 3;

/// Passes everything on, and has one request performed under the debugger's eye.
class StoppingDriver final : public Driver {
public:
    StoppingDriver(Driver& inner, const StoppingPerformer& performStopping, std::uint64_t callsBefore)
        : m_inner(inner)
        , m_performStopping(performStopping)
        , m_callsBefore(callsBefore)
    {
    }
    Value root() override { return m_inner.root(); }
    Reply perform(const Request& request) override
    {
        return request.operation != Operation::Compare && m_callsBefore-- == 0 ? m_performStopping(m_inner, request)
                                                                               : m_inner.perform(request);
    }
    tl::expected<void, Fault> beginEpisode() override { return m_inner.beginEpisode(); }
    void runDueWork() override { m_inner.runDueWork(); }
    bool awaitPendingWork(double waited) override { return m_inner.awaitPendingWork(waited); }
    std::optional<Fault> findLeak() override { return m_inner.findLeak(); }
    void endEpisode() override { m_inner.endEpisode(); }
    void sleep(double milliseconds) override { m_inner.sleep(milliseconds); }

private:
    Driver& m_inner;
    const StoppingPerformer& m_performStopping;
    std::uint64_t m_callsBefore;
};

int playEpisode(const Agent& agent, const Trace& trace, Driver& driver)
{
    Stepper stepper(agent, &driver);
    TracePlayer player(stepper, trace);
    bool passed = player.play(stepper);
    if (passed && !player.isAtEnd()) {
        std::fprintf(stderr, "The trace %s.\n", player.whyBlocked().text().c_str());
        return cannotDebug;
    }
    passed = passed && stepper.teardown(player.startTeardown());
    if (passed) {
        stepper.awaitPendingWork();
    }
    std::fprintf(stderr, "%s\n",
                 passed ? "The trace passed." : ("The trace failed: " + stepper.failure().message).c_str());
    return passed ? 0 : 1;
}

} // namespace

bool isUnderDebugger()
{
    return std::getenv(sessionVariable) != nullptr && std::getenv(callVariable) != nullptr;
}

int serveTarget(const DriverFactory& makeDriver, const StoppingPerformer& performStopping)
{
    if (!isUnderDebugger()) {
        return serveWorker(makeDriver);
    }
    const std::string session = readFile(std::getenv(sessionVariable)).value_or("");
    std::string_view unread = session;
    protocol::ToWorker start;
    protocol::ToWorker trial;
    if (!protocol::decode(unread, start) || !protocol::decode(unread, trial)
        || !std::holds_alternative<protocol::Try>(trial)) {
        return cannotDebug;
    }
    const AgentCheck check = readAgent(std::get<protocol::Start>(start).source, {}, reopenInstanceUses);
    const Result<std::unique_ptr<Driver>> driver
        = check.agent ? makeDriver(*check.agent) : fail(check.problems.front());
    if (!driver) {
        std::fprintf(stderr, "%s\n", driver.error().text().c_str());
        return cannotDebug;
    }
    StoppingDriver stopping(**driver, performStopping, std::strtoull(std::getenv(callVariable), nullptr, 10));
    return playEpisode(*check.agent, std::get<protocol::Try>(trial).trace, stopping);
}

} // namespace covey
