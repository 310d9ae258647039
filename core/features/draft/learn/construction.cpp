#include "core/features/draft/learn/construction.h"

#include "core/base/text.h"
#include "core/features/draft/learn/calls.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace covey {
namespace {

/// Small ones wrap and evict at once, and the others lie on and beside powers of two.
constexpr std::array<std::int64_t, 9> triedCapacities{1, 2, 3, 4, 5, 8, 16, 33, largestCapacity};
constexpr std::size_t mostSettings = 6;
constexpr std::size_t mostConstructions = 6;

bool takesSize(const ApiParameter& parameter)
{
    return parameter.type <= ApiParameter::Type::Float
        && isNamed(parameter.name,
                   "(max|maximum|initial|node|maxnode|buffer|bucket|cache|window)?(size|len|length|items|entries|"
                   "elements|count|capacity)|max|cap|limit|order|degree|n");
}

Lines constructorDraws(const ApiParameter& parameter, const ApiLanguage& language)
{
    const bool isList = parameter.type == ApiParameter::Type::List || parameter.type == ApiParameter::Type::Pairs;
    return (isList ? Lines{"[]"} : Lines()) + likelyDraws(parameter, language);
}

/// The required arguments with their likeliest draws, and then with each other draw for one of them.
std::vector<Lines> argumentChoices(const ApiCallable& callable, const ApiLanguage& language)
{
    std::vector<Lines> draws;
    Lines likeliest(callable.parameters.size());
    for (std::size_t index = 0; index < requiredCount(callable); ++index) {
        draws.push_back(callable.parameters[index].isOptional ? Lines{""}
                                                              : constructorDraws(callable.parameters[index], language));
        if (draws.back().empty()) {
            return {};
        }
        likeliest[index] = draws.back()[0];
    }
    std::vector<Lines> choices{likeliest};
    for (std::size_t index = 0; index < callable.parameters.size(); ++index) {
        const ApiParameter& parameter = callable.parameters[index];
        // What looks optional may not be.
        for (const std::string& draw :
             likeliest[index].empty() ? constructorDraws(parameter, language) : draws[index]) {
            if (draw != likeliest[index]) {
                choices.emplace_back(likeliest)[index] = draw;
            }
        }
        for (const ApiParameter& field : parameter.fields) {
            if (const Lines ofField = likelyDraws(field, language); field.isOptional && !ofField.empty()) {
                choices.emplace_back(likeliest)[index] = optionsText(parameter, {{field.name, ofField[0]}}, language);
            }
        }
    }
    return choices;
}

/// With `capacity` in each place that may take a size.
std::vector<Construction> withCapacity(const Construction& plain, const ApiLanguage& language)
{
    std::vector<Construction> sized;
    const auto add = [&](std::size_t index, const std::string& name, const std::string& argument) {
        sized.emplace_back(plain).capacityName = name;
        sized.back().arguments[index] = argument;
    };
    for (std::size_t index = 0; index < plain.callable.parameters.size(); ++index) {
        const ApiParameter& parameter = plain.callable.parameters[index];
        if (takesSize(parameter) && !parameter.isVariadic) {
            add(index, parameter.name, "capacity");
        }
        for (const ApiParameter& field : parameter.fields) {
            if (takesSize(field)) {
                add(index, field.name, optionsText(parameter, {{field.name, "capacity"}}, language));
            }
        }
    }
    return sized;
}

ProbeScript scriptToMake(const Construction& construction, const ApiLanguage& language)
{
    ProbeScript script{{fmt::format("capacity = any.of([{}])", fmt::join(triedCapacities, ", "))}};
    Lines names = construction.arguments;
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names[index].find("any.") != std::string::npos && !construction.callable.parameters[index].isVariadic) {
            script.lines.push_back(fmt::format("a{} = {}", index, names[index]));
            names[index] = fmt::format("a{}", index);
        }
    }
    script.lines.push_back("r = attempt(" + callText(construction.callable, names, language) + ")");
    return script;
}

bool hasMade(const Sample& sample)
{
    return sample.isOk() && sample.result().is(Kind::Handle);
}

/// A constructor that throws would end the episode, so its draws give way to values that it has accepted.
bool keepAccepted(Construction& construction, const Samples& samples)
{
    const auto accepted = std::ranges::find_if(samples, hasMade);
    if (accepted == samples.end() || samples.hasDied) {
        return false;
    }
    Lines drawn;
    for (std::size_t index = 0; index < construction.arguments.size(); ++index) {
        std::string& argument = construction.arguments[index];
        const std::string name = fmt::format("a{}", index);
        if (accepted->values.asMap().find(name) != nullptr && hasNoHandle((*accepted)[name])
            && !mentions(argument, "capacity")) {
            argument = fmt::format("settings[{}]", drawn.size());
            drawn.push_back(name);
        }
    }
    Lines settings;
    for (const Sample& sample : samples) {
        const Value values = jsonList(drawn, [&](const std::string& name) { return sample[name]; });
        if (hasMade(sample) && hasNoHandle(values) && settings.size() < mostSettings
            && std::ranges::count(settings, toSource(values)) == 0) {
            settings.push_back(toSource(values));
        }
    }
    if (!drawn.empty()) {
        construction.setup = {fmt::format("settings = any.of([{}])", join(settings, ", "))};
    }
    return true;
}

/// Tries it as it will be written, with each capacity.
bool confirm(Prober& prober, Construction& construction, const ApiLanguage& language)
{
    const bool isSized = !construction.capacityName.empty();
    std::vector<ProbeScript> scripts;
    for (const std::int64_t capacity : std::span(triedCapacities).first(isSized ? triedCapacities.size() : 1)) {
        scripts.push_back(
            {construction.setup
             + Lines{fmt::format("capacity = {}", capacity), "r = attempt(" + construction.call(language) + ")"}});
    }
    const std::vector<Samples> samples = prober.sample(scripts, isSized ? 20 : 60);
    for (std::size_t index = 0; isSized && index < samples.size(); ++index) {
        if (samples[index].share(hasMade) == 1) {
            construction.capacities.push_back(triedCapacities[index]);
        }
    }
    return isSized ? !construction.capacities.empty() : samples[0].share(hasMade) == 1;
}

} // namespace

std::string Construction::call(const ApiLanguage& language) const
{
    return callText(callable, arguments, language);
}

Lines Construction::drawCapacity() const
{
    return capacities.empty() ? Lines() : Lines{fmt::format("capacity = any.of([{}])", fmt::join(capacities, ", "))};
}

std::vector<Construction> findConstructions(Prober& prober, const ProbeSubject& subject, std::string& why)
{
    const ApiLanguage& language = subject.api.language;
    std::vector<Construction> found;
    for (const ApiCallable& callable : subject.ownClass->constructors) {
        std::vector<Construction> candidates;
        for (Lines& arguments : argumentChoices(callable, language)) {
            candidates.push_back({callable, std::move(arguments)});
        }
        if (!candidates.empty()) {
            const std::vector<Construction> sized = withCapacity(candidates[0], language);
            candidates.insert(candidates.begin(), sized.begin(), sized.end());
        }
        std::vector<ProbeScript> scripts;
        std::ranges::transform(candidates, std::back_inserter(scripts),
                               [&](const Construction& one) { return scriptToMake(one, language); });
        const std::vector<Samples> samples = prober.sample(scripts, 16);
        const std::size_t required = requiredCount(callable);
        std::size_t plain = 0;
        for (std::size_t index = 0; index < candidates.size() && found.size() < mostConstructions; ++index) {
            Construction& candidate = candidates[index];
            // Optional arguments are for when nothing else works.
            const bool isSpare = plain > 0 && candidate.capacityName.empty()
                && std::any_of(candidate.arguments.begin() + required, candidate.arguments.end(),
                               [](const std::string& one) { return !one.empty(); });
            if (!isSpare && keepAccepted(candidate, samples[index]) && confirm(prober, candidate, language)) {
                plain += candidate.capacityName.empty() ? 1 : 0;
                found.push_back(std::move(candidate));
            } else if (why.empty() && !samples[index].empty()) {
                why = samples[index][0].thrown();
            }
        }
        if (found.size() >= mostConstructions - 1) {
            break;
        }
    }
    return found;
}

} // namespace covey
