#include "core/results/recording/recording.h"

#include "core/model/step/recorded_player.h"
#include "core/results/recording/packed_counts.h"

namespace covey {
namespace {

tl::unexpected<Problem> damagedSteps()
{
    return fail(message("the recorded steps are damaged"));
}

bool opensEntry(const Event& event)
{
    return event.type == EventType::Reset || event.type == EventType::Step;
}

ModelState initialState(const Agent& agent)
{
    ModelState state;
    for (const NamedValue& variable : agent.state) {
        state.variables.push_back(variable.value);
    }
    return state;
}

std::vector<Choice> choicesOf(const StepDetail& detail)
{
    std::vector<Choice> choices;
    choices.reserve(detail.draws.size());
    for (const DrawDetail& draw : detail.draws) {
        choices.push_back(draw.choice);
    }
    return choices;
}

} // namespace

Result<Moment> Recording::momentAt(Position position) const
{
    if (empty() || positionAt(indexOf(position)) != position) {
        return fail(message("that step was not kept"));
    }
    Moment moment{.position = position, .before = initialState(*m_agent)};
    if (!hasResults()) {
        moment.detail = detailOfChoices(position);
    }
    return countUpTo(moment).and_then([&] { return hasResults() ? playUpTo(moment) : Result<>(); }).map([&] {
        return std::move(moment);
    });
}

Result<std::vector<StepDetail>> Recording::entries(PositionRange range) const
{
    std::vector<StepDetail> details;
    if (!hasResults()) {
        for (Position position = std::max<Position>(range.first, 1); position <= std::min(range.last, last());
             ++position) {
            details.push_back(detailOfChoices(position));
        }
        return details;
    }
    StepDetail detail;
    const auto collect = [&](Position, RecordedPlayer& player) {
        if (player.type() != StepDetail::Type::Teardown) {
            addOutput(details.emplace_back(std::exchange(detail, {})));
        }
        return true;
    };
    return walk(range, &detail, collect).map([&] { return std::move(details); });
}

Result<std::vector<Trace>> Recording::traces(PositionRange range) const
{
    if (empty() || !std::ranges::binary_search(m_resets, range.first)) {
        return fail(message("the start of this episode was not kept, so it cannot be run again"));
    }
    if (!hasResults()) {
        std::vector<Trace> traces{*m_extras.choices};
        traces.back().steps.resize(std::min(range.last, last()) - 1);
        return traces;
    }
    Result<std::vector<Trace>> traces = journalTraces(range);
    if (!traces) {
        return traces;
    }
    // The journal keeps only short items of `any.of`; playing the steps recovers the others.
    StepDetail detail;
    std::size_t episodes = 0;
    std::size_t steps = 0;
    const auto takeDraws = [&](Position, RecordedPlayer&) {
        if (detail.type == StepDetail::Type::Reset) {
            traces->at(episodes++).reset = choicesOf(detail);
            steps = 0;
        } else if (episodes == 0) {
            return false;
        } else if (detail.type == StepDetail::Type::Step) {
            traces->at(episodes - 1).steps.at(steps++).draws = choicesOf(detail);
        } else {
            traces->at(episodes - 1).teardown = choicesOf(detail);
        }
        return true;
    };
    const Result<> walked = walk(range, &detail, takeDraws);
    if (!walked || episodes == 0) {
        return walked ? damagedSteps() : fail(walked.error());
    }
    traces->front().earlier = m_extras.earlier;
    return traces;
}

Result<std::vector<Trace>> Recording::journalTraces(PositionRange range) const
{
    std::vector<Trace> traces;
    TraceBuilder builder(*m_agent);
    for (std::size_t index = partAt(range.first); index < m_parts.size() && m_parts[index].before() <= range.last;
         ++index) {
        const Result<std::string> bytes = events(index);
        if (!bytes) {
            return fail(bytes.error());
        }
        JournalReader reader(*bytes);
        Position position = m_parts[index].before();
        for (Event event; reader.next(event) && (!opensEntry(event) || ++position <= range.last);) {
            if (event.type == EventType::Reset && position > range.first) {
                traces.push_back(builder.take());
            }
            if (position >= range.first) {
                builder.add(event);
            }
        }
    }
    traces.push_back(builder.take());
    return traces;
}

Result<CoverageCounts> Recording::countsBefore(std::size_t part) const
{
    return m_fetch(part, Content::Coverage).and_then([this](const std::string& packed) {
        return unpackCounts(packed, *m_agent);
    });
}

Result<std::vector<Position>> Recording::find(const StepQuery& query, const std::function<bool(double)>& goOn) const
{
    if (query.condition && !hasResults()) {
        return fail(message("this trace has not been run, so its states are not known"));
    }
    std::vector<Position> found;
    std::optional<Failure> lastError;
    bool everEvaluated = !query.condition;
    const auto holds = [&](RecordedPlayer& player) {
        const std::optional<Value> value = player.stepper().query(*query.condition);
        if (!value || !value->is(Kind::Bool)) {
            lastError = value ? Failure{.message = message("it gives neither true nor false").text()}
                              : player.stepper().failure();
            return false;
        }
        everEvaluated = true;
        return value->asBool();
    };
    for (std::size_t index = 0; index < m_parts.size() && (!goOn || goOn(1.0 * index / m_parts.size())); ++index) {
        const Result<std::string> bytes = events(index);
        if (!bytes) {
            return fail(bytes.error());
        }
        RecordedPlayer player(*m_agent, *bytes);
        JournalReader reader(*bytes);
        Position position = m_parts[index].before();
        for (Event event; reader.next(event);) {
            if (query.condition && (opensEntry(event) || event.type == EventType::Teardown)) {
                player.next();
            }
            if (!opensEntry(event)) {
                continue;
            }
            ++position;
            const bool isCommand = !query.command || (event.type == EventType::Step && event.number == *query.command);
            if (isCommand && (!query.condition || holds(player))) {
                found.push_back(position);
            }
        }
    }
    // `model[0] == 3` is simply false while the model is empty, but an expression that never works is a mistake.
    if (!everEvaluated && lastError) {
        return fail(message("the expression fails at every step: %1", lastError->message));
    }
    return found;
}

Result<> Recording::verify() const
{
    std::optional<Coverage> coverage;
    for (std::size_t index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts[index];
        if (part.hasCoverage) {
            Result<CoverageCounts> counts = countsBefore(index);
            if (!counts) {
                return fail(counts.error());
            }
            coverage.emplace(*m_agent, std::move(*counts));
        }
        const Result<std::string> bytes = events(index);
        if (!bytes) {
            return fail(bytes.error());
        }
        if (!coverage || coverage->counts().steps != part.stepsBefore) {
            return fail(message("some of the recorded steps are missing"));
        }
        JournalReader reader(*bytes);
        for (Event event; reader.next(event);) {
            if (!coverage->apply(event)) {
                return damagedSteps();
            }
        }
        if (!reader.ok() || coverage->counts().steps + coverage->counts().episodes != part.last()) {
            return damagedSteps();
        }
    }
    return {};
}

Result<> Recording::walk(PositionRange range, StepDetail* detail, const Visit& visit) const
{
    // The part after the range's last may open with that episode's teardown.
    for (std::size_t index = partAt(range.first); index < m_parts.size() && m_parts[index].before() <= range.last;
         ++index) {
        const Result<std::string> bytes = events(index);
        if (!bytes) {
            return fail(bytes.error());
        }
        RecordedPlayer player(*m_agent, *bytes);
        for (Position position = m_parts[index].before();
             player.next(position + 1 >= range.first ? detail : nullptr);) {
            position += player.type() == StepDetail::Type::Teardown ? 0 : 1;
            if (position > range.last) {
                return {};
            }
            if (position >= range.first && !visit(position, player)) {
                return {};
            }
        }
    }
    return {};
}

Result<> Recording::countUpTo(Moment& moment) const
{
    const std::size_t target = partAt(moment.position);
    std::size_t index = target;
    while (index > 0 && !m_parts[index].hasCoverage) {
        --index;
    }
    Result<CoverageCounts> start = countsBefore(index);
    if (!start) {
        return fail(start.error());
    }
    Coverage coverage(*m_agent, std::move(*start));
    const auto known
        = [&](StateId state) { return state < coverage.counts().states.size() ? std::optional(state) : std::nullopt; };
    for (; index <= target; ++index) {
        const Result<std::string> bytes = events(index);
        if (!bytes) {
            return fail(bytes.error());
        }
        JournalReader reader(*bytes);
        Position position = m_parts[index].before();
        for (Event event; reader.next(event) && (!opensEntry(event) || ++position <= moment.position);) {
            const bool isHere = index == target && position == moment.position;
            if (isHere && event.type == EventType::Step) {
                moment.from = known(coverage.state());
            }
            if (event.type != EventType::Time && !coverage.apply(event)) {
                return damagedSteps();
            }
            if (event.type == EventType::Worker) {
                moment.worker = static_cast<std::uint32_t>(event.number);
            } else if (isHere && event.type == EventType::Arrived) {
                moment.to = known(event.number);
            } else if (isHere && event.type == EventType::Lane) {
                moment.lane = event.laneSpan();
            } else if (isHere && event.type == EventType::Attached) {
                moment.attachments.push_back(event.attachment());
            }
        }
    }
    moment.counts = coverage.counts();
    return {};
}

Result<> Recording::playUpTo(Moment& moment) const
{
    const RecordedEpisode episode = episodeAt(moment.position);
    StepDetail detail;
    bool played = false;
    const auto take = [&](Position position, RecordedPlayer& player) {
        if (position < moment.position) {
            moment.before = detail.state;
            return true;
        }
        // A step that passed may fail here, since the secrets that it read are not stored.
        if (!detail.passed && !moment.failure && std::ranges::binary_search(m_failures, position)) {
            moment.failure = player.stepper().failure();
        }
        if (detail.type == StepDetail::Type::Teardown) {
            moment.teardown = detail;
            return false;
        }
        played = true;
        moment.detail = detail;
        return position == episode.range.last;
    };
    if (Result<> walked = walk({std::max(episode.range.first, moment.position - 1), moment.position}, &detail, take);
        !walked || !played) {
        return walked ? damagedSteps() : walked;
    }
    if (!episode.hasStart && moment.position == episode.range.first) {
        moment.before = moment.detail.state;
    }
    addOutput(moment.detail);
    for (const auto& [number, failure] : m_extras.failureOfEpisode) {
        if (number == episode.number && std::ranges::binary_search(m_failures, moment.position)) {
            moment.failure = failure;
        }
    }
    return {};
}

StepDetail Recording::detailOfChoices(Position position) const
{
    const Trace& trace = *m_extras.choices;
    StepDetail detail{.type = StepDetail::Type::Reset, .number = position - 1, .episode = 1};
    if (detail.number > 0) {
        detail.type = StepDetail::Type::Step;
        detail.command = *m_agent->findCommand(trace.steps[detail.number - 1].command);
    }
    for (const Choice& choice : detail.number > 0 ? trace.steps[detail.number - 1].draws : trace.reset) {
        detail.draws.push_back({.choice = choice});
    }
    return detail;
}

void Recording::addOutput(StepDetail& detail) const
{
    const Position position = positionOf(detail);
    if (m_extras.output.empty() || m_resets.empty() || position < m_resets.back()) {
        return;
    }
    const std::uint64_t firstStep = stepAt(m_resets.back());
    const std::uint64_t lastStep = stepAt(last());
    for (const OutputPiece& piece : m_extras.output) {
        if (std::clamp(piece.step, firstStep, lastStep) == detail.number) {
            detail.output += piece.text;
        }
    }
}

} // namespace covey
