#include "core/engine/worker/protocol.h"

#include "core/engine/worker/archive.h"

#include <tuple>

namespace covey {

static auto fieldsOf(MessageArgument& x)
{
    return std::tie(x.text, x.isDecimal, x.inner);
}
static auto fieldsOf(Message& x)
{
    return std::tie(x.pattern, x.arguments);
}
static auto fieldsOf(Span& x)
{
    return std::tie(x.offset, x.length);
}
static auto fieldsOf(Problem& x)
{
    return std::tie(x.message, x.span, x.severity, x.file, x.line, x.column);
}
static auto fieldsOf(NamedValue& x)
{
    return std::tie(x.name, x.value);
}
static auto fieldsOf(AgentSource& x)
{
    return std::tie(x.text, x.file, x.folder, x.overrides, x.metamodels);
}
static auto fieldsOf(Failure& x)
{
    return std::tie(x.kind, x.command, x.message, x.cause, x.place, x.stack);
}
static auto fieldsOf(Choice& x)
{
    return std::tie(x.kind, x.value, x.item);
}
static auto fieldsOf(TraceStep& x)
{
    return std::tie(x.command, x.draws);
}
static auto fieldsOf(Trace& x)
{
    return std::tie(x.reset, x.steps, x.teardown);
}
static auto fieldsOf(DrawDetail& x)
{
    return std::tie(x.site, x.low, x.high, x.options, x.choice);
}
static auto fieldsOf(Order& x)
{
    return std::tie(x.type, x.stepsPerSecond, x.command, x.draws);
}
static auto fieldsOf(Proposal& x)
{
    return std::tie(x.command, x.draws);
}
static auto fieldsOf(AbstractState& x)
{
    return std::tie(x.mode, x.enabled, x.view);
}
static auto fieldsOf(PairCount& x)
{
    return std::tie(x.first, x.second, x.count, x.firstStep, x.lastStep);
}
static auto fieldsOf(StateCount& x)
{
    return std::tie(x.state, x.visits, x.initial);
}
static auto fieldsOf(TransitionCount& x)
{
    return std::tie(x.from, x.command, x.to, x.count);
}
static auto fieldsOf(CoverageCounts& x)
{
    return std::tie(x.steps, x.episodes, x.commands, x.pairs, x.states, x.transitions, x.triples, x.reachedAt);
}
static auto fieldsOf(EvolveOptions& x)
{
    return std::tie(x.method, x.evaluations, x.population, x.goal);
}
static auto fieldsOf(ExploreOptions& x)
{
    return std::tie(x.seed, x.strategy, x.steps, x.seconds, x.episodeSteps, x.untilGoal, x.skip, x.remembered,
                    x.opening, x.learned, x.evolve);
}
static auto fieldsOf(Feasibility& x)
{
    return std::tie(x.exact, x.infeasiblePairs, x.deadCommands, x.enabledAtStart, x.searchedStates, x.deadEnds,
                    x.wayToDeadEnd, x.triples, x.abstractStates, x.transitions);
}

static auto fieldsOf(CodePoint& x)
{
    return std::tie(x.file, x.function, x.line, x.offset, x.branch);
}
static auto fieldsOf(SearchScope& x)
{
    return std::tie(x.depth, x.seconds, x.memoryBytes, x.keepGoing, x.everySequence, x.atBoundaries, x.patience);
}
static auto fieldsOf(SearchStatistics& x)
{
    return std::tie(x.states, x.transitions, x.deadEnds, x.depth, x.bytes, x.bound, x.gap, x.statesByDepth,
                    x.everEnabled, x.witnesses, x.wayToDeadEnd, x.metWideDraw, x.gaveWay);
}

namespace protocol {

static auto fieldsOf(Start& x)
{
    return std::tie(x.source);
}
static auto fieldsOf(Explore& x)
{
    return std::tie(x.options, x.counts, x.known, x.orders, x.wantedCode, x.knownCode, x.isGcovInProcess);
}
static auto fieldsOf(Try& x)
{
    return std::tie(x.trace, x.lenient, x.lockstep, x.awaitsPendingWork);
}
static auto fieldsOf(Enumerate& x)
{
    return std::tie(x.scope, x.without, x.awaitsPendingWork);
}
static auto fieldsOf(Counted& x)
{
    return std::tie(x.statistics);
}
static auto fieldsOf(Report& x)
{
    return std::tie(x.sample, x.closeBlock);
}
static auto fieldsOf(Proceed& /*x*/)
{
    return std::tuple();
}
static auto fieldsOf(Ready& /*x*/)
{
    return std::tuple();
}
static auto fieldsOf(Broken& x)
{
    return std::tie(x.problem);
}
static auto fieldsOf(Surveyed& x)
{
    return std::tie(x.feasibility);
}
static auto fieldsOf(Events& x)
{
    return std::tie(x.bytes, x.closesBlock, x.lead, x.awaitsAfter);
}
static auto fieldsOf(Status& x)
{
    return std::tie(x.aim, x.paused, x.idleSeconds);
}
static auto fieldsOf(Secret& x)
{
    return std::tie(x.name, x.value);
}
static auto fieldsOf(Covered& x)
{
    return std::tie(x.reading, x.news, x.episode, x.stepsBefore, x.episodeSteps, x.events);
}
static auto fieldsOf(Failed& x)
{
    return std::tie(x.failure);
}
static auto fieldsOf(Done& x)
{
    return std::tie(x.divergence, x.learned, x.manual, x.outlines, x.unreached, x.unchecked);
}

namespace {

using Length = std::uint64_t;

template <typename Variant> std::string framed(const Variant& message)
{
    ByteWriter body;
    archive(body, message);
    const Length length = body.size();
    return std::string(reinterpret_cast<const char*>(&length), sizeof length).append(body.view());
}

std::optional<ByteReader> unframed(std::string_view& received)
{
    Length length = 0;
    if (received.size() < sizeof length
        || (std::memcpy(&length, received.data(), sizeof length), received.size() - sizeof length < length)) {
        return std::nullopt;
    }
    const ByteReader body(received.substr(sizeof length, length));
    received.remove_prefix(sizeof length + length);
    return body;
}

} // namespace

std::string encode(const ToWorker& message)
{
    return framed(message);
}

std::string encode(const FromWorker& message)
{
    return framed(message);
}

bool decode(std::string_view& received, ToWorker& message)
{
    std::optional<ByteReader> body = unframed(received);
    if (body) {
        message = unarchive<ToWorker>(*body);
    }
    return body.has_value();
}

bool decode(std::string_view& received, FromWorker& message)
{
    std::optional<ByteReader> body = unframed(received);
    if (body) {
        message = unarchive<FromWorker>(*body);
        if (!body->ok() || !body->atEnd()) {
            message = Broken{
                {covey::message("the worker's answer is damaged; the target may have overwritten its memory")}};
        }
    }
    return body.has_value();
}

} // namespace protocol
} // namespace covey
