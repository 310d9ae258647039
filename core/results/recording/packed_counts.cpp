#include "core/results/recording/packed_counts.h"

#include "core/base/byte_lists.h"
#include "core/results/block.h"

#include <numeric>

namespace covey {
namespace {

std::uint32_t readIndex(ByteReader& in, std::size_t limit)
{
    const std::uint64_t index = in.number();
    if (index >= limit) {
        in.reject();
    }
    return static_cast<std::uint32_t>(index);
}

std::vector<CommandId> readCommands(ByteReader& in, const Agent& agent)
{
    return readList<CommandId>(in, [&] { return readIndex(in, agent.commands.size()); });
}

void writeState(ByteWriter& out, const StateCount& entry)
{
    out.number(entry.state.mode);
    writeNumbers(out, entry.state.enabled);
    writeList(out, entry.state.view, [&](const std::string& text) { out.text(text); });
    out.number(entry.visits);
    out.byte(entry.initial);
}

StateCount readState(ByteReader& in, const Agent& agent)
{
    StateCount entry;
    entry.state.mode = readIndex(in, std::max<std::size_t>(agent.modes.size(), 1));
    entry.state.enabled = readCommands(in, agent);
    entry.state.view = readList<std::string>(in, [&] { return in.text(); });
    entry.visits = in.number();
    entry.initial = in.byte() != 0;
    return entry;
}

TimeHistogram readTimes(ByteReader& in)
{
    TimeHistogram times;
    times.counts = readNumbers(in);
    times.total = std::accumulate(times.counts.begin(), times.counts.end(), std::uint64_t{0});
    return times;
}

tl::unexpected<Problem> damagedCounts()
{
    return fail(message("the recorded coverage is damaged"));
}

} // namespace

std::string packCounts(const CoverageCounts& counts, bool whole)
{
    ByteWriter out;
    out.number(counts.steps);
    out.number(counts.episodes);
    writeNumbers(out, counts.commands);
    writeList(out, counts.pairs, [&](const PairCount& pair) {
        out.number(pair.first);
        out.number(pair.second);
        out.number(pair.count);
        out.number(pair.firstStep);
        out.number(pair.lastStep);
    });
    writeList(out, counts.states, [&](const StateCount& state) { writeState(out, state); });
    writeList(out, counts.transitions, [&](const TransitionCount& transition) {
        out.number(transition.from);
        out.number(transition.command);
        out.number(transition.to);
        out.number(transition.count);
    });
    writeList(out, counts.reachedAt, [&](std::optional<std::uint64_t> step) { writeOptional(out, step); });
    writeNumbers(out, std::span(counts.triples).first(whole ? counts.triples.size() : 0));
    writeList(out, std::span(counts.times).first(whole ? counts.times.size() : 0),
              [&](const TimeHistogram& times) { writeNumbers(out, times.counts); });
    return packEvents(out.view());
}

Result<CoverageCounts> unpackCounts(std::string_view packed, const Agent& agent)
{
    const std::string bytes = unpackEvents(packed).value_or("");
    ByteReader in(bytes);
    const std::size_t commands = agent.commands.size();
    CoverageCounts counts{.steps = in.number(), .episodes = in.number(), .commands = readNumbers(in)};
    counts.pairs = readList<PairCount>(in, [&] {
        return PairCount{readIndex(in, commands), readIndex(in, commands), in.number(), in.number(), in.number()};
    });
    counts.states = readList<StateCount>(in, [&] { return readState(in, agent); });
    const std::size_t states = counts.states.size() + (counts.states.size() >= trackedStateLimit ? 1 : 0);
    counts.transitions = readList<TransitionCount>(in, [&] {
        return TransitionCount{readIndex(in, states), readIndex(in, commands), readIndex(in, states), in.number()};
    });
    counts.reachedAt = readList<std::optional<std::uint64_t>>(in, [&] { return readOptional(in); });
    counts.triples = readNumbers(in);
    counts.times = readList<TimeHistogram>(in, [&] { return readTimes(in); });
    if (!in.ok()) {
        return damagedCounts();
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
    writeNumbers(out, feasibility.infeasiblePairs);
    writeNumbers(out, feasibility.deadCommands);
    writeNumbers(out, feasibility.enabledAtStart);
    out.number(feasibility.searchedStates);
    out.number(feasibility.deadEnds);
    writeNumbers(out, feasibility.wayToDeadEnd);
    writeOptional(out, feasibility.triples);
    writeOptional(out, feasibility.abstractStates);
    writeOptional(out, feasibility.transitions);
    return packEvents(out.view());
}

Result<Feasibility> unpackFeasibility(std::string_view packed, const Agent& agent)
{
    const std::string bytes = unpackEvents(packed).value_or("");
    ByteReader in(bytes);
    Feasibility feasibility{.exact = in.byte() != 0};
    feasibility.infeasiblePairs = readNumbers<bool>(in);
    feasibility.deadCommands = readCommands(in, agent);
    feasibility.enabledAtStart = readCommands(in, agent);
    feasibility.searchedStates = in.number();
    feasibility.deadEnds = in.number();
    feasibility.wayToDeadEnd = readCommands(in, agent);
    feasibility.triples = readOptional(in);
    feasibility.abstractStates = readOptional(in);
    feasibility.transitions = readOptional(in);
    const std::size_t pairs = feasibility.infeasiblePairs.size();
    if (!in.ok() || (pairs != 0 && pairs != agent.commands.size() * agent.commands.size())) {
        return damagedCounts();
    }
    return feasibility;
}

} // namespace covey
