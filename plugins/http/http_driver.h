#pragma once

#include "plugins/common/driver_support.h"
#include "plugins/http/http_client.h"
#include "plugins/http/http_server.h"

namespace covey {

class HttpDriver final : public Driver {
public:
    static Result<std::unique_ptr<Driver>> open(const Agent& agent);
    HttpDriver(const Agent& agent, HttpServer server);

    Value root() override { return m_root; }
    Reply perform(const Request& request) override;
    std::optional<Rejection> rejectionIn(const Value& result) const override;
    tl::expected<void, Fault> beginEpisode() override;

private:
    tl::expected<HttpRequest, Fault> compose(const Request& request, const Map& options) const;
    Reply send(HttpRequest request, bool follows);

    const Agent& m_agent;
    Value m_root = Value::makeHandle<NamedHandle>("server");
    std::optional<HttpServer> m_server;
    /// After the server, so that its connection closes before the server is asked to end.
    HttpClient m_client;
    bool m_isUsed = false;
};

} // namespace covey
