#include "core/features/draft/openapi/draft_openapi.h"

#include "core/base/text.h"
#include "core/features/draft/openapi/operation_draft.h"
#include "core/model/value/json_values.h"

#include <QProcess>
#include <QUrl>

namespace covey {
namespace {

QUrl documentedServer(const ApiNode& root)
{
    if (root["swagger"]) {
        const std::vector<ApiNode> schemes = root["schemes"].items();
        const std::string scheme = schemes.empty() ? "http" : schemes[0].text();
        const std::string origin = root["host"] ? scheme + "://" + root["host"].text() : "";
        return QString::fromStdString(origin + root["basePath"].text());
    }
    const std::vector<ApiNode> servers = root["servers"].items();
    const ApiNode server = servers.empty() ? ApiNode() : servers[0];
    QString url = QString::fromStdString(server["url"].text());
    for (const auto& [name, variable] : server["variables"].members()) {
        url.replace(QString::fromStdString("{" + name + "}"), QString::fromStdString(variable["default"].text()));
    }
    return url;
}

Value draftTarget(const ApiNode& root, const DiscoveryRequest& request, std::vector<Problem>& notes)
{
    const QUrl server = documentedServer(root);
    const std::string start = request.input("start");
    std::string base = request.input("base-url");
    if (base.empty() && start.find("${port}") == std::string::npos
        && (server.host() == "localhost" || server.host() == "127.0.0.1" || server.host() == "::1")) {
        base = server.toString().toStdString();
    } else if (base.empty()) {
        const std::string path = server.path().toStdString();
        base = std::string("http://127.0.0.1:") + (start.find("${port}") != std::string::npos ? "${port}" : "8080")
            + (path.starts_with('/') && path.size() > 1 ? path : "");
        if (start.empty()) {
            notes.push_back({.message = message("the agent creates and deletes data, so 'base_url' is %1; point it at "
                                                "a server that is yours to test",
                                                base),
                             .severity = Severity::Warning});
        }
    }
    Value target = Value::record({{"driver", Value::string("http")}, {"base_url", Value::string(base)}});
    if (const QStringList words = QProcess::splitCommand(QString::fromStdString(start)); !words.empty()) {
        setJsonField(target, "start",
                     jsonList(words, [](const QString& word) { return Value::string(word.toStdString()); }));
    }
    return target;
}

Value countsOf(const ApiNode& root, const Api& api)
{
    return Value::record({{"paths", Value::integer(std::ssize(root["paths"].members()))},
                          {"operations", Value::integer(std::ssize(api.operations))},
                          {"resources", Value::integer(std::ssize(api.resources))}});
}

Discovery draftDocument(const ApiNode& root, const DiscoveryRequest& request)
{
    const std::string version = root["swagger"].text() + root["openapi"].text();
    if (!version.starts_with('2') && !version.starts_with('3')) {
        throw Problem{.message = message("this is no OpenAPI document of version 2 or 3: it needs 'openapi' or "
                                         "'swagger' at its top, with such a number"),
                      .file = request.input("openapi")};
    }
    const Api api = readApi(root);
    if (api.operations.empty()) {
        throw Problem{.message = message("there are no operations under 'paths'"), .file = request.input("openapi")};
    }
    Discovery discovery{.counts = countsOf(root, api)};
    const std::string title = !root["info"]["title"].text().empty() ? root["info"]["title"].text() : "The API";
    const Message summary
        = message("%1 answers as its description says, keeps what was created, and loses what was deleted.", title);
    Value state = Value::map();
    for (const ApiResource& resource : api.resources) {
        setJsonField(state, resource.list, Value::list());
        setJsonField(state, resource.deletedList, Value::list());
    }
    discovery.agent = Value::record(
        {{"name", Value::string(snakeName(title).empty() ? "api" : snakeName(title))},
         {"purpose",
          Value::record({{"summary", Value::string(summary.text())},
                         {"goals", Value::list({Value::record({{"cover", Value::string("commands")}})})}})},
         {"target", draftTarget(root, request, discovery.notes)},
         {"constants",
          Value::record({{"most", Value::integer(5)}, {"letters", Value::string("abcdefghijklmnopqrstuvwxyz")}})},
         {"state", state}});
    std::vector<std::string> variables;
    for (const auto& [name, scheme] : securitySchemes(root).members()) {
        variables.push_back(secretVariable(name));
    }
    if (!variables.empty()) {
        setJsonField(
            discovery.agent, "definitions",
            Value::record({{"prefixed(start, secret)", Value::string("secret == null ? null : start + secret")}}));
        discovery.notes.push_back(
            {.message
             = message("credentials are read from these variables of the environment: %1", join(variables, ", ")),
             .severity = Severity::Warning});
    }
    for (const ApiOperation& operation : api.operations) {
        if (request.cancelled == nullptr || !*request.cancelled) {
            discovery.offers.push_back(draftOperation(root, api, operation));
        }
    }
    return discovery;
}

} // namespace

Result<Discovery> draftFromOpenApi(const DiscoveryRequest& request)
{
    try {
        ApiDocument document;
        return draftDocument(document.open(request.input("openapi")), request);
    } catch (const Problem& problem) {
        return fail(problem);
    }
}

} // namespace covey
