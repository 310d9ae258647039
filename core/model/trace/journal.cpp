#include "core/model/trace/journal.h"

#include "core/base/byte_lists.h"

namespace covey {
namespace {

constexpr std::size_t longestItem = 100;

} // namespace

// The rarer events begin with their size, so that a reader can skip them, and fields can be added at their end.

void JournalWriter::checkpoint(const Checkpoint& checkpoint)
{
    ByteWriter body;
    body.number(checkpoint.steps);
    body.number(checkpoint.episodes);
    body.number(checkpoint.episodeSteps);
    writeOptional(body, checkpoint.previous);
    body.number(checkpoint.abstractState);
    body.byte(checkpoint.state ? 1 : 0);
    if (const std::optional<ModelState>& state = checkpoint.state) {
        writeList(body, state->variables, [&](const Value& value) { writeValue(body, value); });
        body.number(state->mode);
        writeNumbers(body, state->clocks);
    }
    sized(EventType::Checkpoint, body);
}

Checkpoint Event::checkpoint() const
{
    ByteReader in(body);
    Checkpoint read{in.number(), in.number(), in.number()};
    read.previous = readOptional(in);
    read.abstractState = in.number();
    if (in.byte() != 0) {
        ModelState& state = read.state.emplace();
        state.variables = readList<Value>(in, [&] { return readValue(in); });
        state.mode = in.number();
        state.clocks = readNumbers<std::int64_t>(in);
    }
    return read;
}

void JournalWriter::writeItem(const Value* item)
{
    const bool kept
        = item != nullptr && (item->isText() ? item->asText().size() <= longestItem : item->kind() <= Kind::Double);
    m_out.byte(static_cast<std::uint8_t>(Kind::List));
    m_out.number(kept ? 1 : 0);
    if (kept) {
        writeValue(m_out, *item);
    }
}

Choice Event::choice() const
{
    ByteReader in(body);
    Choice read{std::min(static_cast<DrawKind>(in.byte()), DrawKind::Instance), readValue(in)};
    if (read.kind == DrawKind::Of && in.byte() == static_cast<std::uint8_t>(Kind::List) && in.count() == 1) {
        read.item = readValue(in);
    }
    return read;
}

void JournalWriter::fault(const Fault& fault)
{
    ByteWriter body;
    body.byte(static_cast<std::uint8_t>(fault.cause));
    body.text(fault.type);
    body.text(fault.message.text());
    body.signedNumber(fault.argument);
    sized(EventType::Fault, body);
}

Reply Event::reply() const
{
    ByteReader in(body);
    if (type == EventType::Result) {
        return readValue(in);
    }
    return tl::make_unexpected(Fault{.cause = std::min(static_cast<Fault::Cause>(in.byte()), Fault::Cause::Hung),
                                     .type = std::string(in.text()),
                                     .message = message("%1", in.text()),
                                     .argument = static_cast<int>(in.signedNumber())});
}

void JournalWriter::newState(const AbstractState& state)
{
    ByteWriter body;
    body.number(state.mode);
    writeNumbers(body, state.enabled);
    writeList(body, state.view, [&](const std::string& text) { body.text(text); });
    sized(EventType::NewState, body);
}

AbstractState Event::abstractState() const
{
    ByteReader in(body);
    return {static_cast<ModeId>(in.number()), readNumbers<CommandId>(in),
            readList<std::string>(in, [&] { return in.text(); })};
}

void JournalWriter::observed(std::string_view name, double number)
{
    tag(EventType::Observed);
    writeValue(m_out, Value::string(name));
    writeValue(m_out, Value::real(number));
    commit();
}

NamedValue Event::observation() const
{
    ByteReader in(body);
    const Value name = readValue(in);
    return {std::string(name.isText() ? name.asText() : ""), readValue(in)};
}

void JournalWriter::lane(const LaneSpan& span)
{
    ByteWriter body;
    body.number(span.lane);
    body.number(span.began);
    body.number(span.ended);
    sized(EventType::Lane, body);
}

LaneSpan Event::laneSpan() const
{
    ByteReader in(body);
    return {static_cast<std::uint32_t>(in.number()), in.number(), in.number()};
}

void JournalWriter::slice(const TimeSlice& slice)
{
    ByteWriter body;
    body.number(slice.thread);
    body.number(slice.points);
    body.text(slice.place);
    sized(EventType::Slice, body);
}

TimeSlice Event::slice() const
{
    ByteReader in(body);
    return {static_cast<std::uint32_t>(in.number()), in.number(), std::string(in.text())};
}

void JournalWriter::attached(const Attachment& attachment)
{
    ByteWriter body;
    body.text(attachment.name);
    body.text(attachment.mediaType);
    body.text(attachment.bytes);
    sized(EventType::Attached, body);
}

Attachment Event::attachment() const
{
    ByteReader in(body);
    return {std::string(in.text()), std::string(in.text()), std::string(in.text())};
}

void JournalWriter::sized(EventType type, const ByteWriter& body)
{
    tag(type);
    m_out.text(body.view());
    commit();
}

bool JournalReader::next(Event& event)
{
    if (m_in.atEnd()) {
        return false;
    }
    event.type = static_cast<EventType>(m_in.byte());
    const std::string_view from = m_in.rest();
    switch (event.type) {
    case EventType::Reset:
    case EventType::Teardown:
    case EventType::Failed: break;
    case EventType::Step:
    case EventType::Time:
    case EventType::Arrived:
    case EventType::Reached:
    case EventType::Worker: event.number = m_in.number(); break;
    case EventType::Checkpoint:
    case EventType::Fault:
    case EventType::NewState:
    case EventType::Lane:
    case EventType::Slice:
    case EventType::Attached: event.body = m_in.text(); return m_in.ok();
    case EventType::Draw:
        if (static_cast<DrawKind>(m_in.byte()) == DrawKind::Of) {
            skipValue(m_in);
        }
        skipValue(m_in);
        break;
    case EventType::Observed: skipValue(m_in); [[fallthrough]];
    case EventType::Result: skipValue(m_in); break;
    default: m_in.reject();
    }
    event.body = {from.data(), from.size() - m_in.rest().size()};
    return m_in.ok();
}

bool JournalReader::nextPlainStep(PlainStep& step)
{
    const std::string_view rest = m_in.rest();
    const auto* const start = reinterpret_cast<const std::uint8_t*>(rest.data());
    const std::uint8_t* const end = start + rest.size();
    const std::uint8_t* at = start;
    const auto isNext = [&](EventType type) { return end - at > 2 && *at == static_cast<std::uint8_t>(type); };
    // Without a branch on whether the number takes one byte or two.
    const auto readNumbered = [&](std::uint32_t& number) {
        const std::uint32_t high = at[2] * (at[1] >> 7);
        number = (at[1] & 0x7F) | high << 7;
        at += 2 + (at[1] >> 7);
        return high < 0x80;
    };
    const auto skipOneValue = [&] {
        if (isTagOnly(*at)) [[likely]] {
            ++at;
        } else {
            ByteReader in(rest.substr(at - start));
            skipValue(in);
            at = end - in.rest().size();
        }
    };
    if (!isNext(EventType::Step) || !readNumbered(step.command)) {
        return false;
    }
    for (step.timeBucket.reset();;) {
        while (isNext(EventType::Draw)) {
            const bool hasItem = at[1] == static_cast<std::uint8_t>(DrawKind::Of);
            at += 2;
            skipOneValue();
            if (hasItem && at != end) {
                skipOneValue();
            }
        }
        while (isNext(EventType::Result)) {
            ++at;
            skipOneValue();
        }
        if (isNext(EventType::Fault)) {
            ByteReader in(rest.substr(at + 1 - start));
            in.text();
            at = end - in.rest().size();
        }
        if (isNext(EventType::Time) && !step.timeBucket && !readNumbered(step.timeBucket.emplace())) {
            return false;
        }
        if (isNext(EventType::Arrived)) {
            return readNumbered(step.state) && (m_in.raw(at - start), true);
        }
        if (!isNext(EventType::Draw) && !isNext(EventType::Result)) {
            return false;
        }
    }
}

std::vector<Choice>& TraceBuilder::openDraws()
{
    if (isInStep()) {
        return m_trace.steps.back().draws;
    }
    return m_isInTeardown ? m_trace.teardown : m_trace.reset;
}

void TraceBuilder::add(const Event& event)
{
    switch (event.type) {
    case EventType::Reset:
        m_trace = {};
        m_isInTeardown = false;
        break;
    case EventType::Step:
        if (event.number < m_agent.commands.size()) {
            m_trace.steps.push_back({m_agent.commands[event.number].name});
        }
        break;
    case EventType::Teardown: m_isInTeardown = true; break;
    case EventType::Draw: openDraws().push_back(event.choice()); break;
    case EventType::Lane:
        if (isInStep()) {
            m_trace.steps.back().lane = event.laneSpan().lane;
        }
        break;
    case EventType::Slice: m_trace.schedule.push_back(event.slice()); break;
    case EventType::Worker:
        // The one after the next block's Checkpoint may already be the next episode's.
        if (m_trace.worker == 0) {
            m_trace.worker = static_cast<std::uint32_t>(event.number);
        }
        break;
    case EventType::Attached:
        (isInStep() ? m_trace.steps.back().attachments : m_trace.attachments).push_back(event.attachment());
        break;
    default: break;
    }
}

Trace lastEpisodeOf(const Agent& agent, std::string_view events)
{
    TraceBuilder builder(agent);
    JournalReader reader(events);
    for (Event event; reader.next(event);) {
        builder.add(event);
    }
    return builder.take();
}

} // namespace covey
