#include "core/features/plan/java/class_agent.h"

#include "core/base/text.h"
#include "core/model/value/json_values.h"

#include <algorithm>
#include <set>

namespace covey::java {
namespace {

using planning::Contract;

/// With names that the agent language allows, and its spelling of an enum's constants.
Contract respelt(Contract contract)
{
    std::set<std::string> taken{"in",    "as",   "function", "let",    "loop",    "namespace", "var", "mode",
                                "sut",   "any",  "uint",     "string", "bool",    "list",      "map", "type",
                                "bytes", "math", "lists",    "cel",    "strings", "null_type", "dyn"};
    for (planning::Variable& variable : contract.variables) {
        std::ranges::replace_if(variable.name, [](unsigned char c) { return c >= 0x80 || c == '$'; }, '_');
        while (!taken.insert(variable.name).second) {
            variable.name += '_';
        }
        for (std::string& constant : variable.constants) {
            constant = constant == "null" ? constant : std::string("'").append(constant).append("'");
        }
    }
    return contract;
}

std::string conditionCode(const Contract& contract, const planning::Condition& condition)
{
    const planning::Variable& variable = contract.variables[condition.variable];
    if (variable.type == planning::Variable::Type::Boolean && condition.value.parts.empty()) {
        const bool isWanted = (condition.value.constant != 0) == (condition.relation == planning::Relation::Equal);
        return (isWanted ? "" : "!") + variable.name;
    }
    return variable.name + ' ' + std::string(relationText(condition.relation)) + ' '
        + contract.text(condition.value, condition.variable);
}

Value initialValueOf(const planning::Variable& variable)
{
    const std::string text = variable.valueText(variable.initial);
    switch (variable.type) {
    case planning::Variable::Type::Boolean: return Value::boolean(variable.initial != 0);
    case planning::Variable::Type::Integer: return Value::integer(variable.initial);
    default: return text == "null" ? Value() : Value::string(text);
    }
}

/// A long chain of && would pass the limit on nesting.
std::string allOf(std::span<const std::string> parts)
{
    constexpr std::size_t longestChain = 100;
    return parts.size() <= longestChain
        ? join(parts, " && ")
        : '(' + allOf(parts.first(parts.size() / 2)) + ") && (" + allOf(parts.subspan(parts.size() / 2)) + ')';
}

Value commandOf(const Contract& contract, const planning::Domains& domains, const planning::Method& method)
{
    std::vector<std::string> conditions(method.before.size());
    std::ranges::transform(method.before, conditions.begin(),
                           [&](const auto& each) { return conditionCode(contract, each); });
    std::vector<std::string> arrange;
    std::vector<std::string> adapt;
    std::set<std::uint32_t> assigned;
    for (const auto& [variable, sum] : method.after) {
        const std::string& name = contract.variables[variable].name;
        std::string value = contract.text(sum, variable);
        if (contract.variables[variable].type == planning::Variable::Type::Integer && !sum.parts.empty()) {
            const bool isStride
                = sum.parts.size() == 1 && sum.parts[0].variable == variable && !sum.parts[0].subtracted;
            if (!isStride || sum.constant < 0) {
                conditions.push_back(value + " >= " + std::to_string(domains[variable].front()));
            }
            if (!isStride || sum.constant > 0) {
                conditions.push_back(value + " <= " + std::to_string(domains[variable].back()));
            }
        }
        // An agent's statements see earlier ones, where tags all read the state before the call.
        if (std::ranges::any_of(sum.parts, [&](const auto& part) { return assigned.contains(part.variable); })) {
            arrange.push_back(join(std::vector{"next_" + name, value}, " = "));
            value = "next_" + name;
        }
        assigned.insert(variable);
        adapt.push_back(join(std::vector{name, value}, " = "));
    }
    Value command = Value::record({{"name", Value::string(method.name)}});
    if (!conditions.empty()) {
        setJsonField(command, "condition", Value::string(allOf(conditions)));
    }
    setJsonLines(command, "arrange", arrange);
    setJsonLines(command, "adapt", adapt);
    return command;
}

} // namespace

Value agentOf(const Contract& contract, const planning::Domains& domains, std::span<const planning::Condition> goal)
{
    const Contract spelt = respelt(contract);
    Value state = Value::map();
    for (std::size_t index = 0; index < contract.variables.size(); ++index) {
        setJsonField(state, spelt.variables[index].name, initialValueOf(contract.variables[index]));
    }
    const auto command = [&](const planning::Method& method) { return commandOf(spelt, domains, method); };
    std::vector<std::string> wanted;
    std::ranges::transform(goal, std::back_inserter(wanted),
                           [&](const auto& each) { return conditionCode(spelt, each); });
    const Value aim = goal.empty() ? Value::record({{"cover", Value::string("pairs")}})
                                   : Value::record({{"reach", Value::string(allOf(wanted))}});
    const std::string summary = message("What the tags of the Java class %1 promise.", contract.name).text();
    return Value::record(
        {{"covey", Value::integer(1)},
         {"name", Value::string(contract.name)},
         {"purpose", Value::record({{"summary", Value::string(summary)}, {"goals", Value::list({aim})}})},
         {"state", state},
         {"commands", jsonList(spelt.methods, command)}});
}

} // namespace covey::java
