#pragma once

#include "plugins/common/driver_support.h"
#include "plugins/node/channel.h"

namespace covey {

/// Writes each request to the channel, lets JavaScript run, and reads the reply.
class NodeDriver final : public Driver {
public:
    /// `runJavaScript` returns once the reply is in the channel.
    static Result<std::unique_ptr<Driver>> load(const Agent& agent, NodeChannel& channel, void (*runJavaScript)());
    NodeDriver(NodeChannel& channel, void (*runJavaScript)())
        : m_channel(channel)
        , m_runJavaScript(runJavaScript)
    {
    }

    Value root() override { return m_root; }
    Reply perform(const Request& request) override;
    void runDueWork() override;
    bool awaitPendingWork(double waited) override;
    void sleep(double milliseconds) override;
    void flushCodeCoverage() override { sendControl(Control::Cover, {}); }
    std::vector<Value> sourceLiterals() override;
    Reply performInInspector(const Request& request);

private:
    /// What the driver itself asks of JavaScript. Their numbers follow those of the Operations, as in operations.cjs.
    enum class Control : std::uint8_t { Load = 32, Name, Grow, Wait, Turn, Stop, Cover, Pending, HasMethod, Literals };
    enum class Status : std::uint8_t { Returned, Threw, Misused, TooLarge, TooDeep, NotData, Hung, NoSuchName };

    Reply performForMacro(const Request& request);
    Reply sendControl(Control control, std::initializer_list<Value> arguments);
    Reply exchange(std::uint8_t operation, const Request& request);
    Reply growAndExchange(std::uint8_t operation, const Request& request);
    tl::unexpected<Fault> readFault(Status status, const Request& request);

    NodeChannel& m_channel;
    void (*m_runJavaScript)();
    Value m_root;
    /// Null unless it gives feedback.
    const Agent* m_steered = nullptr;
    /// By Request::nameId: whether JavaScript has been told the name.
    std::vector<char> m_isNamed;
};

} // namespace covey
