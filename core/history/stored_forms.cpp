#include "core/history/stored_forms.h"

#include "core/model/trace/trace_file.h"
#include "core/model/value/value_text.h"
#include "core/results/block.h"

#include <QCryptographicHash>

namespace covey {
namespace {

template <typename Numbers> void storeNumbers(ByteWriter& out, const Numbers& numbers)
{
    out.number(numbers.size());
    for (const std::uint64_t number : numbers) {
        out.number(number);
    }
}

void storeOptional(ByteWriter& out, std::optional<std::uint64_t> number)
{
    out.number(number ? *number + 1 : 0);
}

std::uint32_t loadIndex(ByteReader& in, std::size_t limit)
{
    const std::uint64_t index = in.number();
    if (index >= limit) {
        in.reject();
    }
    return static_cast<std::uint32_t>(index);
}

std::vector<std::uint64_t> loadNumbers(ByteReader& in)
{
    std::vector<std::uint64_t> numbers(in.count());
    std::ranges::generate(numbers, [&] { return in.number(); });
    return numbers;
}

std::vector<CommandId> loadCommands(ByteReader& in, const Agent& agent)
{
    std::vector<CommandId> commands(in.count());
    std::ranges::generate(commands, [&] { return loadIndex(in, agent.commands.size()); });
    return commands;
}

std::optional<std::uint64_t> loadOptional(ByteReader& in)
{
    const std::uint64_t number = in.number();
    return number == 0 ? std::nullopt : std::optional(number - 1);
}

void storeState(ByteWriter& out, const StateCount& entry)
{
    out.number(entry.state.mode);
    storeNumbers(out, entry.state.enabled);
    out.number(entry.state.view.size());
    for (const std::string& text : entry.state.view) {
        out.text(text);
    }
    out.number(entry.visits);
    out.byte(entry.initial);
}

StateCount loadState(ByteReader& in, const Agent& agent)
{
    StateCount entry;
    entry.state.mode = loadIndex(in, std::max<std::size_t>(agent.modes.size(), 1));
    entry.state.enabled = loadCommands(in, agent);
    entry.state.view.resize(in.count());
    std::ranges::generate(entry.state.view, [&] { return std::string(in.text()); });
    entry.visits = in.number();
    entry.initial = in.byte() != 0;
    return entry;
}

tl::unexpected<Problem> damagedCoverage()
{
    return fail(message("the recorded coverage is damaged"));
}

} // namespace

std::string packCounts(const CoverageCounts& counts, bool whole)
{
    ByteWriter out;
    out.number(counts.steps);
    out.number(counts.episodes);
    storeNumbers(out, counts.commands);
    out.number(counts.pairs.size());
    for (const PairCount& pair : counts.pairs) {
        out.number(pair.first);
        out.number(pair.second);
        out.number(pair.count);
        out.number(pair.firstStep);
        out.number(pair.lastStep);
    }
    out.number(counts.states.size());
    for (const StateCount& state : counts.states) {
        storeState(out, state);
    }
    out.number(counts.transitions.size());
    for (const TransitionCount& transition : counts.transitions) {
        out.number(transition.from);
        out.number(transition.command);
        out.number(transition.to);
        out.number(transition.count);
    }
    out.number(counts.reachedAt.size());
    for (const std::optional<std::uint64_t>& step : counts.reachedAt) {
        storeOptional(out, step);
    }
    storeNumbers(out, std::span(counts.triples).first(whole ? counts.triples.size() : 0));
    out.number(whole ? counts.times.size() : 0);
    for (std::size_t command = 0; whole && command < counts.times.size(); ++command) {
        storeNumbers(out, counts.times[command].counts);
    }
    return packEvents(out.view());
}

Result<CoverageCounts> unpackCounts(std::string_view packed, const Agent& agent)
{
    const Result<std::string> bytes = unpackEvents(packed);
    if (!bytes) {
        return damagedCoverage();
    }
    ByteReader in(*bytes);
    const std::size_t commands = agent.commands.size();
    CoverageCounts counts{.steps = in.number(), .episodes = in.number(), .commands = loadNumbers(in)};
    counts.pairs.resize(in.count());
    for (PairCount& pair : counts.pairs) {
        pair = {loadIndex(in, commands), loadIndex(in, commands), in.number(), in.number(), in.number()};
    }
    counts.states.resize(in.count());
    std::ranges::generate(counts.states, [&] { return loadState(in, agent); });
    const std::size_t states = counts.states.size() + (counts.states.size() >= trackedStateLimit ? 1 : 0);
    counts.transitions.resize(in.count());
    for (TransitionCount& transition : counts.transitions) {
        transition = {loadIndex(in, states), loadIndex(in, commands), loadIndex(in, states), in.number()};
    }
    counts.reachedAt.resize(in.count());
    std::ranges::generate(counts.reachedAt, [&] { return loadOptional(in); });
    counts.triples = loadNumbers(in);
    counts.times.resize(in.count());
    for (TimeHistogram& times : counts.times) {
        times.counts = loadNumbers(in);
        for (const std::uint64_t count : times.counts) {
            times.total += count;
        }
    }
    if (!in.ok()) {
        return damagedCoverage();
    }
    counts.commands.resize(commands);
    counts.times.resize(commands);
    counts.reachedAt.resize(agent.goals.size());
    return counts;
}

std::string packFeasibility(const Feasibility& feasibility)
{
    ByteWriter out;
    out.byte(feasibility.exact);
    storeNumbers(out, feasibility.infeasiblePairs);
    storeNumbers(out, feasibility.deadCommands);
    storeNumbers(out, feasibility.enabledAtStart);
    out.number(feasibility.searchedStates);
    out.number(feasibility.deadEnds);
    storeNumbers(out, feasibility.wayToDeadEnd);
    storeOptional(out, feasibility.triples);
    storeOptional(out, feasibility.abstractStates);
    storeOptional(out, feasibility.transitions);
    return packEvents(out.view());
}

Result<Feasibility> unpackFeasibility(std::string_view packed, const Agent& agent)
{
    const Result<std::string> bytes = unpackEvents(packed);
    if (!bytes) {
        return damagedCoverage();
    }
    ByteReader in(*bytes);
    Feasibility feasibility{.exact = in.byte() != 0};
    const std::size_t pairs = in.count();
    for (std::size_t pair = 0; pair < pairs; ++pair) {
        feasibility.infeasiblePairs.push_back(in.number() != 0);
    }
    feasibility.deadCommands = loadCommands(in, agent);
    feasibility.enabledAtStart = loadCommands(in, agent);
    feasibility.searchedStates = in.number();
    feasibility.deadEnds = in.number();
    feasibility.wayToDeadEnd = loadCommands(in, agent);
    feasibility.triples = loadOptional(in);
    feasibility.abstractStates = loadOptional(in);
    feasibility.transitions = loadOptional(in);
    if (!in.ok() || (pairs != 0 && pairs != agent.commands.size() * agent.commands.size())) {
        return damagedCoverage();
    }
    return feasibility;
}

std::string overridesText(std::span<const NamedValue> overrides)
{
    std::vector<NamedValue> sorted(overrides.begin(), overrides.end());
    std::ranges::stable_sort(sorted, {}, &NamedValue::name);
    Value object = Value::map();
    for (const NamedValue& constant : sorted) {
        object.editMap().set(Value::string(constant.name), constant.value);
    }
    return toJson(object);
}

Result<std::vector<NamedValue>> overridesFromText(std::string_view text)
{
    const Result<Json> object = parseJson(text);
    if (!object) {
        return fail(message("the recorded constants are damaged"));
    }
    std::vector<NamedValue> overrides;
    for (const Json& member : object->children) {
        overrides.push_back({member.key, fromJson(member)});
    }
    return overrides;
}

std::string storedTraceText(const std::string& agent, Trace trace)
{
    for (TraceStep& step : trace.steps) {
        step.note.clear();
        step.bookmarked = false;
    }
    return writeTraceFile({.agent = agent, .trace = std::move(trace)});
}

std::string agentDigest(const AgentSource& source)
{
    const QByteArray both = QByteArray::fromStdString(source.text + '\0' + overridesText(source.overrides));
    return QCryptographicHash::hash(both, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace covey
