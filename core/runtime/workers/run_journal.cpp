#include "core/runtime/workers/run_journal.h"

namespace covey {

bool RunJournal::add(std::string_view events)
{
    JournalReader reader(events);
    for (Event event;;) {
        for (PlainStep step; reader.nextPlainStep(step);) {
            if (!m_coverage.apply(step)) {
                return false;
            }
        }
        if (!reader.next(event)) {
            break;
        }
        if (!m_coverage.apply(event)) {
            return false;
        }
        if (event.type == EventType::Reset) {
            m_stepsBeforeEpisode = m_coverage.counts().steps;
        }
        m_block.failed = m_block.failed || event.type == EventType::Failed;
    }
    if (reader.ok()) {
        m_open += events;
    }
    return reader.ok();
}

void RunJournal::markFailed()
{
    JournalWriter writer;
    writer.failed();
    if (!m_open.empty()) {
        add(writer.bytes());
    }
}

void RunJournal::closeBlock()
{
    if (m_open.empty()) {
        return;
    }
    const CoverageCounts& counts = m_coverage.counts();
    m_block.steps = counts.steps - m_block.stepsBefore;
    m_block.episodes = counts.episodes - m_block.episodesBefore;
    m_block.notable
        = std::exchange(m_discoveries, m_coverage.discoveries()) != m_coverage.discoveries() || m_block.failed;
    m_block.packed = packEvents(m_open);
    m_block.counts = &counts;
    m_observer.onBlock(m_block);
    if (m_block.episodes > 0) {
        m_episodeBlocks.clear();
    }
    constexpr std::size_t mostRecentBytes = std::size_t{8} << 20;
    m_recent.push_back({m_block.packed, m_open.size()});
    for (m_recentBytes += m_open.size(); m_recentBytes > mostRecentBytes; m_recent.pop_front()) {
        m_recentBytes -= m_recent.front().eventBytes;
    }
    m_episodeBlocks.add(std::move(m_block.packed));
    m_block = {.stepsBefore = counts.steps, .episodesBefore = counts.episodes};
    m_open.clear();
}

std::string RunJournal::lastEpisodeEvents()
{
    closeBlock();
    return m_episodeBlocks.events();
}

std::string RunJournal::recentEvents()
{
    closeBlock();
    std::string events;
    for (const RecentBlock& block : m_recent) {
        events += unpackEvents(block.packed).value_or("");
    }
    return events;
}

} // namespace covey
