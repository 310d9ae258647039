#include "core/features/draft/learn/draft_model.h"

#include "core/base/text.h"
#include "core/engine/worker/protocol.h"
#include "core/model/value/json_values.h"

#include <fmt/format.h>

#include <algorithm>

namespace covey {
namespace {

std::string withThousands(std::size_t number)
{
    return number < 1000 ? std::to_string(number)
                         : fmt::format("{},{:03}", withThousands(number / 1000), number % 1000);
}

std::string commentOf(const DraftCheck& check)
{
    if (check.tried == 0) {
        return " // " + check.claim;
    }
    return fmt::format(" // {} (held in {} of {} probes)", check.claim, withThousands(check.held),
                       withThousands(check.tried));
}

std::string guardedBy(const std::string& guard, const std::string& statement)
{
    return guard.empty() ? statement : fmt::format("if {}: {}", guard, statement);
}

/// A check that speaks of `r.ok` is about refusals; any other is about calls that went through.
std::string testOf(const DraftCheck& check, bool attempts)
{
    const bool isAboutRefusals = (check.guard + check.test).find("r.ok") != std::string::npos;
    return guardedBy(allOf({attempts && !isAboutRefusals ? "r.ok" : "", check.guard}), check.test);
}

Lines actOf(const DraftCommand& command, bool attempts, const std::string& laterCode)
{
    const bool needsResult = mentions(laterCode, "got");
    const std::string result = attempts ? "r.value" : "r";
    Lines act;
    if (attempts) {
        act.push_back("r = attempt(" + command.call + ")");
    } else {
        act.push_back((command.view.empty() && !mentions(laterCode, "r") ? "got = " : "r = ") + command.call);
    }
    if (needsResult && !command.view.empty()) {
        act.push_back(guardedBy(attempts ? "r.ok" : "", "got = " + spliced(command.view, {{"r", result}})));
    } else if (needsResult && act[0].starts_with("r = ")) {
        act.push_back("got = " + result);
    }
    return act;
}

std::string markOf(const DraftCheck& check)
{
    return std::string(check.strength == Strength::Guess ? protocol::guessMark : "");
}

Value namedValuesJson(const std::vector<NamedValue>& values)
{
    Value map = Value::map();
    for (const auto& [name, value] : values) {
        setJsonField(map, name, value);
    }
    return map;
}

} // namespace

std::string assertionOf(const DraftCheck& check, const DraftCommand& command)
{
    return spliced(testOf(check, command.mayThrow()), {{"r", command.mayThrow() ? "r.value" : "r"}}) + commentOf(check);
}

std::string invariantOf(const DraftCheck& check)
{
    return (check.guard.empty() ? check.test : fmt::format("!({}) || {}", check.guard, check.test)) + commentOf(check);
}

DraftCheck exceptionCheckOf(const DraftCommand& command)
{
    Lines allowed{"r.ok"};
    if (!command.refusal.empty()) {
        allowed.push_back(command.refusal);
    }
    if (command.refusesAtWill) {
        allowed.emplace_back("!by_accident(r) && !by_lookup(r) && !by_type(r)");
    }
    for (const auto& [guard, types] : command.tolerated) {
        Lines names;
        std::ranges::transform(types, std::back_inserter(names),
                               [](const std::string& type) { return textLiteral(type); });
        allowed.push_back(allOf(
            {guard, names.size() == 1 ? "r.error == " + names[0] : fmt::format("r.error in [{}]", join(names, ", "))}));
    }
    // Its comparison puts the exception into the failure's message.
    allowed.emplace_back("thrown(r) == null");
    return {.test = join(allowed, " || "), .claim = "throws only to refuse a call"};
}

Value commandJson(const DraftCommand& command, const std::string& name, bool isForProbing)
{
    const bool attempts = isForProbing || command.mayThrow();
    Lines assertions;
    // Not in the act, whose time would then grow with the contents.
    if (!command.now.empty()) {
        assertions.push_back("now = " + command.now);
    }
    if (attempts) {
        assertions.push_back(assertionOf(exceptionCheckOf(command), command));
    }
    for (const DraftCheck& check : command.checks) {
        assertions.push_back(isForProbing ? spliced(testOf(check, true), {{"r", "r.value"}}) + markOf(check)
                                          : assertionOf(check, command));
    }
    Lines adapt;
    if (!command.now.empty()) {
        adapt.emplace_back("model = now");
    }
    for (const std::string& line : command.adapt) {
        // Counting the steps is the one thing that goes on after a refusal.
        const bool isGuarded = attempts && !line.starts_with("steps ");
        adapt.push_back(guardedBy(isGuarded ? "r.ok" : "", spliced(line, {{"r", attempts ? "r.value" : "r"}})));
    }
    Value json = Value::record({{"name", jsonText(name)}});
    setJsonLines(json, "condition", command.condition);
    setJsonLines(json, "arrange", command.arrange);
    setJsonLines(json, "act", actOf(command, attempts, join(assertions + adapt, "\n")));
    setJsonLines(json, "assert", assertions);
    setJsonLines(json, "adapt", adapt);
    if (command.weight != 1) {
        setJsonField(json, "weight", Value::real(command.weight));
    }
    return json;
}

Value probingAgentOf(const DraftModel& model)
{
    Value commands = Value::list();
    for (const DraftCommand& command : model.commands) {
        const std::string name = std::to_string(commands.asList().size());
        commands.editList().append(command.whyDropped.empty() ? commandJson(command, name, true)
                                                              : Value::record({{"name", jsonText(name)},
                                                                               {"condition", Value::string("false")}}));
    }
    Lines invariants;
    for (const DraftCheck& check : model.invariants) {
        invariants.push_back(
            (check.guard.empty() ? check.test : fmt::format("({}) ? ({}) : null", check.guard, check.test))
            + markOf(check));
    }
    Value agent = Value::record({{"state", namedValuesJson(model.state)}});
    setJsonLines(agent, "reset", model.reset, true);
    setJsonLines(agent, "invariants", invariants, true);
    setJsonField(agent, "commands", commands);
    return agent;
}

} // namespace covey
