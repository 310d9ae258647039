#include "core/features/draft/openapi/operation_effects.h"

#include "core/base/text.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::string_view destroyingWords
    = " clean cleanup clear delete destroy drop erase flush kill logout prune purge reboot remove reset restart "
      "restore revoke rollback shutdown truncate wipe ";
constexpr std::string_view changingWords
    = " all archive batch bulk cancel change config configuration disable edit enable import merge migrate modify move "
      "options password preferences rename replace save set settings status stop sync update upsert ";
constexpr std::string_view addingWords
    = " add calculate check compute convert count create echo estimate evaluate filter find format generate get list "
      "login lookup new parse ping place preview query quote register render search signup submit token translate "
      "validate verify ";

std::vector<std::string> wordsIn(std::string_view text)
{
    const std::string name = snakeName(text);
    const std::vector<std::string_view> words = split(name, '_');
    return {words.begin(), words.end()};
}

std::vector<std::string> lastWordsOfPath(const ApiOperation& operation)
{
    const std::string shape = shapeOf(operation.path);
    return wordsIn(shape.substr(shape.rfind('/') + 1));
}

bool isInWordList(const std::string& word, std::string_view words)
{
    return words.find(" " + word + " ") != std::string_view::npos;
}

bool mentions(const ApiOperation& operation, std::string_view words)
{
    const auto isOne = [&](const std::string& word) { return isInWordList(word, words); };
    return std::ranges::any_of(wordsIn(operation.name), isOne)
        || std::ranges::any_of(lastWordsOfPath(operation), isOne);
}

} // namespace

bool soundsDestructive(const ApiOperation& operation)
{
    const std::vector<std::string> last = lastWordsOfPath(operation);
    const bool isVerb = last.size() == 1 || last[1] == "all";
    return isInWordList(wordsIn(operation.name)[0], destroyingWords)
        || (isVerb && isInWordList(last[0], destroyingWords));
}

bool onlyAdds(const ApiOperation& operation)
{
    if (operation.method != "post" || mentions(operation, destroyingWords)) {
        return false;
    }
    const bool isCollection = lastWordsOfPath(operation).back().ends_with('s');
    return operation.documents("201")
        || (!mentions(operation, changingWords) && (isCollection || mentions(operation, addingWords)));
}

bool isRiskyToCreate(const Api& api, const ApiResource* resource)
{
    if (resource == nullptr) {
        return false;
    }
    const std::string_view shape = resource->shape;
    const bool mayOverwrite = !resource->bodyKey.empty() && !resource->creator->documents("409")
        && api.findReading(shape) == nullptr && api.findListing(*resource) == nullptr;
    const std::size_t outer = shape.substr(0, shape.size() - 2).rfind("{}");
    const bool isNested = outer != std::string_view::npos;
    if (const ApiResource* parent = isNested ? api.resourceAt(shape.substr(0, outer + 2)) : nullptr) {
        return mayOverwrite || isRiskyToCreate(api, parent);
    }
    return mayOverwrite || soundsDestructive(*resource->creator) || (isNested && api.find("delete", shape) == nullptr);
}

} // namespace covey
