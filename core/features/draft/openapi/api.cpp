#include "core/features/draft/openapi/api.h"

#include "core/base/text.h"
#include "core/engine/data/schema/json_pointer.h"
#include "core/features/draft/openapi/schema_draws.h"
#include "core/model/language/builtins.h"
#include "core/model/language/syntax.h"

#include <algorithm>

namespace covey {
namespace {

bool isJsonType(std::string_view type)
{
    return type.find("json") != std::string_view::npos || type == "*/*";
}

/// Empty if the parameter is repeated for each item.
std::string listSeparatorOf(const ApiNode& parameter)
{
    const std::string style = parameter["collectionFormat"].text() + parameter["style"].text();
    const bool explodes = parameter["explode"]
        ? parameter["explode"].isTrue()
        : lowerCased(parameter["in"].text()) == "query" && isOneOf(style, {"", "form"});
    // Version 2 has a parameter's schema in the parameter itself, and joins lists by default.
    if (parameter["schema"] ? explodes : style == "multi") {
        return "";
    }
    for (const auto& [start, separator] : {std::pair("pipe", "|"), {"ssv", " "}, {"space", " "}, {"tsv", "\t"}}) {
        if (style.starts_with(start)) {
            return separator;
        }
    }
    return ",";
}

void addParameter(ApiOperation& operation, const ApiNode& parameter)
{
    const std::string place = lowerCased(parameter["in"].text());
    if (place == "body") {
        operation.bodyType = "application/json";
        operation.bodySchema = parameter["schema"];
        return;
    }
    const ApiOperation::Parameter added{parameter["name"].text(), place, parameter["required"].isTrue(),
                                        parameter["schema"] ? parameter["schema"] : parameter,
                                        listSeparatorOf(parameter)};
    std::erase_if(operation.parameters,
                  [&](const auto& other) { return other.name == added.name && other.place == place; });
    operation.parameters.push_back(added);
    if (place == "formdata") {
        const bool isMultipart = operation.bodyType.starts_with("multipart") || parameter["type"].text() == "file";
        operation.bodyType = isMultipart ? "multipart/form-data" : "application/x-www-form-urlencoded";
    }
}

void readBodies(ApiOperation& operation)
{
    const auto preference = [](const std::string& type) {
        return std::tuple(type == "application/json", isJsonType(type), type.ends_with("urlencoded"),
                          type.starts_with("multipart"), !type.empty());
    };
    for (const auto& [type, content] : operation.node["requestBody"]["content"].members()) {
        if (preference(type) > preference(operation.bodyType)) {
            operation.bodyType = type == "*/*" ? "application/json" : type;
            operation.bodySchema = content["schema"];
        }
    }
    for (const auto& [status, response] : operation.node["responses"].members()) {
        ApiNode schema = response["schema"];
        for (const auto& [type, content] : response["content"].members()) {
            schema = isJsonType(type) ? content["schema"] : schema;
            operation.streams |= type == "text/event-stream";
        }
        operation.streams |= status == "101";
        if (status.starts_with('2') && schema && !operation.replySchema) {
            operation.replyStatus
                = std::max(static_cast<int>(std::strtol(status.substr(0, 3).c_str(), nullptr, 10)), 200);
            operation.replySchema = schema;
        }
    }
}

std::string uniqueName(const std::string& wanted, std::set<std::string>& taken)
{
    std::string name = wanted;
    for (int number = 2; !taken.insert(name).second; ++number) {
        name = wanted + "_" + std::to_string(number);
    }
    return name;
}

std::string singular(const std::string& noun)
{
    if (noun.ends_with("ies")) {
        return noun.substr(0, noun.size() - 3) + "y";
    }
    if (noun.ends_with("sses") || noun.ends_with("xes")) {
        return noun.substr(0, noun.size() - 2);
    }
    return noun.ends_with('s') && !noun.ends_with("ss") ? noun.substr(0, noun.size() - 1) : noun;
}

/// The property that holds the id. Given a noun, maybe inside an envelope such as {"data": {...}}.
std::vector<std::string> findId(const ApiNode& schema, const std::vector<std::string>& names,
                                const std::optional<std::string>& noun = std::nullopt)
{
    const auto properties = ApiSchema(schema).properties();
    for (const std::string& name : names) {
        if (const auto found
            = std::ranges::find(properties, name, [](const auto& property) { return bareName(property.first); });
            found != properties.end()) {
            return {found->first};
        }
    }
    // The id of another thing in the reply, such as an owner, would lead to somebody else's item.
    static const std::set<std::string> envelopes
        = {"body", "content", "data", "item", "object", "payload", "record", "resource", "response", "result", "value"};
    for (const auto& [name, property] : properties) {
        const bool isEnvelope
            = noun && (properties.size() == 1 || bareName(name).ends_with(*noun) || envelopes.contains(bareName(name)));
        if (const auto inner = isEnvelope ? findId(property, names) : std::vector<std::string>(); !inner.empty()) {
            return {name, inner[0]};
        }
    }
    return {};
}

/// A link from a POST to an operation on the item says both who creates it and where its id is.
void followLinks(const Api& api, const ApiOperation& user, const std::string& parameter, ApiResource& resource)
{
    constexpr std::string_view body = "$response.body#/";
    for (const ApiOperation& operation : api.operations) {
        for (const auto& [status, response] :
             operation.method == "post" ? operation.node["responses"].members() : ApiNode().members()) {
            for (const auto& [name, link] : response["links"].members()) {
                const std::string source = link["parameters"][parameter].text();
                const ApiOperation* target = nullptr;
                for (const char* method : {"get", "put", "patch", "delete"}) {
                    const ApiOperation* candidate = api.find(method, resource.shape);
                    target = candidate != nullptr && candidate->name == link["operationId"].text() ? candidate : target;
                }
                if ((target != nullptr || user.name == link["operationId"].text()) && source.starts_with(body)
                    && resource.idKeys.empty()) {
                    resource.creator = &operation;
                    resource.idKeys = pointerNames(source);
                }
            }
        }
    }
}

/// A PUT that may answer 404, other than for a parent, only updates. Without a GET, nothing shows that an id is free.
bool createsSafely(const Api& api, const ApiOperation& put)
{
    return (put.documents("201") || !put.documents("404") || std::ranges::count(put.path, '{') > 1)
        && api.findReading(shapeOf(put.path)) != nullptr;
}

std::string findBodyKey(const ApiResource& resource, std::vector<std::string> names)
{
    names.push_back(bareName(resource.idKeys.back()));
    const auto isId = [&](const std::string& name) { return std::ranges::count(names, bareName(name)) > 0; };
    for (const ApiOperation::Parameter& parameter : resource.creator->parameters) {
        if (parameter.place == "formdata" && isId(parameter.name)) {
            return parameter.name;
        }
    }
    const ApiSchema body(resource.creator->bodySchema);
    for (const auto& [name, property] : body.properties()) {
        const bool isLeftOut
            = name == resource.idKeys.back() && bareName(name).ends_with("id") && !body.required().contains(name);
        if (isId(name) && !isLeftOut && !ApiSchema(property)["readOnly"].isTrue()
            && resource.creator->bodyOption() != "body") {
            return name;
        }
    }
    return "";
}

std::optional<ApiResource> findResource(const Api& api, const ApiOperation& user, const std::string& path)
{
    const std::size_t slash = path.rfind("/{");
    const std::string parameter = path.substr(slash + 2, path.size() - slash - 3);
    const std::string collection = shapeOf(path.substr(0, slash));
    const std::string word = collection.substr(collection.rfind('/') + 1);
    ApiResource resource{.list = snakeName(word), .shape = shapeOf(path), .noun = singular(bareName(word))};
    for (const std::string& place : {collection, collection + "s", singular(collection)}) {
        resource.creator = resource.creator != nullptr ? resource.creator : api.find("post", place);
    }
    if (resource.creator == nullptr || resource.creator->node["responses"]["200"]["links"]
        || resource.creator->node["responses"]["201"]["links"]) {
        followLinks(api, user, parameter, resource);
    }
    if (resource.creator == nullptr) {
        resource.creator = api.find("put", resource.shape);
        return resource.creator != nullptr && createsSafely(api, *resource.creator) ? std::optional(resource)
                                                                                    : std::nullopt;
    }
    const std::string bare = bareName(parameter);
    const std::string suffix = bare.starts_with(resource.noun) ? bare.substr(resource.noun.size()) : bare;
    if (resource.idKeys.empty()) {
        resource.idKeys = findId(resource.creator->replySchema, {bare, suffix}, resource.noun);
    }
    if (resource.idKeys.empty() && !bare.ends_with("id")) {
        resource.idKeys = findId(resource.creator->bodySchema, {bare, suffix});
        resource.isIdInRequest = !resource.idKeys.empty();
    }
    if (resource.idKeys.empty()) {
        resource.idKeys
            = findId(resource.creator->replySchema, {"id", resource.noun + "id", "uuid", "key"}, resource.noun);
    }
    if ((resource.isIdGuessed = resource.idKeys.empty())) {
        resource.idKeys = {"id"};
    }
    resource.bodyKey = findBodyKey(resource, {bare, suffix});
    if (resource.isIdInRequest && resource.bodyKey.empty()) {
        resource.isIdInRequest = false;
        resource.isIdGuessed = true;
    }
    return resource;
}

void findResources(Api& api)
{
    std::set<std::string> taken
        = {"r",      "item",    "other",     "body",        "path",      "id",       "key",    "made",
           "unique", "letters", "most",      "sut",         "mode",      "any",      "math",   "lists",
           "list",   "map",     "strings",   "cel",         "null_type", "again",    "before", "listing",
           "vacant", "segment", "entry_for", "guess_entry", "is_listed", "prefixed", "named",  "part",
           "reply",  "row",     "rows",      "start",       "secret"};
    std::set<std::string> seen;
    for (const ApiOperation& operation : api.operations) {
        for (std::size_t end = 0; (end = operation.path.find('}', end)) != std::string::npos;) {
            const std::string path = operation.path.substr(0, ++end);
            const bool isWholeSegment = path.rfind("/{") == path.rfind('/') && path.rfind('/') != std::string::npos
                && (end == operation.path.size() || operation.path[end] == '/');
            if (std::optional<ApiResource> resource = isWholeSegment && seen.insert(shapeOf(path)).second
                    ? findResource(api, operation, path)
                    : std::nullopt) {
                const Result<Expr> name = parseExpression(resource->list);
                const bool isUsable = name && name->type == Expr::Type::Name && findBuiltin(resource->list) == nullptr;
                resource->list = uniqueName(isUsable ? resource->list : "items_" + resource->list, taken);
                resource->deletedList = uniqueName("deleted_" + resource->list, taken);
                api.resources.push_back(std::move(*resource));
            }
        }
    }
}

} // namespace

const ApiResource* Api::resourceAt(std::string_view shape) const
{
    const auto found = std::ranges::find(resources, shape, &ApiResource::shape);
    return found != resources.end() ? &*found : nullptr;
}

const ApiOperation* Api::find(std::string_view method, std::string_view shape) const
{
    const auto found = operationPlaces.find(std::string(method).append(shape));
    return found != operationPlaces.end() ? &operations[found->second] : nullptr;
}

const ApiOperation* Api::findReading(std::string_view shape) const
{
    const ApiOperation* get = find("get", shape);
    return get != nullptr && !get->streams ? get : find("head", shape);
}

const ApiOperation* Api::findListing(const ApiResource& resource) const
{
    const ApiOperation* get = find("get", shapeOf(resource.creator->path));
    return get != nullptr && !get->streams ? get : nullptr;
}

std::string ApiOperation::bodyOption() const
{
    if (isJsonType(bodyType)) {
        return "json";
    }
    if (bodyType.starts_with("multipart")) {
        return "multipart";
    }
    return bodyType.ends_with("urlencoded") ? "form" : "body";
}

Api readApi(const ApiNode& root)
{
    Api api;
    std::set<std::string> names;
    for (const auto& [path, item] : root["paths"].members()) {
        for (const char* method : {"get", "post", "put", "patch", "delete", "head", "options"}) {
            if (!item[method] || !path.starts_with('/')) {
                continue;
            }
            ApiOperation operation{.method = method, .path = path, .node = item[method]};
            const std::string id = operation.node["operationId"].text();
            operation.name = uniqueName(id.empty() ? snakeName(method + path) : id, names);
            for (const ApiNode& holder : {item, operation.node}) {
                for (const ApiNode& parameter : holder["parameters"].items()) {
                    addParameter(operation, parameter);
                }
            }
            readBodies(operation);
            api.operationPlaces.emplace(method + shapeOf(path), api.operations.size());
            api.operations.push_back(std::move(operation));
        }
    }
    findResources(api);
    return api;
}

std::string shapeOf(std::string_view path)
{
    std::string shape;
    bool inParameter = false;
    for (const char character : path) {
        inParameter = inParameter && character != '}';
        shape.append(inParameter ? 0 : 1, character);
        inParameter = inParameter || character == '{';
    }
    return shape.ends_with('/') ? shape.substr(0, shape.size() - 1) : shape;
}

std::string bareName(std::string_view name)
{
    std::string bare = snakeName(name);
    std::erase(bare, '_');
    return bare;
}

std::string snakeName(std::string_view words)
{
    std::string name;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const auto byte = static_cast<unsigned char>(words[index]);
        const bool isKept = byte < 128 && std::isalnum(byte) != 0;
        const bool startsWord
            = std::isupper(byte) != 0 && index > 0 && std::islower(static_cast<unsigned char>(words[index - 1])) != 0;
        name += (!isKept || startsWord) && !name.empty() && !name.ends_with('_') ? "_" : "";
        name.append(isKept ? 1 : 0, static_cast<char>(std::tolower(byte)));
    }
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

} // namespace covey
