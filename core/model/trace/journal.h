#pragma once

#include "core/base/bytes.h"
#include "core/model/trace/model_state.h"
#include "core/model/trace/trace.h"
#include "core/model/value/value_bytes.h"

#include <atomic>
#include <utility>

namespace covey {

/// A run is recorded as a series of events: a tag byte, then what is listed here. Histories hold them,
/// so a tag never changes its meaning. An episode reads: Reset ... Arrived, (Step ... Time Arrived)*, Teardown ...
/// Steps that overlapped are written one after another, each whole, in the order in which they were checked.
enum class EventType : std::uint8_t {
    Checkpoint, ///< Opens each block, between steps, so that it can be read without those before it
    Reset,
    Step, ///< The command. Steps are numbered from 1 across the run
    Teardown,
    Draw, ///< Its kind and value; for Of, then a list that holds the item or is empty
    Result, ///< The value that a request gave
    Fault, ///< Why a request gave none
    Time, ///< The timeBucket() of `act`
    NewState, ///< Describes the abstract state that gets the next id
    Arrived, ///< The reset or the step passed; the id of the abstract state
    Reached, ///< The index of a `reach` goal that holds for the first time
    Observed, ///< The name and number given to `observe`
    Failed, ///< The reset, the step or the teardown did not pass
    Lane, ///< The LaneSpan of a step that overlapped others
    Slice, ///< The next TimeSlice of the episode's schedule
    Worker, ///< In a run with several workers, follows each Checkpoint and Reset: which one, from 1
    Attached, ///< An Attachment of the reset, the step or the teardown
};

/// Where and when a step ran among those that it overlapped.
struct LaneSpan {
    std::uint32_t lane = 0;
    /// On a clock that its episode's lanes share; only the order of the readings counts.
    std::uint64_t began = 0;
    std::uint64_t ended = 0;

    bool operator==(const LaneSpan&) const = default;
};

struct Checkpoint {
    /// How many were begun before it.
    std::uint64_t steps = 0;
    std::uint64_t episodes = 0;
    /// How many steps of the open episode came before it, and the last one's command.
    std::uint64_t episodeSteps = 0;
    std::optional<CommandId> previous;
    StateId abstractState = 0;
    /// Absent between episodes.
    std::optional<ModelState> state;
};

/// Writes events. If `committed` is given, it always holds the size of the whole events written so far,
/// so that another process can read them after this one has died.
class JournalWriter {
public:
    JournalWriter() = default;
    JournalWriter(char* memory, std::size_t capacity, std::atomic<std::uint64_t>& committed)
        : m_out(memory, capacity)
        , m_committed(&committed)
    {
    }

    void checkpoint(const Checkpoint& checkpoint);
    void reset() { tagAlone(EventType::Reset); }
    void step(CommandId command) { numbered(EventType::Step, command); }
    void teardown() { tagAlone(EventType::Teardown); }
    /// For Of, `item` is kept if it is a number, a bool or a short text.
    void draw(DrawKind kind, const Value& value, const Value* item = nullptr)
    {
        tag(EventType::Draw);
        m_out.byte(static_cast<std::uint8_t>(kind));
        writeValue(m_out, value);
        if (kind == DrawKind::Of) {
            writeItem(item);
        }
        commit();
    }
    void result(const Value& value)
    {
        tag(EventType::Result);
        writeValue(m_out, value);
        commit();
    }
    void fault(const Fault& fault);
    void time(std::uint32_t bucket) { numbered(EventType::Time, bucket); }
    void newState(const AbstractState& state);
    void arrived(StateId state) { numbered(EventType::Arrived, state); }
    void reached(std::size_t goal) { numbered(EventType::Reached, goal); }
    void observed(std::string_view name, double number);
    void failed() { tagAlone(EventType::Failed); }
    void lane(const LaneSpan& span);
    void slice(const TimeSlice& slice);
    void worker(std::uint32_t worker) { numbered(EventType::Worker, worker); }
    void attached(const Attachment& attachment);

    std::string_view bytes() const { return m_out.view(); }
    void clear()
    {
        m_out.truncate();
        commit();
    }

private:
    void writeItem(const Value* item);
    void sized(EventType type, const ByteWriter& body);
    void tag(EventType type) { m_out.byte(static_cast<std::uint8_t>(type)); }
    void tagAlone(EventType type)
    {
        tag(type);
        commit();
    }
    void numbered(EventType type, std::uint64_t number)
    {
        tag(type);
        m_out.number(number);
        commit();
    }
    void commit()
    {
        if (m_committed != nullptr) {
            m_committed->store(m_out.size(), std::memory_order_release);
        }
    }

    ByteWriter m_out;
    std::atomic<std::uint64_t>* m_committed = nullptr;
};

/// One event, still in its stored form, so that skipping it costs little.
struct Event {
    EventType type = EventType::Reset;
    /// Of Step, Time, Arrived, Reached and Worker.
    std::uint64_t number = 0;
    std::string_view body;

    Checkpoint checkpoint() const;
    Choice choice() const;
    /// Of Result and Fault.
    Reply reply() const;
    AbstractState abstractState() const;
    NamedValue observation() const;
    LaneSpan laneSpan() const;
    TimeSlice slice() const;
    Attachment attachment() const;
};

/// What coverage needs to know of a step that passed alone and found nothing new.
struct PlainStep {
    std::uint32_t command = 0;
    /// Absent if the command has no `act`.
    std::optional<std::uint32_t> timeBucket;
    std::uint32_t state = 0;
};

class JournalReader {
public:
    explicit JournalReader(std::string_view bytes)
        : m_in(bytes)
    {
    }
    /// False at the end, or at damage, after which it is no longer ok().
    bool next(Event& event);
    /// Skips over a whole step, much faster than next() would. Reads nothing and gives false if no plain one is next.
    bool nextPlainStep(PlainStep& step);
    bool ok() const { return m_in.ok(); }
    /// The bytes that have not been read.
    std::string_view rest() const { return m_in.rest(); }

private:
    ByteReader m_in;
};

/// Gathers the trace of an episode from its events.
class TraceBuilder {
public:
    explicit TraceBuilder(const Agent& agent)
        : m_agent(agent)
    {
    }

    /// A Reset starts anew.
    void add(const Event& event);
    Trace take() { return std::exchange(m_trace, {}); }

private:
    std::vector<Choice>& openDraws();
    bool isInStep() const { return !m_isInTeardown && !m_trace.steps.empty(); }

    const Agent& m_agent;
    Trace m_trace;
    bool m_isInTeardown = false;
};

/// The trace of the last episode in the events, which hold its Reset.
Trace lastEpisodeOf(const Agent& agent, std::string_view events);

} // namespace covey
