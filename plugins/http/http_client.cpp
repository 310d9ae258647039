#include "plugins/http/http_client.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "plugins/common/driver_support.h"

#include <curl/curl.h>

#include <algorithm>

namespace covey {
namespace {

std::size_t receiveBody(char* bytes, std::size_t /*one*/, std::size_t count, void* body)
{
    return static_cast<std::string*>(body)->append(bytes, count).size() > targetValueLimit ? 0 : count;
}

/// curl sends a request again, unasked, when a connection that it reused dies before the answer.
struct ResendGuard {
    KeptConnection& kept;
    const HttpRequest& request;
    int sendings = 0;

    static int beforeSending(void* self, char* /*peer*/, char* /*local*/, int /*peerPort*/, int /*localPort*/)
    {
        auto& guard = *static_cast<ResendGuard*>(self);
        return ++guard.sendings == 1 || (guard.sendings == 2 && guard.wasNeverRead()) ? CURL_PREREQFUNC_OK
                                                                                      : CURL_PREREQFUNC_ABORT;
    }

    bool wasNeverRead()
    {
        // A server may act on the start of a larger one, and the closing message of TLS would itself be left unread.
        constexpr std::size_t onePacket = 1000;
        const bool isUnread = kept.died();
        return isUnread && lowerCased(request.url).starts_with("http://")
            && (!request.body || request.body->size() <= onePacket);
    }
};

/// As the curl program does; the library reads none of these.
void trustNamedCertificates(CURL* curl)
{
    for (const auto& [variable, option] : {std::pair("SSL_CERT_DIR", CURLOPT_CAPATH),
                                           {"SSL_CERT_FILE", CURLOPT_CAINFO},
                                           {"CURL_CA_BUNDLE", CURLOPT_CAINFO}}) {
        if (const char* path = std::getenv(variable); path != nullptr && *path != '\0') {
            curl_easy_setopt(curl, option, path);
        }
    }
    // The machine may set the one, and the agent the other.
    const char* file = std::getenv("SSL_CERT_FILE");
    if (const char* bundle = std::getenv("CURL_CA_BUNDLE");
        file != nullptr && bundle != nullptr && std::string_view(file) != bundle) {
        std::string both = readFile(file).value_or("") + "\n" + readFile(bundle).value_or("");
        curl_blob blob{both.data(), both.size(), CURL_BLOB_COPY};
        curl_easy_setopt(curl, CURLOPT_CAINFO_BLOB, both.size() > 1 ? &blob : nullptr);
    }
}

} // namespace

HttpClient::HttpClient()
    : m_curl(curl_easy_init(), curl_easy_cleanup)
{
}

void HttpClient::disconnect()
{
    m_kept.forget();
    m_curl.reset(curl_easy_init());
}

tl::expected<HttpResponse, Fault> HttpClient::send(const HttpRequest& request)
{
    if (m_kept.isRisky()) {
        disconnect();
    }
    // Empty ones turn off what curl would add by itself.
    std::unique_ptr<curl_slist, void (*)(curl_slist*)> lines(curl_slist_append(nullptr, "Expect:"),
                                                             curl_slist_free_all);
    if (std::ranges::count(request.headers, "content-type", &HttpHeaders::value_type::first) == 0) {
        curl_slist_append(lines.get(), "Content-Type:");
    }
    for (const auto& [name, value] : request.headers) {
        curl_slist_append(lines.get(), std::string(name).append(value.empty() ? ";" : ": ").append(value).c_str());
    }
    HttpResponse response;
    std::array<char, CURL_ERROR_SIZE> why{};
    CURL* curl = m_curl.get();
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, request.url.c_str());
    curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_PATH_AS_IS, 1L);
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "covey");
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(curl, CURLOPT_TIMEOUT_MS, static_cast<long>(std::clamp(request.seconds * 1000, 1.0, 1e9)));
    curl_easy_setopt(curl, CURLOPT_CONNECT_ONLY, request.connectsOnly ? 1L : 0L);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, request.method.c_str());
    curl_easy_setopt(curl, CURLOPT_NOBODY, request.method == "HEAD" ? 1L : 0L);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, lines.get());
    if (request.body) {
        curl_easy_setopt(curl, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body->size()));
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, request.body->data());
    }
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, receiveBody);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, &response.body);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, why.data());
    if (lowerCased(request.url).starts_with("https:")) {
        trustNamedCertificates(curl);
    }
    ResendGuard guard{m_kept, request};
    curl_easy_setopt(curl, CURLOPT_PREREQFUNCTION, ResendGuard::beforeSending);
    curl_easy_setopt(curl, CURLOPT_PREREQDATA, &guard);
    curl_easy_setopt(curl, CURLOPT_FORBID_REUSE, m_kept.isDistrusted() ? 1L : 0L);
    const CURLcode outcome = curl_easy_perform(curl);
    curl_socket_t open = CURL_SOCKET_BAD;
    curl_easy_getinfo(curl, CURLINFO_ACTIVESOCKET, &open);
    m_kept.keep(open);
    curl_easy_setopt(curl, CURLOPT_ERRORBUFFER, nullptr);
    switch (outcome) {
    case CURLE_OK: break;
    case CURLE_WRITE_ERROR: return tooLarge();
    case CURLE_OPERATION_TIMEDOUT: return faultOf(Fault::Cause::Hung, message("no answer in time"));
    case CURLE_ABORTED_BY_CALLBACK: return thrown("ConnectionError", curl_easy_strerror(CURLE_GOT_NOTHING));
    default:
        return thrown("ConnectionError",
                      why[0] != '\0' && outcome != CURLE_COULDNT_CONNECT ? why.data() : curl_easy_strerror(outcome));
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
    if (const char* redirect = nullptr;
        curl_easy_getinfo(curl, CURLINFO_REDIRECT_URL, &redirect) == CURLE_OK && redirect != nullptr) {
        response.redirect = redirect;
    }
    for (curl_header* header = nullptr; (header = curl_easy_nextheader(curl, CURLH_HEADER, -1, header)) != nullptr;) {
        response.headers.emplace_back(lowerCased(header->name), header->value);
    }
    return response;
}

std::string percentEncoded(std::string_view text, std::string_view spared)
{
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (std::isalnum(byte) != 0 || std::string_view("-._~").find(character) != std::string_view::npos
            || spared.find(character) != std::string_view::npos) {
            encoded += character;
        } else {
            encoded += {'%', digits[byte >> 4], digits[byte & 15]};
        }
    }
    return encoded;
}

} // namespace covey
