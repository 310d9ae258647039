#include "plugins/http/http_server.h"

#include "core/base/text.h"
#include "plugins/common/driver_support.h"
#include "plugins/http/http_client.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>
#include <thread>

namespace covey {
namespace {

constexpr std::string_view portMark = "${port}";
constexpr double serverStartSeconds = 60;

std::string freePort()
{
    const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (bind(probe.get(), reinterpret_cast<sockaddr*>(&address), size) == 0) {
        getsockname(probe.get(), reinterpret_cast<sockaddr*>(&address), &size);
    }
    return std::to_string(ntohs(address.sin_port));
}

} // namespace

Result<HttpServer> HttpServer::reach(const Agent& agent)
{
    const std::string base = settingText(agent, "base_url");
    Launch setup{.arguments = settingList(agent, "start")};
    if (!lowerCased(base).starts_with("http://") && !lowerCased(base).starts_with("https://")) {
        return failAtSetting(agent, "base_url",
                             message("'base_url' must begin with http:// or https://, unlike '%1'", base));
    }
    if (setup.arguments.empty() && base.find(portMark) != std::string::npos) {
        return failAtSetting(agent, "base_url",
                             message("${port} needs a 'start' command; for a server that is running, write its port"));
    }
    const std::string port = setup.arguments.empty() ? "" : freePort();
    HttpServer server;
    server.m_base = replaceAll(base.substr(0, base.find_last_not_of('/') + 1), portMark, port);
    if (!setup.arguments.empty()) {
        if (base.find(portMark) == std::string::npos
            && HttpClient().send({.url = server.m_base, .connectsOnly = true})) {
            return failAtSetting(agent, "base_url",
                                 message("something already listens at %1; stop it, or use ${port}", server.m_base));
        }
        for (std::string& argument : setup.arguments) {
            argument = replaceAll(argument, portMark, port);
        }
        if (const Json* variables = agent.target.settings.find("env")) {
            for (const Json& variable : variables->children) {
                setup.environment.emplace_back(variable.key, replaceAll(variable.string, portMark, port));
            }
        }
        Result<Process> child = startProgram(setup);
        if (!child) {
            return failAtSetting(agent, "start", child.error().message);
        }
        server.m_child = std::move(*child);
    }
    if (const Result<> ready = server.awaitReadiness(agent); !ready) {
        return fail(ready.error());
    }
    return server;
}

HttpServer::~HttpServer()
{
    if (m_child) {
        constexpr double secondsToStop = 0.5;
        m_child->sendSignal(SIGTERM);
        m_child->hasEnded(secondsToStop);
    }
}

Result<> HttpServer::awaitReadiness(const Agent& agent)
{
    const bool hasPath = agent.target.settings.find("ready") != nullptr;
    const std::optional<std::string> url = urlOf(settingText(agent, "ready"));
    if (!url) {
        return failAtSetting(agent, "ready", message("'ready' must be a path under 'base_url'"));
    }
    HttpRequest probe{.url = *url, .seconds = agent.target.timeoutSeconds, .connectsOnly = !hasPath};
    const Deadline deadline = deadlineIn(m_child ? std::max(serverStartSeconds, agent.target.timeoutSeconds) : 0);
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
        const auto response = HttpClient().send(probe);
        if (response && response->status < 500) {
            return {};
        }
        if (const std::optional<std::string> how = ending(0)) {
            return failAtSetting(agent, "start", message("the server ended %1 before it was ready", *how));
        }
        const bool isDistrusted = !response && response.error().message.text().find("certificate") != std::string::npos;
        if (isDistrusted || millisecondsUntil(deadline) == 0) {
            return failAtSetting(agent, "base_url",
                                 message("%1 is not ready: %2", *url,
                                         response ? message("status %1", response->status) : response.error().message));
        }
    }
}

std::optional<std::string> HttpServer::urlOf(std::string_view path) const
{
    if (const std::string start = lowerCased(path.substr(0, 8));
        start.starts_with("http://") || start.starts_with("https://")) {
        if (!path.starts_with(m_base)
            || (path.size() > m_base.size() && path[m_base.size()] != '/' && path[m_base.size()] != '?')) {
            return std::nullopt;
        }
        path.remove_prefix(m_base.size());
    }
    // The slash ends the host, whatever the path holds.
    return m_base + (path.empty() || path.starts_with('/') || path.starts_with('?') ? "" : "/")
        + percentEncoded(path, "/?&=%:@!$'()*+,;");
}

std::optional<std::string> HttpServer::ending(double seconds)
{
    const std::optional<int> status = m_child ? m_child->wait(seconds) : std::nullopt;
    // A script may put the real server in the background and end.
    return !status || (*status == 0 && m_child->hasSurvivors()) ? std::nullopt : std::optional(describeEnd(*status));
}

} // namespace covey
