#pragma once

#include "core/model/value/request.h"
#include "plugins/http/kept_connection.h"

#include <memory>
#include <optional>

namespace covey {

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

struct HttpRequest {
    std::string method = "GET";
    std::string url;
    HttpHeaders headers;
    std::optional<std::string> body;
    double seconds = 1;
    /// Only tries whether something listens.
    bool connectsOnly = false;
};

struct HttpResponse {
    long status = 0;
    /// Names are in lower case.
    HttpHeaders headers;
    std::string body;
    /// Where a redirect leads, as a whole URL.
    std::string redirect;
};

/// Keeps its connection open where that is safe, and lets no server read a request twice.
/// Uses no proxy, keeps no cookies and follows no redirect.
class HttpClient {
public:
    HttpClient();
    /// A failed connection throws a "ConnectionError", and one that outlasts its seconds hangs.
    tl::expected<HttpResponse, Fault> send(const HttpRequest& request);
    void disconnect();

private:
    KeptConnection m_kept;
    std::unique_ptr<void, void (*)(void*)> m_curl;
};

/// Percent-encodes all but letters, digits, `-._~` and `spared`.
std::string percentEncoded(std::string_view text, std::string_view spared = {});

} // namespace covey
