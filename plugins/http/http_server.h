#pragma once

#include "core/model/agent/agent.h"
#include "plugins/common/programs.h"

namespace covey {

/// The service that an agent names, started if the agent says how.
class HttpServer {
public:
    /// Returns once it answers.
    static Result<HttpServer> reach(const Agent& agent);
    HttpServer(HttpServer&&) = default;
    HttpServer& operator=(HttpServer&&) = default;
    ~HttpServer();

    /// The whole URL of a path, or of a URL that is under the base; nothing for one that is not.
    std::optional<std::string> urlOf(std::string_view path) const;
    /// How one that we started has ended, if it does so within that time.
    std::optional<std::string> ending(double seconds);

private:
    HttpServer() = default;
    Result<> awaitReadiness(const Agent& agent);

    /// With no slash at its end.
    std::string m_base;
    std::optional<Process> m_child;
};

} // namespace covey
