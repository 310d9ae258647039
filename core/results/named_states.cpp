#include "core/results/named_states.h"

#include "core/base/text.h"
#include "core/model/language/comments.h"
#include "core/model/language/lexer.h"

#include <algorithm>
#include <map>

namespace covey {
namespace {

constexpr std::size_t longestNamedExpression = 16;

bool showsString(const std::string& value)
{
    return value.starts_with('\'');
}

std::string viewPart(const std::string& value, const std::string& expression)
{
    if (!showsString(value)) {
        return expression.empty() || expression.size() > longestNamedExpression ? value : expression + " = " + value;
    }
    // A long one was cut, and is no literal.
    const Value words = tokenize(value).front().value;
    return words.is(Kind::String) && !words.asText().empty() ? std::string(words.asText()) : value;
}

} // namespace

std::string viewName(const Agent& agent, const AbstractState& state)
{
    std::vector<std::string> parts(state.view.size());
    for (std::size_t index = 0; index < parts.size(); ++index) {
        parts[index]
            = viewPart(state.view[index], index < agent.view.size() ? withoutComments(agent.view[index].source) : "");
    }
    return join(parts, ", ");
}

NamedStates namedStatesOf(const CoverageCounts& counts)
{
    NamedStates named{.counts = {.steps = counts.steps}};
    std::vector<StateCount>& states = named.counts.states;
    std::map<std::pair<ModeId, std::vector<std::string>>, StateId> byName;
    named.idOf.reserve(counts.states.size());
    for (const StateCount& each : counts.states) {
        auto id = static_cast<StateId>(states.size());
        if (std::ranges::any_of(each.state.view, showsString)) {
            id = byName.try_emplace({each.state.mode, each.state.view}, id).first->second;
        }
        named.idOf.push_back(id);
        if (id == states.size()) {
            states.push_back(each);
            continue;
        }
        std::vector<CommandId> enabled;
        std::ranges::set_union(states[id].state.enabled, each.state.enabled, std::back_inserter(enabled));
        states[id].state.enabled = std::move(enabled);
        states[id].visits += each.visits;
        states[id].initial |= each.initial;
    }
    if (states.size() == counts.states.size()) {
        named.counts.transitions = counts.transitions;
        return named;
    }
    std::map<std::tuple<StateId, CommandId, StateId>, std::size_t> indices;
    std::vector<TransitionCount>& transitions = named.counts.transitions;
    for (const TransitionCount& each : counts.transitions) {
        if (std::max(each.from, each.to) < named.idOf.size()) {
            const StateId from = named.idOf[each.from];
            const StateId to = named.idOf[each.to];
            const auto [entry, isNew] = indices.try_emplace({from, each.command, to}, transitions.size());
            if (isNew) {
                transitions.push_back({from, each.command, to});
            }
            transitions[entry->second].count += each.count;
        }
    }
    return named;
}

} // namespace covey
