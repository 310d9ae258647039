#include "core/features/draft/discovery/api_description.h"

#include "core/features/author/json_path.h"

#include <algorithm>
#include <array>

namespace covey {
namespace {

bool flagIn(const Json& object, const char* key, bool otherwise = false)
{
    const Json* flag = object.find(key);
    return flag != nullptr ? flag->boolean : otherwise;
}

template <typename Read> auto readEach(const Json* list, const Read& read)
{
    std::vector<decltype(read(*list))> items;
    std::ranges::transform(itemsOf(list), std::back_inserter(items), read);
    return items;
}

ApiParameter readApiParameter(const Json& json)
{
    static constexpr std::array<std::string_view, 14> types{"any",  "int",    "float",   "text", "bytes",
                                                            "bool", "list",   "pairs",   "map",  "function",
                                                            "self", "object", "options", "other"};
    const auto* type = std::ranges::find(types, stringOf(json.find("type")));
    return {.name = stringOf(json.find("name")),
            .type = static_cast<ApiParameter::Type>(type != types.end() ? type - types.begin() : 0),
            .isDeclared = flagIn(json, "declared"),
            .draw = stringOf(json.find("draw")),
            .examples = stringsOf(json.find("examples")),
            .isOptional = flagIn(json, "optional"),
            .isVariadic = flagIn(json, "variadic"),
            .isPositional = flagIn(json, "positional", true),
            .isKeyword = flagIn(json, "keyword"),
            .className = stringOf(json.find("class_name")),
            .fields = readEach(json.find("fields"), readApiParameter),
            .place = stringOf(json.find("place"))};
}

ApiClass readApiClass(const Json& json)
{
    return {stringOf(json.find("name")),
            readEach(json.find("constructors"), readApiCallable),
            readEach(json.find("readers"), readApiCallable),
            flagIn(json, "unsteady"),
            flagIn(json, "unordered"),
            stringOf(json.find("iterator_promise"))};
}

} // namespace

ApiCallable readApiCallable(const Json& json)
{
    return {.call = stringOf(json.find("call")),
            .owner = stringOf(json.find("owner")),
            .word = stringOf(json.find("word")),
            .parameters = readEach(json.find("parameters"), readApiParameter),
            .raises = stringsOf(json.find("raises")),
            .returns = stringOf(json.find("returns")),
            .isField = flagIn(json, "field"),
            .needsEntry = flagIn(json, "needs_entry"),
            .contract = stringOf(json.find("contract")),
            .gives = stringOf(json.find("gives"))};
}

ApiDescription readApiDescription(const Json& answer)
{
    ApiDescription description{.classes = readEach(answer.find("classes"), readApiClass)};
    if (const Json* language = answer.find("language")) {
        const auto text = [&](const char* key) { return stringOf(language->find(key)); };
        description.language
            = {text("accidents"), text("lookups"), text("misfits"), text("absent"), text("declined"), text("unmet")};
        if (const Json* functions = language->find("functions")) {
            for (const Json& function : functions->children) {
                description.language.functions[function.key] = function.string;
            }
        }
    }
    return description;
}

} // namespace covey
