#include "core/results/recording/split_events.h"

#include "core/model/step/recorded_player.h"
#include "core/model/value/value_text.h"

#include <map>

namespace covey {
namespace {

constexpr std::uint64_t stepsInBlock = 4096;
/// So that showing one step does not unpack a whole episode's screenshots.
constexpr std::size_t attachedBytesInBlock = std::size_t{1} << 20;

/// An episode that was cut out of a run has that run's checkpoints and state ids, so both are made anew.
class Splitter {
public:
    Splitter(const Agent& agent, std::string_view events)
        : m_agent(agent)
        , m_player(agent, events)
        , m_coverage(agent)
    {
        m_made.checkpoint({});
        takeMade();
    }

    /// `bytes` are the event's own.
    void add(const Event& event, std::string_view bytes)
    {
        const bool isFull
            = counts().steps - m_block.stepsBefore >= stepsInBlock || m_attachedBytes >= attachedBytesInBlock;
        if (event.type == EventType::Step && isFull) {
            closeBlock();
            m_made.checkpoint({counts().steps, counts().episodes, counts().steps, m_coverage.previous(),
                               m_coverage.state(), m_player.stepper().save()});
            if (m_worker > 0) {
                m_made.worker(m_worker);
            }
            takeMade();
        } else if (event.type == EventType::Attached) {
            m_attachedBytes += bytes.size();
        } else if (event.type == EventType::Worker) {
            m_worker = static_cast<std::uint32_t>(event.number);
        }
        if (event.type == EventType::Reset || event.type == EventType::Step || event.type == EventType::Teardown) {
            m_player.next();
        }
        if (event.type == EventType::Arrived) {
            arrive();
        } else if (event.type != EventType::Checkpoint && event.type != EventType::NewState) {
            m_open += bytes;
            m_coverage.apply(event);
        }
    }

    BlockChanges finish()
    {
        if (counts().episodes > 0) {
            closeBlock();
        }
        return std::move(m_changes);
    }

private:
    using StateKey = std::tuple<ModeId, std::vector<CommandId>, std::vector<std::string>>;

    const CoverageCounts& counts() const { return m_coverage.counts(); }

    void takeMade()
    {
        m_open += m_made.bytes();
        m_made.clear();
    }

    void arrive()
    {
        Stepper& stepper = m_player.stepper();
        AbstractState state{stepper.mode(), {stepper.enabled().begin(), stepper.enabled().end()}};
        for (const Line& line : m_agent.view) {
            state.view.push_back(toDisplay(stepper.query(line).value_or(Value())));
        }
        StateKey key{state.mode, state.enabled, state.view};
        auto known = m_states.find(key);
        if (known == m_states.end() && m_coverage.hasRoomForState()) {
            known = m_states.emplace(std::move(key), m_states.size()).first;
            m_made.newState(state);
            m_coverage.addState(std::move(state));
        }
        const StateId id = known == m_states.end() ? untrackedState : known->second;
        m_made.arrived(id);
        m_coverage.arrive(id);
        takeMade();
    }

    void closeBlock()
    {
        m_block.steps = counts().steps - m_block.stepsBefore;
        m_block.episodes = counts().episodes - m_block.episodesBefore;
        m_block.packed = packEvents(std::exchange(m_open, {}));
        m_block.counts = &counts();
        m_retention.add(m_block, m_changes);
        m_attachedBytes = 0;
        m_block = {.stepsBefore = counts().steps, .episodesBefore = counts().episodes};
    }

    const Agent& m_agent;
    RecordedPlayer m_player;
    Coverage m_coverage;
    std::map<StateKey, StateId> m_states;
    JournalWriter m_made;
    std::string m_open;
    Block m_block;
    std::size_t m_attachedBytes = 0;
    std::uint32_t m_worker = 0;
    Retention m_retention{{.wholeSteps = UINT64_MAX}};
    BlockChanges m_changes;
};

} // namespace

BlockChanges splitIntoBlocks(const Agent& agent, std::string_view events)
{
    Splitter splitter(agent, events);
    JournalReader reader(events);
    for (Event event; reader.next(event); events = reader.rest()) {
        splitter.add(event, events.substr(0, events.size() - reader.rest().size()));
    }
    return splitter.finish();
}

} // namespace covey
