#include "core/features/draft/learn/calls.h"

#include "core/base/sort_unique.h"
#include "core/base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

using ParameterType = ApiParameter::Type;

/// Zero and less break a precondition far more often than they find a fault, unless the number is a place.
const Lines intDraws{"any.int(1, 20)"};
const Lines placeDraws{"any.int(0, 20)", "any.int(1, 20)"};
const Lines floatDraws{"any.double(0.5, 100.0)"};
const std::string wordDraw = "any.of(['a', 'b', 'c', 'A'])";
const std::string intsDraw = "any.list(0, 6, any.int(0, 20))";

Lines functionDraws(const ApiParameter& parameter, const ApiLanguage& language)
{
    const auto texts = [&](const Lines& names) {
        Lines all;
        std::ranges::transform(names, std::back_inserter(all),
                               [&](const std::string& name) { return functionText(language, name); });
        return all;
    };
    if (isNamed(parameter.name, ".*(compar|cmp|sort).*")) {
        return texts({"compare", "less", "identity"});
    }
    if (isNamed(parameter.name, "less.*|lt|.*before")) {
        return texts({"less"});
    }
    if (isNamed(parameter.name, ".*(key|hash|priority|score|selector|iteratee|mapper|getter|value|index|id).*")) {
        return texts({"identity"});
    }
    // A function that gives nothing is no source of values.
    if (isNamed(parameter.name, ".*(factory|default|make|create|load|missing|provider|supplier).*")) {
        return texts({"zero"});
    }
    if (isNamed(parameter.name, ".*(pred|filter|test|cond).*")) {
        return texts({"even"});
    }
    return (parameter.isDeclared && !parameter.draw.empty() ? Lines{parameter.draw} : Lines())
        + texts({"zero", "identity"});
}

Lines drawsOfType(const ApiParameter& parameter, const ApiLanguage& language)
{
    Lines own = parameter.draw.empty() ? Lines() : Lines{parameter.draw};
    // So long that nothing expires during a run.
    if (isNamed(parameter.name, ".*(ttl|maxage|expir|lifetime|timetolive).*")
        && parameter.type <= ParameterType::Float) {
        return {"1000000"};
    }
    switch (parameter.type) {
    case ParameterType::Any:
        return isNamed(parameter.name, ".*(key|name|event|topic|type|label|tag)") ? Lines{wordDraw} + intDraws
                                                                                  : intDraws;
    case ParameterType::Int:
        return isNamed(parameter.name, "i|j|.*(index|idx|pos|position|offset|start|begin|from|lo)") ? placeDraws
                                                                                                    : intDraws;
    case ParameterType::Float:
        return isNamed(parameter.name, "p|q|.*(errorrate|ratio|prob|probability|fraction|alpha)")
            ? Lines{"any.double(0.01, 0.99)"} + floatDraws
            : floatDraws + Lines{"any.double(0.01, 0.99)"};
    case ParameterType::Text:
        return isNamed(parameter.name, ".*(key|name|event|topic|id)") ? Lines{wordDraw} + own : own + Lines{wordDraw};
    case ParameterType::Bool: return {"any.bool()"};
    case ParameterType::Function: return functionDraws(parameter, language);
    case ParameterType::Options: return {optionsText(parameter, {}, language)};
    default: return own;
    }
}

} // namespace

std::string functionText(const ApiLanguage& language, const std::string& name)
{
    const auto found = language.functions.find(name);
    return found != language.functions.end() ? found->second : "null";
}

Lines likelyDraws(const ApiParameter& parameter, const ApiLanguage& language)
{
    Lines draws = drawsOfType(parameter, language);
    if (!parameter.examples.empty() && parameter.type != ParameterType::Other) {
        const std::string example = fmt::format("any.of([{}])", join(parameter.examples, ", "));
        if (!draws.empty()) {
            draws.insert(draws.begin(), fmt::format("any.bool() ? {} : {}", example, draws[0]));
        }
        draws.insert(draws.begin() + (draws.empty() ? 0 : 1), example);
    }
    if (!parameter.isDeclared && parameter.type != ParameterType::Self) {
        draws = draws
            + Lines{intDraws[0],      wordDraw, intsDraw, functionText(language, "identity"), "{'a': any.int(0, 20)}",
                    "any.bytes(0, 8)"};
    }
    Lines distinct;
    for (const std::string& draw : draws) {
        if (std::ranges::count(distinct, draw) == 0) {
            distinct.push_back(draw);
        }
    }
    return distinct;
}

std::string optionsText(const ApiParameter& options, const std::map<std::string, std::string>& given,
                        const ApiLanguage& language)
{
    Lines entries;
    for (const ApiParameter& field : options.fields) {
        if (const auto value = given.find(field.name); value != given.end()) {
            entries.push_back(fmt::format("{}: {}", textLiteral(field.name), value->second));
        } else if (const Lines draws = likelyDraws(field, language); !field.isOptional && !draws.empty()) {
            entries.push_back(fmt::format("{}: {}", textLiteral(field.name), draws[0]));
        }
    }
    return "{" + join(entries, ", ") + "}";
}

std::string callText(const ApiCallable& callable, const Lines& arguments, const ApiLanguage& language)
{
    Lines listed;
    Lines keywords;
    std::size_t skipped = 0;
    for (std::size_t index = 0; index < arguments.size() && !callable.parameters.empty(); ++index) {
        const ApiParameter& parameter = callable.parameters[std::min(index, callable.parameters.size() - 1)];
        const std::string& argument = arguments[index];
        if (argument.empty()) {
            ++skipped;
        } else if (parameter.type == ParameterType::Options && parameter.isVariadic) {
            if (argument.size() > 2) {
                keywords.push_back(argument.substr(1, argument.size() - 2));
            }
        } else if (!parameter.isPositional || (skipped > 0 && parameter.isKeyword)) {
            keywords.push_back(fmt::format("{}: {}", textLiteral(parameter.name), argument));
        } else {
            listed.insert(listed.end(), std::exchange(skipped, 0), language.absent.empty() ? "null" : language.absent);
            listed.push_back(argument);
        }
    }
    std::map<std::string, std::string> parts;
    for (std::size_t index = 0; index < std::max<std::size_t>(listed.size(), 3); ++index) {
        parts[std::to_string(index + 1)] = index < listed.size() ? listed[index] : "null";
    }
    if (!keywords.empty()) {
        listed.push_back("kwargs({" + join(keywords, ", ") + "})");
    }
    parts["args"] = join(listed, ", ");
    return spliced(listed.empty() ? replaceAll(callable.call, ", $args", "") : callable.call, parts);
}

std::string on(std::string_view call, const std::string& receiver)
{
    return spliced(call, {{"self", receiver}});
}

std::size_t requiredCount(const ApiCallable& callable)
{
    const auto last = std::find_if(callable.parameters.rbegin(), callable.parameters.rend(),
                                   [](const ApiParameter& one) { return !one.isOptional && !one.isVariadic; });
    return callable.parameters.rend() - last;
}

Thrown classifyThrown(std::string_view error, const ApiLanguage& language)
{
    if (isFoundIn(error, language.accidents)) {
        return Thrown::Accident;
    }
    if (isFoundIn(error, language.misfits)) {
        return Thrown::Misfit;
    }
    return isFoundIn(error, language.lookups) ? Thrown::Lookup : Thrown::Refusal;
}

} // namespace covey
