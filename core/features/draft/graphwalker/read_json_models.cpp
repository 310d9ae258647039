#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/features/draft/graphwalker/model.h"

#include <algorithm>

namespace covey::graphwalker {
namespace {

/// Comments become spaces, so that all else keeps its place.
std::string withoutComments(std::string_view source)
{
    std::string text(source);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (const auto opening = source.substr(at, 2); opening == "/*" || opening == "//") {
            const std::string_view closing = opening == "/*" ? "*/" : "\n";
            const std::size_t end = std::min(text.find(closing, at + 2), text.size() - closing.size()) + closing.size();
            std::fill(text.begin() + at, text.begin() + end, ' ');
            at = end - 1;
        }
    }
    return text;
}

std::string textOf(const Json& object, std::string_view key)
{
    const Json* value = object.find(key);
    return value != nullptr && value->kind == Json::Kind::Int ? std::to_string(value->integer)
                                                              : std::string(trimmed(stringOf(value)));
}

double numberOf(const Json* value)
{
    if (value == nullptr) {
        return 0;
    }
    return value->isString() ? std::strtod(value->string.c_str(), nullptr) : value->number;
}

/// GraphWalker Studio writes an empty list as one empty string.
std::vector<std::string> filledStrings(const Json* list)
{
    std::vector<std::string> strings;
    for (const std::string& string : stringsOf(list)) {
        if (std::string filled(trimmed(string)); !filled.empty()) {
            strings.push_back(std::move(filled));
        }
    }
    return strings;
}

const Json* propertyOf(const Json& element, std::string_view key)
{
    return (JsonPath("properties") / key).in(element);
}

Element readElement(const Json& json)
{
    const Json* blocked = propertyOf(json, "blocked");
    return {.id = textOf(json, "id"),
            .name = textOf(json, "name"),
            .description = std::string(trimmed(stringOf(propertyOf(json, "description")))),
            .actions = filledStrings(json.find("actions")),
            .requirements = filledStrings(json.find("requirements")),
            .blocked = blocked != nullptr && (blocked->boolean || blocked->string == "true"),
            .place = json.span};
}

Model readModel(const Json& json)
{
    Model model{.name = textOf(json, "name"),
                .generator = textOf(json, "generator"),
                .startId = textOf(json, "startElementId"),
                .actions = filledStrings(json.find("actions")),
                .place = json.span};
    for (const Json& item : itemsOf(json.find("vertices"))) {
        Vertex& vertex = model.vertices.emplace_back(Vertex{readElement(item), textOf(item, "sharedState")});
        if (propertyOf(item, "x") != nullptr && propertyOf(item, "y") != nullptr) {
            vertex.position = {numberOf(propertyOf(item, "x")), numberOf(propertyOf(item, "y"))};
        }
    }
    for (const Json& item : itemsOf(json.find("edges"))) {
        model.edges.push_back({readElement(item), textOf(item, "sourceVertexId"), textOf(item, "targetVertexId"),
                               textOf(item, "guard"), numberOf(item.find("weight")),
                               numberOf(item.find("dependency"))});
    }
    return model;
}

} // namespace

Result<std::vector<Model>> readJsonModels(std::string_view text)
{
    const Result<Json> root = parseJson(withoutComments(text));
    if (!root) {
        return fail(root.error());
    }
    std::vector<Model> models;
    for (const Json& model : itemsOf(root->find("models"))) {
        models.push_back(readModel(model));
    }
    if (root->find("vertices") != nullptr) {
        models.push_back(readModel(*root));
    }
    if (models.empty()) {
        return fail(message("this is not a GraphWalker model: it has no 'models'"), root->span);
    }
    return models;
}

} // namespace covey::graphwalker
