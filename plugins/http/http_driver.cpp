#include "plugins/http/http_driver.h"

#include "core/base/text.h"
#include "core/model/value/value_text.h"
#include "plugins/common/json_reader.h"
#include "plugins/common/options.h"

#include <algorithm>

namespace covey {
namespace {

constexpr int redirectLimit = 20;

/// A list repeats its key, and null leaves it out.
std::string formEncoded(const Map& fields)
{
    std::vector<std::string> pairs;
    for (const auto& [name, value] : fields) {
        for (const Value& item :
             value.is(Kind::List) ? std::span(value.asList().begin(), value.asList().end()) : std::span(&value, 1)) {
            if (!item.isNull()) {
                pairs.push_back(percentEncoded(plainText(name)) + "=" + percentEncoded(plainText(item)));
            }
        }
    }
    return join(pairs, "&");
}

/// Bytes go as files.
void setMultipartBody(HttpRequest& request, const Map& fields)
{
    std::string boundary = "covey-boundary";
    while (std::ranges::any_of(
        fields, [&](const Map::Entry& field) { return plainText(field.value).find(boundary) != std::string::npos; })) {
        boundary += std::to_string(std::hash<std::string>()(boundary) % 10);
    }
    std::string body;
    for (const auto& [key, value] : fields) {
        const std::string name = '"' + percentEncoded(plainText(key), " []") + '"';
        body.append("--").append(boundary).append("\r\nContent-Disposition: form-data; name=").append(name);
        body.append(value.is(Kind::Bytes) ? "; filename=" + name : "")
            .append("\r\n\r\n")
            .append(plainText(value))
            .append("\r\n");
    }
    request.body = body + "--" + boundary + "--\r\n";
    request.headers = {{"content-type", "multipart/form-data; boundary=" + boundary}};
}

/// Replaces any of that name; null only removes it.
tl::expected<void, Fault> setHeader(HttpHeaders& headers, const std::string& spelt, const Value& value)
{
    const std::string name = lowerCased(spelt);
    const std::string text = plainText(value);
    if (name.empty() || percentEncoded(name, "!#$%&'*+^`|") != name
        || text.find_first_of(std::string_view("\r\n\0", 3)) != std::string::npos) {
        return misuse(message("the header %1 cannot be sent: its name must be one word, and its value one line",
                              quoteJson(spelt)),
                      1);
    }
    std::erase_if(headers, [&](const auto& header) { return header.first == name; });
    if (!value.isNull()) {
        headers.emplace_back(name, text);
    }
    return {};
}

/// Where it leads, without the fragment; empty if it is no redirect to a web address.
std::string_view redirectOf(const HttpResponse& response)
{
    const std::string_view url = response.redirect;
    const bool redirects = std::ranges::count(std::array{301, 302, 303, 307, 308}, response.status) > 0;
    return redirects && (url.starts_with("http://") || url.starts_with("https://")) ? url.substr(0, url.find('#')) : "";
}

/// As browsers do: RFC 9110, section 15.4.
void adaptToRedirect(HttpRequest& request, long status)
{
    if (status == 303 ? request.method != "HEAD" : status < 303 && request.method == "POST") {
        request.method = "GET";
        request.body.reset();
        std::erase_if(request.headers, [](const auto& header) { return header.first.starts_with("content-"); });
    }
}

Reply responseValue(const HttpResponse& response)
{
    Value headers = Value::map();
    for (const auto& [name, text] : response.headers) {
        const Value key = Value::string(toValidUtf8(name));
        const Value* earlier = headers.asMap().find(key);
        headers.editMap().set(
            key, Value::string(toValidUtf8(earlier != nullptr ? plainText(*earlier) + ", " + text : text)));
    }
    Reply json = readJsonValue(response.body, nestingLimit);
    if (!json && json.error().cause == Fault::Cause::Misbehaved) {
        return json;
    }
    return Value::record({{"status", Value::integer(response.status)},
                          {"headers", headers},
                          {"json", json.value_or(Value())},
                          {"text", textOrBytes(response.body)}});
}

} // namespace

Result<std::unique_ptr<Driver>> HttpDriver::open(const Agent& agent)
{
    Result<HttpServer> server = HttpServer::reach(agent);
    if (!server) {
        return fail(server.error());
    }
    return std::make_unique<HttpDriver>(agent, std::move(*server));
}

HttpDriver::HttpDriver(const Agent& agent, HttpServer server)
    : m_agent(agent)
    , m_server(std::move(server))
{
}

tl::expected<void, Fault> HttpDriver::beginEpisode()
{
    if (std::exchange(m_isUsed, true) && settingText(m_agent, "restart") == "episode") {
        m_client.disconnect();
        m_server.reset();
        Result<HttpServer> server = HttpServer::reach(m_agent);
        if (!server) {
            return misuse(server.error().message);
        }
        m_server = std::move(*server);
    }
    return {};
}

Reply HttpDriver::perform(const Request& request)
{
    static const std::vector<std::string> methods = {"get", "post", "put", "patch", "delete", "head", "options"};
    static const std::vector<std::string> known = {"json", "query", "headers", "body", "form", "multipart", "follow"};
    if (request.operation != Operation::CallMethod) {
        return unsupported(request, "http");
    }
    if (std::ranges::count(methods, request.name) == 0) {
        return noSuchName("the server", request.name, methods);
    }
    Reply options
        = optionsOf(request, 1, known,
                    "sut." + std::string(request.name) + "(path, {'json': value, 'query': map, 'headers': map})");
    if (!options) {
        return options;
    }
    const Value* follows = options->asMap().find("follow");
    return compose(request, options->asMap()).and_then([&](const HttpRequest& composed) {
        return send(composed, follows != nullptr && *follows == Value::boolean(true));
    });
}

tl::expected<HttpRequest, Fault> HttpDriver::compose(const Request& request, const Map& options) const
{
    const Value& path = request.arguments[0];
    const std::optional<std::string> url
        = path.is(Kind::String) && m_server ? m_server->urlOf(path.asText()) : std::nullopt;
    if (!url) {
        return misuse(message("requests go to 'base_url' only, and %1 is not a path under it", toDisplay(path, 80)), 0);
    }
    for (const char* name : {"query", "headers", "form", "multipart"}) {
        if (const Value* option = options.find(name); option != nullptr && !option->is(Kind::Map)) {
            return misuse(message("'%1' must be a map, not %2", name, toDisplay(*option, 60)), 1);
        }
    }
    HttpRequest composed{.method = upperCased(request.name), .url = *url, .seconds = callLimitSeconds(m_agent)};
    if (const Value* query = options.find("query"); query != nullptr && !formEncoded(query->asMap()).empty()) {
        composed.url += (url->find('?') == std::string::npos ? "?" : "&") + formEncoded(query->asMap());
    }
    if (const Value* json = options.find("json")) {
        composed.body = toJson(*json);
        composed.headers = {{"content-type", "application/json"}};
    } else if (const Value* form = options.find("form")) {
        composed.body = formEncoded(form->asMap());
        composed.headers = {{"content-type", "application/x-www-form-urlencoded"}};
    } else if (const Value* parts = options.find("multipart")) {
        setMultipartBody(composed, parts->asMap());
    } else if (const Value* body = options.find("body"); body != nullptr && !body->isNull()) {
        composed.body = plainText(*body);
    } else if (request.name.starts_with('p')) {
        composed.body = "";
    }
    const Json* always = m_agent.target.settings.find("headers");
    const Value* given = options.find("headers");
    for (const Value& headers :
         {always != nullptr ? fromJson(*always) : Value::map(), given != nullptr ? *given : Value::map()}) {
        for (const auto& [name, value] : headers.asMap()) {
            if (const auto set = setHeader(composed.headers, plainText(name), value); !set) {
                return tl::make_unexpected(set.error());
            }
        }
    }
    return composed;
}

Reply HttpDriver::send(HttpRequest request, bool follows)
{
    for (int redirects = 0;; ++redirects) {
        const tl::expected<HttpResponse, Fault> response = m_client.send(request);
        if (!response) {
            // Its sockets close a moment before its end can be seen.
            if (const auto how = m_server->ending(response.error().cause == Fault::Cause::Threw ? 0.5 : 0)) {
                return faultOf(Fault::Cause::Crashed, message("the server ended %1", *how));
            }
            return response.error().cause == Fault::Cause::Hung
                ? faultOf(Fault::Cause::Hung,
                          message("the server did not answer within %1 s", m_agent.target.timeoutSeconds))
                : tl::make_unexpected(response.error());
        }
        const std::string_view redirect = redirectOf(*response);
        const std::optional<std::string> next
            = follows && !redirect.empty() && redirects < redirectLimit ? m_server->urlOf(redirect) : std::nullopt;
        if (!next) {
            return responseValue(*response);
        }
        request.url = *next;
        adaptToRedirect(request, response->status);
    }
}

std::optional<Rejection> HttpDriver::rejectionIn(const Value& result) const
{
    const Value* status = result.is(Kind::Map) ? result.asMap().find("status") : nullptr;
    if (status == nullptr || (*status != Value::integer(401) && *status != Value::integer(403))) {
        return std::nullopt;
    }
    Rejection rejection{message("each reply was 401 or 403; give the agent credentials that the server accepts, in the "
                                "variables that it reads with env()")};
    const Value anything = Value::unknown(0);
    for (const int success : {200, 201, 202, 204, 206}) {
        rejection.successes.push_back(Value::record(
            {{"status", Value::integer(success)}, {"headers", anything}, {"json", anything}, {"text", anything}}));
    }
    return rejection;
}

} // namespace covey
