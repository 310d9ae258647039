#include "core/engine/data/schema/schema_index.h"

#include "core/base/foreign_json.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"
#include "core/engine/data/schema/json_pointer.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

bool hasScheme(std::string_view uri)
{
    const std::size_t colon = uri.find(':');
    return colon != std::string::npos && colon < uri.find('/');
}

std::string resolveUri(const std::string& base, const std::string& reference)
{
    if (reference.empty() || hasScheme(reference)) {
        return reference.empty() ? base : reference;
    }
    const std::size_t host = base.find("://");
    const std::size_t path = host == std::string::npos ? 0 : std::min(base.find('/', host + 3), base.size());
    const std::filesystem::path folder = path == base.size() && path > 0 ? "/" : base.substr(path);
    return base.substr(0, path) + (folder.parent_path() / reference).lexically_normal().string();
}

} // namespace

void SchemaIndex::refuse(std::size_t document, Message why, Span where) const
{
    throw m_schema.problemAt({.document = document, .span = where}, std::move(why));
}

const Json& SchemaIndex::add(Schema::Document document)
{
    const std::size_t number = m_schema.documents.size();
    const auto& [file, text] = m_schema.documents.emplace_back(std::move(document));
    Result<Json> parsed = parseForeignJson(text);
    if (!parsed) {
        refuse(number, parsed.error().message, parsed.error().span);
    }
    const Json& root = m_roots.emplace_back(std::move(*parsed));
    if (!root.isObject() && root.kind != Json::Kind::Bool) {
        refuse(number, message("a schema is an object, true or false"), root.span);
    }
    const std::string name = std::filesystem::path(file).lexically_normal();
    m_named.emplace(name, &root);
    const SchemaDraft inherited = number == 0 ? SchemaDraft::Unstated : originOf(m_roots.front()).draft;
    scan(root, {number, inherited, name, (number == 0 ? "" : std::filesystem::path(file).filename().string()) + "#"},
         true, false);
    return root;
}

void SchemaIndex::scan(const Json& json, Origin origin, bool isSchema, bool isData)
{
    if (json.isObject() && isSchema && !isData) {
        enter(json, origin);
    }
    for (std::size_t index = 0; index < json.children.size(); ++index) {
        const Json& child = json.children[index];
        if (child.isObject() || child.isArray() || child.kind == Json::Kind::Bool) {
            Origin inner = origin;
            inner.place += pointerStep(json.isArray() ? std::to_string(index) : child.key);
            const bool holdsSchemas = isSchema
                && isOneOf(child.key,
                           {"properties", "patternProperties", "definitions", "$defs", "dependencies",
                            "dependentSchemas"});
            scan(child, std::move(inner), !holdsSchemas,
                 isData || (isSchema && isOneOf(child.key, {"enum", "const", "default", "examples"})));
        }
    }
    m_origins.emplace(&json, std::move(origin));
}

void SchemaIndex::enter(const Json& object, Origin& origin)
{
    if (const Json* dialect = object.find("$schema"); dialect != nullptr && dialect->isString()) {
        const auto names = [&](std::string_view word) { return dialect->string.find(word) != std::string::npos; };
        if (names("draft-03") || names("draft-02") || names("draft-01")) {
            refuse(origin.document, message("Covey reads drafts 4 to 2020-12, not '%1'", dialect->string),
                   dialect->span);
        }
        constexpr std::array drafts{"draft-04", "draft-06", "draft-07", "2019-09", "2020-12"};
        origin.draft = static_cast<SchemaDraft>(std::ranges::find_if(drafts, names) - drafts.begin());
    }
    const Json* id = object.find(origin.draft == SchemaDraft::Four ? "id" : "$id");
    const bool isRoot = &object == &m_roots.back();
    if (id == nullptr && (isRoot || origin.draft == SchemaDraft::Unstated)) {
        id = object.find(origin.draft == SchemaDraft::Four ? "$id" : "id");
    }
    if (id != nullptr && id->isString()) {
        const std::size_t hash = std::min(id->string.find('#'), id->string.size());
        origin.base = resolveUri(origin.base, id->string.substr(0, hash));
        m_named.emplace(origin.base + (hash + 1 < id->string.size() ? id->string.substr(hash) : ""), &object);
    }
    for (const std::string_view keyword : {"$anchor", "$dynamicAnchor"}) {
        if (const Json* anchor = object.find(keyword)) {
            m_named.emplace(origin.base + "#" + anchor->string, &object);
        }
    }
    for (const std::string_view keyword : {"$dynamicAnchor", "$recursiveAnchor"}) {
        if (const Json* anchor = object.find(keyword); anchor != nullptr && (anchor->isString() || anchor->boolean)) {
            m_dynamicAnchors.emplace(anchor->string, &object);
        }
    }
}

const Json* SchemaIndex::findWithin(const Json& resource, const std::string& fragment) const
{
    if (!fragment.empty() && fragment[0] != '/') {
        const auto anchored = m_named.find(originOf(resource).base + "#" + fragment);
        return anchored != m_named.end() ? anchored->second : nullptr;
    }
    const Json* found = &resource;
    for (const std::string& name : pointerNames(fragment)) {
        if (found != nullptr && found->isArray()) {
            const std::size_t index = parseNumber<std::size_t>(name).value_or(SIZE_MAX);
            found = index < found->children.size() ? &found->children[index] : nullptr;
        } else if (found != nullptr) {
            found = found->find(name);
        }
    }
    return found;
}

const Json& SchemaIndex::resolve(const std::string& reference, const Origin& from, Span where)
{
    const std::size_t hash = std::min(reference.find('#'), reference.size());
    const std::string address = reference.substr(0, hash);
    const std::string fragment = percentDecoded(reference.substr(std::min(hash + 1, reference.size())));
    const std::string uri = resolveUri(from.base, address);
    if (const auto whole = m_named.find(uri + "#" + fragment); whole != m_named.end() && !fragment.starts_with('/')) {
        return *whole->second;
    }
    auto resource = m_named.find(uri);
    if (resource == m_named.end() && (hasScheme(address) || address.starts_with("//"))) {
        refuse(from.document,
               message("'%1' is a remote reference, and Covey fetches nothing; save it beside the schema, and refer to "
                       "that file",
                       reference),
               where);
    }
    if (resource == m_named.end()) {
        const std::filesystem::path own = m_schema.documents[from.document].file;
        const std::string file
            = (address.empty() ? own : own.parent_path() / percentDecoded(address)).lexically_normal();
        if (!m_named.contains(file)) {
            Result<std::string> text = m_load ? m_load(file) : fail(Message());
            if (!text) {
                refuse(from.document,
                       message("'%1' names no file beside the schema, and Covey fetches nothing", reference), where);
            }
            add({file, std::move(*text)});
        }
        resource = m_named.find(file);
    }
    const Json* found = findWithin(*resource->second, fragment);
    if (found == nullptr && address.empty()) {
        // Tools give ids to inner parts, and still mean the whole file by "#".
        found = findWithin(*std::next(m_roots.begin(), static_cast<std::ptrdiff_t>(from.document)), fragment);
    }
    if (found == nullptr) {
        refuse(from.document, message("the reference '%1' leads nowhere", reference), where);
    }
    if (!found->isObject() && found->kind != Json::Kind::Bool) {
        refuse(from.document, message("the reference '%1' leads to no schema", reference), where);
    }
    return *found;
}

const Json& SchemaIndex::resolveDynamic(const Json& keyword, const Origin& from)
{
    const Json& target = resolve(keyword.string, from, keyword.span);
    const auto [first, last] = m_dynamicAnchors.equal_range(keyword.string.substr(keyword.string.find('#') + 1));
    if (std::none_of(first, last, [&](const auto& anchor) { return anchor.second == &target; })) {
        return target;
    }
    const std::string& outermost = originOf(m_roots.front()).base;
    const auto found
        = std::find_if(first, last, [&](const auto& anchor) { return originOf(*anchor.second).base == outermost; });
    if (found == last && std::next(first) != last) {
        refuse(from.document,
               message("Covey does not honour '%1' where its target depends on the path to it", keyword.key),
               keyword.keySpan);
    }
    return found != last ? *found->second : target;
}

} // namespace covey
