#include "core/features/draft/openapi/operation_draft.h"

#include "core/base/text.h"
#include "core/features/draft/openapi/body_schema.h"
#include "core/features/draft/openapi/creation_draft.h"
#include "core/features/draft/openapi/operation_effects.h"
#include "core/features/draft/openapi/pattern_draws.h"
#include "core/model/value/json_values.h"

#include <algorithm>

namespace covey {
namespace {

using CelEntries = std::vector<std::pair<std::string, std::string>>;

class OperationDrafter {
public:
    OperationDrafter(const ApiNode& root, const Api& api, const ApiOperation& operation)
        : m_root(root)
        , m_api(api)
        , m_operation(operation)
        , m_shape(shapeOf(operation.path))
    {
        const auto created = std::ranges::find(api.resources, &operation, &ApiResource::creator);
        m_created = created != api.resources.end() ? &*created : nullptr;
        for (std::size_t end = 0; (end = m_shape.find("{}", end)) != std::string::npos;) {
            const ApiResource* resource = api.resourceAt(m_shape.substr(0, end += 2));
            m_used = resource != nullptr && resource != m_created ? resource : m_used;
        }
    }

    Offer draft()
    {
        const std::string summary = elide(
            (m_operation.node["summary"] ? m_operation.node["summary"] : m_operation.node["description"]).text(), 160);
        const std::vector<ApiNode> tags = m_operation.node["tags"].items();
        Offer offer{.name = m_operation.name,
                    .group = tags.empty() ? "" : tags[0].text(),
                    .signature = upperCased(m_operation.method) + " " + m_operation.path,
                    .summary = summary.substr(0, summary.find('\n'))};
        if (m_used != nullptr) {
            m_lines.conditions.push_back("size(" + m_used->list + ") > 0");
            m_lines.arrange.push_back("item = any.of(" + m_used->list + ")");
        }
        const std::string path = requestPath();
        const std::string options = optionsExpression(m_operation.method != "delete" && !isOnItem());
        const std::string request = "sut." + m_operation.method + "(" + path + options + ")";
        m_lines.act.push_back("r = " + request);
        assertStatus();
        assertReply();
        if (m_created != nullptr) {
            draftCreation(creationBy(request, path), m_lines);
        } else if (isOnItem() && m_operation.method == "delete") {
            forgetDeleted();
        }
        offer.remark = whyOnlyOnRequest().text();
        Value commands = Value::list({m_lines.toValue(m_operation.name, offer.summary)});
        if (const std::optional<CommandLines> check = lookForDeleted(request)) {
            commands.editList().append(
                check->toValue(m_operation.name + "_after_delete", message("What was deleted is gone.").text()));
        }
        offer.part = Value::record({{"commands", commands}});
        if (const Value definitions = definitionsFor(commands); !definitions.asMap().empty()) {
            setJsonField(offer.part, "definitions", definitions);
        }
        if (!m_constants.isNull()) {
            setJsonField(offer.part, "constants", m_constants);
        }
        if (isOnItem() && m_operation.method == "delete") {
            setJsonField(offer.part, "teardown",
                         Value::list({Value::string(m_used->list + ".map(item, " + request + ")")}));
        }
        if (m_created != nullptr) {
            const Value goal = Value::record({{"reach", Value::string("size(" + m_created->list + ") > 0")}});
            setJsonField(offer.part, "purpose", Value::record({{"goals", Value::list({goal})}}));
        }
        return offer;
    }

private:
    bool isOnItem() const { return m_used != nullptr && m_used->shape == m_shape; }

    /// Why it is drafted only on request; empty if it is drafted by default.
    Message whyOnlyOnRequest() const
    {
        if (m_operation.streams) {
            return message("its reply is a stream, which may never end");
        }
        const bool reads = isOneOf(m_operation.method, {"get", "head", "options"});
        const bool isOnItsOwn = (m_used != nullptr || m_namesOwnItem) && !m_guessesPath;
        const bool isSafe = isOnItsOwn || m_created != nullptr
            || (reads ? !soundsDestructive(m_operation) : onlyAdds(m_operation) && !m_guessesPath);
        return isSafe && !isRiskyToCreate(m_api, m_created) && !isRiskyToCreate(m_api, m_used)
            ? Message()
            : message("it may change or delete what the agent did not create");
    }

    /// Another operation's request, with only what it requires.
    std::string plainRequest(const ApiOperation& other, const std::string& path) const
    {
        return "sut." + other.method + "(" + path + OperationDrafter(m_root, m_api, other).optionsExpression(false)
            + ")";
    }

    Creation creationBy(const std::string& request, const std::string& path) const
    {
        Creation creation{*m_created, request};
        const bool isNested = m_used != nullptr && m_created->shape.starts_with(m_used->shape);
        const std::size_t known = isNested ? m_used->shape.size() : 0;
        const std::string between = m_created->shape.substr(known, m_created->shape.size() - known - 2);
        creation.start = (isNested ? "item.path + " : "") + celString(between);
        if (between.find("{}") != std::string::npos) {
            creation.start = "path + '/'";
        }
        if (const ApiOperation* reading = m_api.findReading(m_created->shape)) {
            creation.read
                = [this, reading](const std::string& item) { return plainRequest(*reading, item + slashOf(*reading)); };
        }
        if (const ApiOperation* listing = m_api.findListing(*m_created)) {
            creation.listing = plainRequest(*listing, path);
        }
        return creation;
    }

    static std::string slashOf(const ApiOperation& operation) { return operation.path.ends_with('/') ? " + '/'" : ""; }

    std::string requestPath()
    {
        const bool isKept = m_created != nullptr && m_created->shape.find("{}") + 2 < m_created->shape.size();
        if (!isKept && (m_created == nullptr || m_operation.method != "put")) {
            return pathExpression(m_operation.path);
        }
        // What is drawn for it is part of the new item's path.
        const std::string path = pathExpression(m_operation.path.substr(0, m_operation.path.find_last_not_of('/') + 1));
        m_lines.arrange.push_back("path = " + path);
        return "path" + slashOf(m_operation);
    }

    std::string drawParameter(const ApiOperation::Parameter& parameter) const
    {
        const std::string drawn = drawFor(parameter.schema);
        return ApiSchema(parameter.schema).type() == "array" && !parameter.separator.empty()
            ? drawn + ".map(other, string(other)).join(" + celString(parameter.separator) + ")"
            : drawn;
    }

    std::string pathExpression(std::string_view rest)
    {
        std::vector<std::string> parts;
        if (m_used != nullptr) {
            for (auto known = std::ranges::count(m_used->shape, '}'); known > 0; --known) {
                rest.remove_prefix(rest.find('}') + 1);
            }
            parts.emplace_back("item.path");
        }
        for (std::size_t open = 0; !rest.empty();) {
            const std::size_t close = rest.find('}', open = rest.find('{'));
            if (open > 0 || close == std::string_view::npos) {
                parts.push_back(celString(rest.substr(0, close == std::string_view::npos ? close : open)));
            }
            if (close == std::string_view::npos) {
                break;
            }
            const auto parameter = std::ranges::find_if(m_operation.parameters, [&](const auto& one) {
                return one.place == "path" && one.name == rest.substr(open + 1, close - open - 1);
            });
            std::string drawn = parameter != m_operation.parameters.end() ? drawParameter(*parameter) : drawFor({});
            rest.remove_prefix(close + 1);
            if (m_created != nullptr && m_operation.method == "put" && rest.find('{') == std::string_view::npos) {
                m_lines.arrange.push_back("id = " + std::exchange(drawn, "id"));
            }
            parts.push_back("segment(" + drawn + ")");
            m_guessesPath = true;
        }
        return join(parts, " + ");
    }

    /// Ids in a body or a query name things that exist.
    std::optional<std::string> chooseProperty(const std::string& name, bool isRequired)
    {
        const std::string bare = bareName(name);
        const ApiResource* own = isOnItem() ? m_used : nullptr;
        if (own == nullptr && m_operation.method == "put" && m_created == nullptr) {
            own = m_api.resourceAt(m_shape + "/{}");
        }
        const auto isIdOf = [&](const ApiResource* resource) {
            return resource != nullptr && (resource->idKeys.empty() ? "id" : resource->idKeys.back()) == name;
        };
        if (m_used != nullptr && ((own == m_used && isIdOf(own)) || bare == m_used->noun + "id")) {
            return "item.id";
        }
        if (isIdOf(m_created) && m_operation.method == "put") {
            return "id";
        }
        if (isIdOf(m_created) && bare.ends_with("id") && !isRequired) {
            return "";
        }
        const auto other = std::ranges::find_if(m_api.resources, [&](const ApiResource& resource) {
            return &resource != m_created
                && ((!resource.noun.empty() && bare.ends_with(resource.noun + "id"))
                    || (&resource == own && isIdOf(own)));
        });
        if (other == m_api.resources.end()) {
            return std::nullopt;
        }
        if (!isRequired && &*other != own) {
            return "";
        }
        if (const std::string exists = "size(" + other->list + ") > 0";
            std::ranges::count(m_lines.conditions, exists) == 0) {
            m_lines.conditions.push_back(exists);
        }
        m_namesOwnItem |= &*other == own && isIdOf(own);
        return "any.of(" + other->list + ").id";
    }

    void addCredentials(CelEntries& query, CelEntries& headers) const
    {
        const std::vector<ApiNode> ways
            = (m_operation.node["security"] ? m_operation.node : m_root)["security"].items();
        for (const auto& [name, scopes] : ways.empty() ? ApiNode().members() : ways[0].members()) {
            const ApiNode scheme = securitySchemes(m_root)[name];
            const std::string secret = "env(" + celString(secretVariable(name)) + ")";
            if (scheme["in"].text() == "cookie") {
                headers.emplace_back("Cookie",
                                     "prefixed(" + celString(scheme["name"].text() + "=") + ", " + secret + ")");
            } else if (scheme["type"].text() == "apiKey") {
                (scheme["in"].text() == "query" ? query : headers).emplace_back(scheme["name"].text(), secret);
            } else if (std::ranges::count(headers, "Authorization", &CelEntries::value_type::first) == 0) {
                const bool isBasic = scheme["type"].text() == "basic" || bareName(scheme["scheme"].text()) == "basic";
                headers.emplace_back("Authorization",
                                     std::string("prefixed(") + (isBasic ? "'Basic ', " : "'Bearer ', ") + secret
                                         + ")");
            }
        }
    }

    std::string bodyExpression(const CelEntries& form, bool isJson, bool isRaw)
    {
        const PropertyChoice choose
            = [this](const std::string& name, bool isRequired) { return chooseProperty(name, isRequired); };
        // A DELETE is also sent at teardown, and a GET before a creation, where a body must be one expression.
        const bool isArranged = m_operation.method != "delete" && m_operation.method != "get";
        const std::string idName = m_created != nullptr && m_created->isIdInRequest ? m_created->idKeys[0] : "";
        if (const std::optional<BodySchema> instance = isJson && isArranged && form.empty() && m_operation.bodySchema
                ? bodySchemaOf(m_operation.bodySchema, choose, idName)
                : std::nullopt) {
            const std::string stem = snakeName(m_operation.name);
            const auto earlier = std::count_if(m_api.operations.data(), &m_operation, [&](const ApiOperation& other) {
                return snakeName(other.name) == stem;
            });
            const std::string constant = "body_of_" + stem + std::string(earlier, '_');
            m_constants = Value::record({{constant, instance->schema}});
            m_lines.arrange.push_back("body = any.instance(" + constant + ")");
            std::ranges::copy(instance->amendments, std::back_inserter(m_lines.arrange));
            return "body";
        }
        std::string body = celMap(form);
        if (form.empty() && isRaw) {
            body = drawFor({});
        } else if (form.empty() && m_operation.bodySchema) {
            body = drawFor(m_operation.bodySchema, choose);
        }
        if (isArranged) {
            m_lines.arrange.push_back("body = " + std::exchange(body, "body"));
        }
        return body;
    }

    /// A DELETE is also sent at teardown, and a read is compared with what should be there, so those do not vary.
    std::string optionsExpression(bool varies)
    {
        CelEntries query;
        CelEntries headers;
        CelEntries form;
        CelEntries options;
        addCredentials(query, headers);
        std::map<std::string, CelEntries*> places{{"query", &query}, {"formdata", &form}, {"header", &headers}};
        for (const ApiOperation::Parameter& parameter : m_operation.parameters) {
            CelEntries* place = places[parameter.place];
            // Optional headers are never sent.
            const bool mayVary = place == &form || varies;
            if (place != nullptr && (parameter.isRequired || (mayVary && place != &headers))
                && std::ranges::count(*place, parameter.name, &CelEntries::value_type::first) == 0) {
                const std::optional<std::string> chosen
                    = parameter.isRequired && mayVary ? chooseProperty(parameter.name, true) : std::nullopt;
                const std::string drawn = chosen ? *chosen : drawParameter(parameter);
                place->emplace_back(parameter.name,
                                    parameter.isRequired || place == &form ? drawn
                                                                           : "any.bool() ? " + drawn + " : null");
            }
        }
        if (const std::string& type = m_operation.bodyType; !type.empty()) {
            const std::string option = m_operation.bodyOption();
            options.emplace_back(option, bodyExpression(form, option == "json", option == "body"));
            if (option == "body" || (option == "json" && type != "application/json")) {
                headers.emplace_back("Content-Type", celString(type));
            }
        }
        for (const auto& [key, entries] : {std::pair("query", &query), {"headers", &headers}}) {
            if (!entries->empty()) {
                options.emplace_back(key, celMap(*entries));
            }
        }
        return options.empty() ? "" : ", " + celMap(options);
    }

    /// Any documented status but a server's error; what is known to exist must be found.
    void assertStatus()
    {
        const bool exists = m_used != nullptr && !m_guessesPath;
        std::set<std::string> codes;
        std::set<char> classes;
        for (const auto& [status, response] : m_operation.node["responses"].members()) {
            if (status == "default") {
                classes.insert('4');
            } else if (status.size() == 3 && status[0] >= '1' && status[0] < '5') {
                isDigits(status) ? void(codes.insert(status)) : void(classes.insert(status[0]));
            }
        }
        if (std::ranges::none_of(codes, [](const std::string& code) { return code[0] < '4'; })) {
            classes.insert('2');
        }
        if (m_guessesPath) {
            codes.insert("404");
        }
        std::erase_if(codes, [&](const std::string& code) {
            return classes.contains(code[0]) || (exists && (code == "404" || code == "410"));
        });
        std::vector<std::string> ways;
        if (!codes.empty()) {
            ways.push_back(codes.size() == 1
                               ? "r.status == " + *codes.begin()
                               : "r.status in [" + join(std::vector(codes.begin(), codes.end()), ", ") + "]");
        }
        for (const char first : classes) {
            ways.push_back(std::string("r.status / 100 == ") + first);
        }
        m_lines.assertions.push_back(join(ways, " || "));
        if (exists && classes.contains('4')) {
            m_lines.assertions.emplace_back("!(r.status in [404, 410])");
        }
    }

    void assertReply()
    {
        const ApiSchema reply(m_operation.replySchema);
        const std::string when = "if r.status == " + std::to_string(m_operation.replyStatus) + ": ";
        std::vector<std::string> keys;
        bool hasId = false;
        const std::set<std::string> required = reply.required();
        for (const auto& [name, property] : reply.properties()) {
            if (required.contains(name) && !property["writeOnly"].isTrue()) {
                keys.push_back(celString(name));
            }
            hasId |= isOnItem() && m_used->idKeys.size() == 1 && m_used->idKeys[0] == name;
        }
        if (m_operation.method == "head") {
            return;
        }
        if (!keys.empty()) {
            m_lines.assertions.push_back(when + "[" + join(keys, ", ") + "].all(key, key in r.json)");
        }
        if (hasId && m_operation.method == "get" && !m_used->isIdGuessed) {
            m_lines.assertions.push_back(when + withKeys("r.json", m_used->idKeys) + " == item.id");
        }
    }

    void forgetDeleted()
    {
        const std::string when = "if r.status / 100 == 2: ";
        m_lines.adapt.push_back(when + m_used->list + " = " + m_used->list + ".without(item)");
        // 202 only promises to delete.
        m_lines.adapt.push_back("if r.status in [200, 204]: " + m_used->deletedList + " = ([item] + "
                                + m_used->deletedList + ").slice(0, math.least(size(" + m_used->deletedList
                                + ") + 1, most))");
        for (const ApiResource& inner : m_api.resources) {
            if (inner.shape.starts_with(m_shape + "/")) {
                m_lines.adapt.push_back(when + inner.list + " = " + inner.list
                                        + ".filter(other, !other.path.startsWith(item.path + '/'))");
            }
        }
    }

    std::optional<CommandLines> lookForDeleted(const std::string& request) const
    {
        const ApiResource* listed = m_used == nullptr && !m_guessesPath ? m_api.resourceAt(m_shape + "/{}") : nullptr;
        const ApiResource* resource = isOnItem() ? m_used : listed;
        if (m_operation.method != "get" || resource == nullptr || m_api.find("delete", resource->shape) == nullptr) {
            return std::nullopt;
        }
        CommandLines lines{.conditions = m_lines.conditions,
                           .arrange = {"item = any.of(" + resource->deletedList + ")"}};
        std::erase(lines.conditions, isOnItem() ? "size(" + resource->list + ") > 0" : "");
        lines.conditions.push_back("size(" + resource->deletedList + ") > 0");
        lines.act = {"r = " + request};
        if (isOnItem()) {
            lines.assertions = {"r.status in [404, 410]"};
        } else if (const ApiSchema reply(m_operation.replySchema); reply.type() == "array"
                   && resource->idKeys.size() == 1 && ApiSchema(reply["items"])["properties"][resource->idKeys[0]]) {
            lines.assertions
                = {"if r.status == 200: r.json.all(other, " + withKeys("other", resource->idKeys) + " != item.id)"};
        }
        return lines.assertions.empty() ? std::nullopt : std::optional(lines);
    }

    const ApiNode& m_root;
    const Api& m_api;
    const ApiOperation& m_operation;
    std::string m_shape;
    /// The innermost resource in its path, and the one that it creates.
    const ApiResource* m_used = nullptr;
    const ApiResource* m_created = nullptr;
    /// Part of the path is drawn, so there may be nothing there.
    bool m_guessesPath = false;
    /// It is a PUT on a collection, with the id of a created item in its body.
    bool m_namesOwnItem = false;
    CommandLines m_lines;
    Value m_constants;
};

} // namespace

Offer draftOperation(const ApiNode& root, const Api& api, const ApiOperation& operation)
{
    return OperationDrafter(root, api, operation).draft();
}

std::string secretVariable(const std::string& scheme)
{
    return upperCased(snakeName(scheme));
}

ApiNode securitySchemes(const ApiNode& root)
{
    return root["securityDefinitions"] ? root["securityDefinitions"] : root["components"]["securitySchemes"];
}

} // namespace covey
