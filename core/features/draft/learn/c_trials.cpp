#include "core/features/draft/learn/c_trials.h"

#include "core/features/draft/c_calls/c_parts.h"
#include "core/features/draft/discovery/discovery.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <array>
#include <numeric>

namespace covey {
namespace {

constexpr double secondsForCTrials = 40;
constexpr double secondsForCBatch = 8;
constexpr std::uint32_t stepsInCTrial = 30;
/// A batch is one agent.
constexpr std::size_t trialsInCBatch = 200;
constexpr const char* assertionError = "std::logic_error: ";
constexpr const char* returnedMark = "probed_call";

CCommand commandOfTrial(const CTrial& trial, const CPartWriter& writer)
{
    const HeldTypes& types = writer.types();
    CCall call = trial.call;
    // Its result is looked at, and neither kept nor freed.
    call.givesAway = false;
    CCommand command = commandFor(call, types, false);
    command.act = trial.before + command.act + trial.after;
    command.act.push_back(fmt::format("{} = {}", returnedMark, call.guard.empty() ? "true" : cGuardLocal));
    command.adapt.clear();
    for (const CObject& object : call.objects) {
        if (const HeldType& held = *types.find(object.type); held.source == HeldType::Source::Owned) {
            command.adapt.push_back(fmt::format("{0} = {0}.without({1})", held.owned(), object.local));
        }
    }
    // A probe runs no teardown of its own.
    const Value teardown = trial.endsObjects ? fieldOf(writer.partOf(trial.call), "teardown") : Value();
    if (!teardown.isNull()) {
        for (const Value& line : teardown.asList()) {
            command.adapt.emplace_back(line.asText());
        }
    }
    command.adapt.emplace_back("require(false)");
    return command;
}

/// Makers, calls that join objects, and the rest get a like share each, however many there are of them.
std::vector<CommandId> mixOf(const std::vector<const CCall*>& preparations, const CCall& tried, CommandId command,
                             const HeldTypes& types)
{
    const std::vector<const HeldType*> family = types.familyOf(tried);
    std::array<std::vector<CommandId>, 3> kinds;
    for (CommandId index = 0; index < preparations.size() && !tried.objects.empty(); ++index) {
        const CCall& call = *preparations[index];
        if (std::ranges::count(family, types.find(call.objects.empty() ? call.gives : call.objects[0].type)) > 0) {
            const bool joins = call.objects.size() > 1 || !call.gives.empty();
            kinds[call.objects.empty() ? 0 : 1 + static_cast<int>(joins)].push_back(index);
        }
    }
    const std::size_t share = 2 * std::max({kinds[0].size(), kinds[1].size(), kinds[2].size(), std::size_t{2}});
    std::vector<CommandId> mix(share / 4, command);
    for (const std::vector<CommandId>& kind : kinds) {
        for (std::size_t turn = 0; turn < share && !kind.empty(); ++turn) {
            mix.push_back(kind[turn % kind.size()]);
        }
    }
    return mix;
}

} // namespace

void CTrials::setPreparations(const std::set<std::string>& names)
{
    m_preparations = names;
    std::erase_if(m_preparations, [this](const std::string& name) { return m_deadly.contains(name); });
}

bool CTrials::isOutOfTime() const
{
    return m_spent.seconds() > secondsForCTrials || m_prober.problem();
}

std::vector<CTrialResult> CTrials::run(const std::vector<CTrial>& trials)
{
    std::vector<CTrialResult> results(trials.size());
    std::vector<std::size_t> waiting(trials.size());
    std::iota(waiting.begin(), waiting.end(), 0);
    while (!waiting.empty() && !isOutOfTime()) {
        const auto end = waiting.begin() + static_cast<std::ptrdiff_t>(std::min(waiting.size(), trialsInCBatch));
        const std::vector<std::size_t> again = runBatch(trials, {waiting.begin(), end}, results);
        waiting.erase(waiting.begin(), end);
        waiting.insert(waiting.end(), again.begin(), again.end());
    }
    return results;
}

std::vector<std::size_t> CTrials::runBatch(const std::vector<CTrial>& trials, const std::vector<std::size_t>& batch,
                                           std::vector<CTrialResult>& results)
{
    const CPartWriter writer(m_library);
    Value agent = Value::map();
    const auto addFrameOf = [&](const CCall& call) {
        Value part = writer.partOf(call);
        part.editMap().erase(Value::string("commands"));
        mergeInto(agent, part);
    };
    Value commands = Value::list();
    std::vector<const CCall*> preparations;
    for (const CCall& call : m_library.calls) {
        if (m_preparations.contains(call.name) && writer.whyUncallable(call).empty()) {
            preparations.push_back(&call);
            CCall preparation = call;
            // The watch would not see the agent free memory.
            preparation.givesAway &= !call.gives.empty();
            commands.editList().append(commandFor(preparation, writer.types()).json(call.name));
            addFrameOf(call);
        }
    }
    std::vector<protocol::ProbePlan> plans;
    plans.reserve(batch.size());
    for (const std::size_t index : batch) {
        const CTrial& trial = trials[index];
        const CommandId command = commands.asList().size();
        commands.editList().append(commandOfTrial(trial, writer).json(std::to_string(index)));
        plans.push_back({mixOf(preparations, trial.call, command, writer.types()), trial.episodes, stepsInCTrial});
        addFrameOf(trial.call);
    }
    setJsonField(agent, "commands", commands);
    if (const Value& definitions = fieldOf(agent, "definitions"); !definitions.isNull()) {
        for (const auto& [head, body] : definitions.asMap()) {
            m_prober.define(std::string(head.asText()), std::string(body.asText()));
        }
    }
    std::vector<std::size_t> again;
    for (ProbedEpisode& episode : m_prober.explore(agent, std::move(plans), false, secondsForCBatch)) {
        CTrialResult& result = results[batch[episode.plan]];
        protocol::ProbedStep last = episode.steps.empty() ? protocol::ProbedStep() : std::move(episode.steps.back());
        const bool hasDied = last.command && (episode.hasDied || last.error.starts_with(assertionError));
        if (hasDied && *last.command < preparations.size()) {
            m_deadly.insert(preparations[*last.command]->name);
            m_preparations.erase(preparations[*last.command]->name);
            if (again.empty() || again.back() != batch[episode.plan]) {
                again.push_back(batch[episode.plan]);
            }
        } else if (hasDied) {
            ++result.deaths;
            const std::string own = fmt::format("{}{} asserts ", assertionError, trials[batch[episode.plan]].call.name);
            result.assertion = last.error.starts_with(own) ? last.error.substr(own.size()) : result.assertion;
        } else if (fieldOf(last.values, returnedMark) == Value::boolean(true)) {
            result.samples.push_back(std::move(last.values));
        }
    }
    return again;
}

} // namespace covey
