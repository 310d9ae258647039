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
        if (event.type == EventType::Failed && m_coverage.previous() < m_failedSteps.size()) {
            ++m_failedSteps[m_coverage.previous()];
        }
        m_block.failed = m_block.failed || event.type == EventType::Failed;
    }
    if (reader.ok()) {
        m_open += events;
    }
    return reader.ok();
}

std::uint64_t RunJournal::passedSteps(std::optional<CommandId> command) const
{
    std::uint64_t passed = 0;
    for (CommandId each = 0; each < m_failedSteps.size(); ++each) {
        // A teardown that fails is counted against the step before it.
        const std::uint64_t steps = m_coverage.counts().commands[each];
        passed += command.value_or(each) == each ? steps - std::min(steps, m_failedSteps[each]) : 0;
    }
    return passed;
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
    m_recent.add(std::move(m_block.packed), m_open.size(), m_block.episodes > 0);
    m_block = {.stepsBefore = counts.steps, .episodesBefore = counts.episodes};
    m_open.clear();
}

const RecentBlocks& RunJournal::recentBlocks()
{
    closeBlock();
    return m_recent;
}

} // namespace covey
