#pragma once

#include "plugins/common/driver_support.h"
#include "plugins/common/programs.h"

namespace covey {

/// Talks JSON lines with a program, over two named pipes that leave its standard streams free.
class ProcessDriver final : public Driver {
public:
    static Result<std::unique_ptr<Driver>> start(const Agent& agent, std::vector<std::string> command);
    ~ProcessDriver() override;

    Value root() override;
    Reply perform(const Request& request) override;
    tl::expected<void, Fault> beginEpisode() override;
    bool awaitPendingWork(double waited) override;

private:
    Reply exchange(const std::string& members, double seconds);

    std::string m_program;
    double m_timeout = 0;
    double m_callLimit = 0;
    std::optional<Process> m_child;
    Descriptor m_requests;
    Descriptor m_replies;
    std::string m_received;
    std::int64_t m_nextId = 0;
};

} // namespace covey
