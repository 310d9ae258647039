#include "core/features/draft/openapi/document.h"

#include "core/base/files.h"
#include "core/base/foreign_json.h"
#include "core/base/parse_number.h"
#include "core/base/text.h"
#include "core/engine/data/schema/json_pointer.h"
#include "core/features/draft/openapi/schema_keywords.h"
#include "core/features/import/text/text_chunks.h"
#include "core/model/value/value_text.h"

#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <filesystem>

namespace covey {
namespace {

constexpr std::size_t documentSizeLimit = std::size_t{64} << 20;
constexpr std::size_t yamlValueLimit = 4'000'000;

Value yamlScalar(const YAML::Node& node)
{
    const std::string& text = node.Scalar();
    if (node.Tag() == "?") {
        if (isOneOf(text, {"true", "True", "TRUE", "false", "False", "FALSE"})) {
            return Value::boolean(text.size() == 4);
        }
        if (const Result<Json> number = !text.empty() && text.find_first_not_of("0123456789+-.eE") == std::string::npos
                ? parseJson(text)
                : fail(Message())) {
            return fromJson(*number);
        }
    }
    return Value::string(toValidUtf8(text));
}

/// Counts the values, since aliases can make a small file stand for an enormous one.
Value fromYaml(const YAML::Node& node, int depth, std::size_t& count)
{
    if (depth > nestingLimit || ++count > yamlValueLimit) {
        throw YAML::Exception(
            node.Mark(),
            message("with its aliases written out, it has over %1 values or nesting over %2 levels deep",
                    yamlValueLimit, nestingLimit)
                .text());
    }
    if (!node.IsSequence() && !node.IsMap()) {
        return node.IsScalar() ? yamlScalar(node) : Value();
    }
    Value value = node.IsMap() ? Value::map() : Value::list();
    for (const auto& entry : node) {
        if (node.IsSequence()) {
            value.editList().append(fromYaml(entry, depth + 1, count));
            continue;
        }
        Value item = fromYaml(entry.second, depth + 1, count);
        if (entry.first.Scalar() != "<<") {
            value.editMap().set(Value::string(toValidUtf8(entry.first.Scalar())), std::move(item));
            continue;
        }
        for (const Value sources = item.is(Kind::List) ? item : Value::list({item});
             const Value& source : sources.asList()) {
            for (const Value merged = source.is(Kind::Map) ? source : Value::map();
                 const auto& [key, inherited] : merged.asMap()) {
                if (value.asMap().find(key) == nullptr) {
                    value.editMap().set(key, inherited);
                }
            }
        }
    }
    return value;
}

Message yamlMistake(const YAML::Exception& error, std::string_view text)
{
    if (dynamic_cast<const YAML::DeepRecursion*>(&error) != nullptr) {
        return message("the nesting is deeper than %1 levels; flatten it", nestingLimit);
    }
    const std::vector<std::string_view> lines = split(text, '\n');
    // The parser may stumble a line after the cause.
    for (int number = std::max(error.mark.line - 1, 0); number <= std::max(error.mark.line, 1); ++number) {
        const std::string_view line = number < std::ssize(lines) ? lines[number] : "";
        if (!trimmed(line).empty() && line.find('\t') < line.find_first_not_of(" \t")) {
            return message("YAML is indented with spaces, and here is a tab");
        }
        if (line.find(":\u00a0") != std::string_view::npos) {
            return message("a no-break space follows the colon; type a plain one");
        }
    }
    return message("this cannot be read as YAML: %1", error.msg);
}

/// Values do not remember their places, so the first such member is looked for again.
const Json* findMember(const Json& json, std::string_view key, const Value& value)
{
    for (const Json& child : json.children) {
        if (const Json* found = child.key == key && fromJson(child) == value ? &child : findMember(child, key, value)) {
            return found;
        }
    }
    return nullptr;
}

std::optional<YAML::Mark> findMember(const YAML::Node& node, std::string_view key, const Value& value)
{
    for (const auto& entry : node) {
        if (std::size_t count = 0;
            node.IsMap() && entry.first.Scalar() == key && fromYaml(entry.second, 0, count) == value) {
            return entry.second.Mark();
        }
        if (const auto found = findMember(node.IsMap() ? entry.second : YAML::Node(entry), key, value)) {
            return found;
        }
    }
    return std::nullopt;
}

Value parseDocument(const std::string& path, const std::string& text)
{
    const Result<Json> json = parseForeignJson(text);
    if (json) {
        return fromJson(*json);
    }
    try {
        std::size_t count = 0;
        return fromYaml(YAML::Load(text), 0, count);
    } catch (const YAML::Exception& error) {
        if (path.ends_with(".json")) {
            throw located(json.error(), path, text);
        }
        throw Problem{.message = yamlMistake(error, text),
                      .file = path,
                      .line = error.mark.line + 1,
                      .column = error.mark.column + 1};
    }
}

} // namespace

ApiNode ApiNode::child(const Value& value) const
{
    ApiNode node = *this;
    node.m_value = value;
    node.m_referredName.clear();
    for (int hops = 0; node.m_value.is(Kind::Map); ++hops) {
        const Value* reference = node.m_value.asMap().find("$ref");
        if (reference == nullptr || !reference->is(Kind::String)) {
            break;
        }
        const std::string target(reference->asText());
        if (hops > nestingLimit) {
            m_document->refuse(target, *node.m_file, message("the reference '%1' leads round in a circle", target));
        }
        // Keys beside a `$ref`, such as `readOnly`, go on top of what it names.
        const Value beside = node.m_value;
        node = m_document->resolve(target, *node.m_file);
        node.m_referredName = target.substr(target.rfind('/') + 1);
        for (const auto& [key, item] : beside.asMap()) {
            if (key.asText() != "$ref" && node.m_value.is(Kind::Map)) {
                node.m_value.editMap().set(key, item);
            }
        }
    }
    return node;
}

ApiNode ApiNode::operator[](std::string_view key) const
{
    const Value* found = m_value.is(Kind::Map) ? m_value.asMap().find(key) : nullptr;
    return found != nullptr ? child(*found) : ApiNode();
}

ApiNode ApiNode::keyword(std::string_view name) const
{
    ApiNode node = (*this)[name];
    const Result<Value> typed = keywordValue(name, node.m_value);
    if (!typed) {
        m_document->refuseMember(name, node.m_value, *m_file, typed.error().message);
    }
    node.m_value = *typed;
    return node;
}

bool ApiNode::isTrue() const
{
    return truthOf(m_value).value_or(false);
}

std::vector<ApiNode> ApiNode::items() const
{
    std::vector<ApiNode> nodes;
    for (std::size_t index = 0; m_value.is(Kind::List) && index < m_value.asList().size(); ++index) {
        nodes.push_back(child(m_value.asList()[index]));
    }
    return nodes;
}

std::vector<std::pair<std::string, ApiNode>> ApiNode::members() const
{
    std::vector<std::pair<std::string, ApiNode>> nodes;
    if (m_value.is(Kind::Map)) {
        for (const auto& [key, item] : m_value.asMap()) {
            nodes.emplace_back(key.asText(), child(item));
        }
    }
    return nodes;
}

std::string ApiNode::text() const
{
    if (m_value.isNumber()) {
        return toJson(m_value);
    }
    return m_value.is(Kind::String) ? std::string(m_value.asText()) : "";
}

ApiNode ApiDocument::open(const std::string& path)
{
    auto file = m_files.find(path);
    if (file == m_files.end()) {
        const Result<std::string> decoded = readFile(path, documentSizeLimit).and_then(decodeText);
        if (!decoded) {
            const Problem& why = decoded.error();
            throw Problem{
                .message = why.message, .span = why.span, .file = path, .line = why.line, .column = why.column};
        }
        // yaml-cpp does not take a lone CR for a line end.
        const std::string text = replaceAll(replaceAll(*decoded, "\r\n", "\n"), "\r", "\n");
        file = m_files.emplace(path, File{text, parseDocument(path, text)}).first;
    }
    ApiNode node;
    node.m_value = file->second.root;
    node.m_document = this;
    node.m_file = &file->first;
    return node;
}

ApiNode ApiDocument::resolve(const std::string& reference, const std::string& from)
{
    const std::string file = reference.substr(0, reference.find('#'));
    if (file.find("://") != std::string::npos) {
        refuse(reference, from,
               message("Covey fetches nothing; save '%1' beside the document, and refer to that file", file));
    }
    ApiNode node
        = open(file.empty() ? from : (std::filesystem::path(from).parent_path() / file).lexically_normal().string());
    // Documents also write the slashes within a name, such as a path's, as "%2F".
    const std::string pointer = replaceAll(replaceAll(reference.substr(file.size()), "%2F", "~1"), "%2f", "~1");
    for (const std::string& key : pointerNames(percentDecoded(pointer))) {
        const Value holder = node.m_value;
        const std::size_t index = parseNumber<std::size_t>(key).value_or(SIZE_MAX);
        const Value* found = holder.is(Kind::Map) ? holder.asMap().find(key) : nullptr;
        if (holder.is(Kind::List) && index < holder.asList().size()) {
            found = &holder.asList()[index];
        }
        if (found == nullptr) {
            refuse(reference, from, message("the reference '%1' leads nowhere: there is no '%2'", reference, key));
        }
        node.m_value = *found;
    }
    return node;
}

void ApiDocument::refuseMember(std::string_view key, const Value& value, const std::string& from, Message why) const
{
    const std::string& text = m_files.at(from).text;
    if (const Result<Json> json = parseForeignJson(text)) {
        if (const Json* member = findMember(*json, key, value)) {
            throw located({.message = std::move(why), .span = member->span}, from, text);
        }
    } else if (const auto mark = findMember(YAML::Load(text), key, value)) {
        throw Problem{.message = std::move(why), .file = from, .line = mark->line + 1, .column = mark->column + 1};
    }
    throw Problem{.message = std::move(why), .file = from};
}

void ApiDocument::refuse(const std::string& reference, const std::string& from, Message why) const
{
    const std::string& text = m_files.at(from).text;
    const std::size_t place = text.find(reference);
    throw located({.message = std::move(why), .span = {place != std::string::npos ? place : 0, reference.size()}}, from,
                  text);
}

} // namespace covey
