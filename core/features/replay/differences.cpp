#include "core/features/replay/differences.h"

#include "core/model/value/value_text.h"

#include <cmath>

namespace covey {
namespace {

/// As `==`, but NaN is NaN, and two handles are alike if their types are: no handle outlives its process.
bool looksTheSame(const Value& a, const Value& b)
{
    if (a.kind() != b.kind()) {
        return a == b;
    }
    switch (a.kind()) {
    case Kind::Handle: return a.asHandle().label() == b.asHandle().label();
    case Kind::Double: return a == b || (std::isnan(a.asDouble()) && std::isnan(b.asDouble()));
    case Kind::List: return std::ranges::equal(a.asList(), b.asList(), looksTheSame);
    case Kind::Map:
        return a.asMap().size() == b.asMap().size() && std::ranges::all_of(a.asMap(), [&](const Map::Entry& entry) {
                   const Value* other = b.asMap().find(entry.key);
                   return other != nullptr && looksTheSame(entry.value, *other);
               });
    default: return a == b;
    }
}

std::string outcomeOf(const CallDetail& call)
{
    return call.fault ? faultText(*call.fault) : toDisplay(call.result);
}

std::string nameOf(const Agent& agent, const StepDetail& detail)
{
    return detail.type == StepDetail::Type::Step ? agent.commands[detail.command].name : "reset";
}

std::optional<Message> callDifference(const CallDetail& then, const CallDetail& now)
{
    if (then.operation != now.operation || then.name != now.name
        || !std::ranges::equal(then.arguments, now.arguments, looksTheSame)) {
        return message("it called %1; it had called %2", now.text(), then.text());
    }
    const bool same = then.fault && now.fault ? then.fault->type == now.fault->type
                                              : !then.fault && !now.fault && looksTheSame(then.result, now.result);
    if (!same) {
        return message("%1 gave %2; it had given %3", now.text(), outcomeOf(now), outcomeOf(then));
    }
    return std::nullopt;
}

std::optional<Message> stateDifference(const Agent& old, const ModelState& then, const Agent& agent,
                                       const ModelState& now)
{
    for (std::size_t slot = 0; slot < now.variables.size(); ++slot) {
        const std::string& name = agent.state[slot].name;
        const std::size_t oldSlot = std::ranges::find(old.state, name, &NamedValue::name) - old.state.begin();
        if (oldSlot < then.variables.size() && !looksTheSame(then.variables[oldSlot], now.variables[slot])) {
            return message("%1 became %2; it had become %3", name, toDisplay(now.variables[slot]),
                           toDisplay(then.variables[oldSlot]));
        }
    }
    return std::nullopt;
}

std::optional<Message> stepDifference(const Agent& old, const StepDetail& then, const Agent& agent,
                                      const StepDetail& now)
{
    if (then.type != now.type || nameOf(old, then) != nameOf(agent, now)) {
        return message("it ran '%1'; it had run '%2'", nameOf(agent, now), nameOf(old, then));
    }
    for (std::size_t call = 0; call < std::min(then.calls.size(), now.calls.size()); ++call) {
        if (std::optional<Message> difference = callDifference(then.calls[call], now.calls[call])) {
            return difference;
        }
    }
    if (then.passed != now.passed) {
        return now.passed ? message("it passed; it had failed") : message("it failed; it had passed");
    }
    if (then.calls.size() != now.calls.size()) {
        return message("it made %n call(s); it had made %1", now.calls.size(), then.calls.size());
    }
    return stateDifference(old, then.state, agent, now.state);
}

} // namespace

Result<std::optional<Difference>> firstDifference(const Recording& recorded, PositionRange range, const Recording& live)
{
    constexpr Position atOnce = 2048;
    const Position length = range.last - range.first + 1;
    for (Position done = 0; done < length; done += atOnce) {
        const Position count = std::min(atOnce, length - done);
        const auto then = recorded.entries({range.first + done, range.first + done + count - 1});
        const auto now = live.entries({done + 1, done + count});
        if (!then || !now) {
            return fail((then ? now : then).error());
        }
        for (std::size_t index = 0; index < then->size(); ++index) {
            const StepDetail& old = (*then)[index];
            if (index >= now->size()) {
                return Difference{positionOf(old), live.last(),
                                  message("it ended before '%1'", nameOf(*recorded.agent(), old))};
            }
            if (auto what = stepDifference(*recorded.agent(), old, *live.agent(), (*now)[index])) {
                return Difference{positionOf(old), positionOf((*now)[index]), std::move(*what)};
            }
        }
    }
    // The steps are alike, so only the teardown can have failed in one of them alone.
    const bool hadFailed = std::ranges::binary_search(recorded.failures(), range.last);
    if (hadFailed != std::ranges::binary_search(live.failures(), length)) {
        return Difference{range.last, length,
                          hadFailed ? message("the teardown passed; it had failed")
                                    : message("the teardown failed; it had passed")};
    }
    return std::nullopt;
}

std::string faultText(const Fault& fault)
{
    return (fault.type.empty() ? "" : fault.type + ": ") + fault.message.text();
}

std::vector<VariableChange> stateChanges(const Agent& agent, const ModelState& before, const ModelState& after)
{
    std::vector<VariableChange> changes;
    if (before.mode != after.mode && std::max(before.mode, after.mode) < agent.modes.size()) {
        changes.push_back(
            {"mode", Value::string(agent.modes[before.mode].name), Value::string(agent.modes[after.mode].name)});
    }
    for (std::size_t slot = 0; slot < std::min(before.variables.size(), after.variables.size()); ++slot) {
        if (!looksTheSame(before.variables[slot], after.variables[slot])) {
            changes.push_back({agent.state[slot].name, before.variables[slot], after.variables[slot]});
        }
    }
    return changes;
}

double PairComparison::shareChange(std::size_t cell) const
{
    const auto share = [&](std::size_t run) {
        return static_cast<double>(counts[run][cell]) / static_cast<double>(std::max<std::uint64_t>(totals[run], 1));
    };
    return share(1) - share(0);
}

std::vector<std::size_t> PairComparison::onlyIn(std::size_t run) const
{
    std::vector<std::size_t> cells;
    for (std::size_t cell = 0; cell < counts[run].size(); ++cell) {
        if (counts[run][cell] > 0 && counts[1 - run][cell] == 0) {
            cells.push_back(cell);
        }
    }
    return cells;
}

PairComparison comparePairs(const RunReport& first, const RunReport& second)
{
    PairComparison comparison;
    const std::array reports = {&first, &second};
    std::array<std::vector<std::size_t>, 2> indexOfCommand;
    for (const std::size_t run : {1, 0}) {
        for (const Command& command : reports[run]->agent->commands) {
            indexOfCommand[run].push_back(std::ranges::find(comparison.commands, command.name)
                                          - comparison.commands.begin());
            if (indexOfCommand[run].back() == comparison.commands.size()) {
                comparison.commands.push_back(command.name);
            }
        }
    }
    const std::size_t side = comparison.commands.size();
    for (const std::size_t run : {0, 1}) {
        comparison.counts[run].resize(side * side);
        for (const PairCount& pair : reports[run]->counts.pairs) {
            comparison.counts[run][indexOfCommand[run][pair.first] * side + indexOfCommand[run][pair.second]]
                = pair.count;
            comparison.totals[run] += pair.count;
        }
    }
    return comparison;
}

} // namespace covey
