#include "core/results/recording/retention.h"

#include "core/results/recording/packed_counts.h"

namespace covey {

Retention::Retention(RetentionRule rule)
    : m_rule(rule)
    , m_nextCoverage(packCounts({}, false))
{
}

void Retention::add(const Block& block, BlockChanges& changes)
{
    if (!m_nextCoverage.empty()) {
        m_coverageBytes = m_nextCoverage.size();
        const bool whole = block.stepsBefore <= m_rule.wholeSteps;
        m_recent.push_back({.firstNumber = m_nextNumber, .stepsBefore = block.stepsBefore, .kept = whole});
    }
    Stretch& stretch = m_recent.back();
    stretch.lastNumber = m_nextNumber++;
    stretch.steps += block.steps;
    stretch.lastEpisode = block.episodesBefore + block.episodes;
    stretch.bytes += block.packed.size();
    stretch.waiting.push_back({stretch.lastNumber, block, std::exchange(m_nextCoverage, {})});
    m_waitingBytes += stretch.waiting.back().bytes();
    if (stretch.kept || stretch.written) {
        write(stretch, changes);
    }
    if (isFull(stretch)) {
        m_nextCoverage = packCounts(*block.counts, false);
    }
    if (block.notable) {
        keepEpisodesFrom(block.episodesBefore, block.failed, changes);
    }
    dropWhatIsPast(stretch.lastEpisode, changes);
    for (auto oldest = m_recent.begin(); m_waitingBytes > m_rule.waitingBytes; ++oldest) {
        write(*oldest, changes);
    }
}

void Retention::finish(BlockChanges& changes)
{
    dropWhatIsPast(UINT64_MAX, changes);
    for (Stretch& stretch : m_recent) {
        write(stretch, changes);
    }
}

void Retention::keepEpisodesFrom(std::uint64_t episode, bool failed, BlockChanges& changes)
{
    const auto isWanted = [episode](const Stretch& stretch) { return !stretch.kept && stretch.lastEpisode >= episode; };
    if (!failed) {
        std::uint64_t steps = m_discoverySteps;
        for (const Stretch& stretch : m_recent) {
            steps += isWanted(stretch) ? std::max(stretch.steps, m_rule.stretchSteps) : 0;
        }
        if (steps > m_rule.discoverySteps) {
            return;
        }
        m_discoverySteps = steps;
    }
    for (Stretch& stretch : m_recent) {
        if (isWanted(stretch)) {
            stretch.kept = true;
            write(stretch, changes);
        }
    }
}

void Retention::dropWhatIsPast(std::uint64_t openEpisode, BlockChanges& changes)
{
    while (m_recent.size() > 1) {
        const Stretch& oldest = m_recent.front();
        const Stretch& newest = m_recent.back();
        if (oldest.lastEpisode >= openEpisode
            || oldest.stepsBefore + oldest.steps + m_rule.tailSteps > newest.stepsBefore + newest.steps) {
            return;
        }
        if (oldest.written && !oldest.kept) {
            changes.removed.emplace_back(oldest.firstNumber, oldest.lastNumber);
        }
        for (const NumberedBlock& block : oldest.waiting) {
            m_waitingBytes -= block.bytes();
        }
        m_recent.pop_front();
    }
}

void Retention::write(Stretch& stretch, BlockChanges& changes)
{
    stretch.written = true;
    for (NumberedBlock& block : std::exchange(stretch.waiting, {})) {
        m_waitingBytes -= block.bytes();
        changes.addedBytes += block.bytes();
        changes.added.push_back(std::move(block));
    }
}

bool Retention::isFull(const Stretch& stretch) const
{
    constexpr std::size_t stretchBytes = 256 << 10;
    constexpr std::uint64_t stretchBlocks = 256;
    const bool isLong = stretch.steps >= m_rule.stretchSteps || stretch.bytes >= stretchBytes
        || stretch.lastNumber - stretch.firstNumber >= stretchBlocks;
    // A model with very many states must not fill the history with copies of its coverage.
    return isLong && stretch.bytes >= 2 * m_coverageBytes;
}

} // namespace covey
