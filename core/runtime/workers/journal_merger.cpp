#include "core/runtime/workers/journal_merger.h"

namespace covey {
namespace {

std::string bytesWrittenBy(const std::function<void(JournalWriter&)>& write)
{
    JournalWriter writer;
    write(writer);
    return std::string(writer.bytes());
}

} // namespace

JournalMerger::JournalMerger(RunJournal& journal, std::size_t workers)
    : m_journal(journal)
{
    const CoverageCounts& counts = journal.coverage().counts();
    Stream stream{.taken = {counts.steps, counts.episodes}};
    for (StateId id = 0; id < counts.states.size() && workers > 1; ++id) {
        m_states.emplace(bytesWrittenBy([&](JournalWriter& out) { out.newState(counts.states[id].state); }), id);
        stream.states.push_back(id);
    }
    m_streams.assign(workers, stream);
}

bool JournalMerger::add(std::size_t worker, protocol::Events events)
{
    Stream& stream = m_streams[worker];
    const bool endsEpisode = events.endsEpisode;
    stream.waiting.push_back({std::move(events), std::exchange(stream.unplaced, {})});
    if (worker > 0) {
        stream.whole = endsEpisode ? stream.waiting.size() : stream.whole;
        return true;
    }
    m_isFirstWithinEpisode = !endsEpisode;
    return merge(0, 1);
}

bool JournalMerger::mergeWholeEpisodes()
{
    for (std::size_t worker = 1; worker < m_streams.size() && !m_isFirstWithinEpisode; ++worker) {
        if (!merge(worker, std::exchange(m_streams[worker].whole, 0))) {
            return false;
        }
    }
    return true;
}

bool JournalMerger::mergeRest(std::size_t worker)
{
    Stream& stream = m_streams[worker];
    const bool isSound = merge(worker, stream.waiting.size());
    std::ranges::for_each(std::exchange(stream.unplaced, {}), [&](const auto& placed) { placed(stream.offset); });
    return isSound;
}

void JournalMerger::whenPlaced(std::size_t worker, std::function<void(Offset)> placed)
{
    if (m_streams.size() == 1) {
        return placed({});
    }
    m_streams[worker].unplaced.push_back(std::move(placed));
}

bool JournalMerger::merge(std::size_t worker, std::size_t pieces)
{
    Stream& stream = m_streams[worker];
    const CoverageCounts& counts = m_journal.coverage().counts();
    for (; pieces > 0; --pieces) {
        const Piece piece = std::move(stream.waiting.front());
        stream.waiting.pop_front();
        const Offset offset{counts.steps - stream.taken.steps, counts.episodes - stream.taken.episodes};
        stream.offset = offset;
        std::ranges::for_each(piece.placed, [&](const auto& placed) { placed(offset); });
        if (!(m_streams.size() == 1 ? m_journal.add(piece.events.bytes) : renumber(worker, piece.events.bytes))) {
            return false;
        }
        stream.taken = {counts.steps - offset.steps, counts.episodes - offset.episodes};
        if (piece.events.closesBlock) {
            m_journal.closeBlock();
        }
    }
    return true;
}

/// Adds the events with the run's numbers in place of the worker's own, and says whose they are.
bool JournalMerger::renumber(std::size_t worker, std::string_view events)
{
    Stream& stream = m_streams[worker];
    const CoverageCounts& counts = m_journal.coverage().counts();
    const auto idOf
        = [&](std::uint64_t own) { return own < stream.states.size() ? stream.states[own] : untrackedState; };
    const std::string mark = bytesWrittenBy([&](JournalWriter& out) { out.worker(worker + 1); });
    JournalWriter made;
    JournalReader reader(events);
    Event event;
    if (events.empty()) {
        return true;
    }
    const bool opensBlock = JournalReader(events).next(event) && event.type == EventType::Checkpoint;
    if (opensBlock) {
        reader.next(event);
        m_journal.closeBlock();
    }
    m_renumbered.clear();
    if (!m_journal.hasOpenBlock()) {
        Checkpoint checkpoint = opensBlock ? event.checkpoint() : Checkpoint();
        checkpoint.steps = counts.steps;
        checkpoint.episodes = counts.episodes;
        checkpoint.abstractState = idOf(checkpoint.abstractState);
        m_renumbered = bytesWrittenBy([&](JournalWriter& out) { out.checkpoint(checkpoint); }) + mark;
    }
    // Most events stay as they are, and are copied in long runs.
    const char* uncopied = reader.rest().data();
    const auto replace = [&](std::size_t lastBytes, std::string_view with) {
        m_renumbered.append(uncopied, reader.rest().data() - lastBytes).append(with);
        uncopied = reader.rest().data();
    };
    const auto arrive = [&](std::uint64_t own, std::size_t lastBytes) {
        if (idOf(own) != own) {
            made.clear();
            made.arrived(idOf(own));
            replace(lastBytes, made.bytes());
        }
    };
    while (true) {
        for (PlainStep step; reader.nextPlainStep(step);) {
            arrive(step.state, step.state < 0x80 ? 2 : 3);
        }
        const std::string_view from = reader.rest();
        if (!reader.next(event)) {
            break;
        }
        const std::string_view bytes = from.substr(0, from.size() - reader.rest().size());
        if (event.type == EventType::Arrived) {
            arrive(event.number, bytes.size());
        } else if (event.type == EventType::Reset) {
            replace(0, mark);
        } else if (event.type == EventType::NewState) {
            // Whether there is room for it depends on those before it.
            replace(bytes.size(), "");
            if (!m_journal.add(std::exchange(m_renumbered, {})) || !addState(stream, bytes)) {
                return false;
            }
        }
    }
    replace(0, "");
    return reader.ok() && m_journal.add(m_renumbered);
}

bool JournalMerger::addState(Stream& stream, std::string_view event)
{
    const Coverage& coverage = m_journal.coverage();
    const auto known = m_states.find(std::string(event));
    if (known != m_states.end() || !coverage.hasRoomForState()) {
        stream.states.push_back(known != m_states.end() ? known->second : untrackedState);
        return true;
    }
    m_states.emplace(event, stream.states.emplace_back(coverage.counts().states.size()));
    return m_journal.add(event);
}

} // namespace covey
