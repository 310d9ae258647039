#pragma once

#include "core/results/run_observer.h"
#include "core/runtime/workers/block_spool.h"

#include <deque>

namespace covey {

/// The supervisor's copy of a run's journal. It counts the coverage, hands blocks to the observer,
/// and holds on to the last episodes, from which a failure is rebuilt.
class RunJournal {
public:
    RunJournal(const Agent& agent, RunObserver& observer)
        : m_coverage(agent)
        , m_observer(observer)
    {
    }

    /// False if the events are damaged, in which case the run cannot go on.
    bool add(std::string_view events);
    void closeBlock();
    /// For the entry that a worker did not live to finish.
    void markFailed();

    const Coverage& coverage() const { return m_coverage; }
    /// How many steps came before the last episode.
    std::uint64_t stepsBeforeEpisode() const { return m_stepsBeforeEpisode; }
    /// Closes the block. The events start at or before the last episode's Reset.
    std::string lastEpisodeEvents();
    /// Closes the block. The events of the last million steps or so, which may start in the middle of an episode.
    std::string recentEvents();

private:
    Coverage m_coverage;
    RunObserver& m_observer;
    std::string m_open;
    Block m_block;
    std::uint64_t m_discoveries = 0;
    std::uint64_t m_stepsBeforeEpisode = 0;
    BlockSpool m_episodeBlocks;
    struct RecentBlock {
        std::string packed;
        std::size_t eventBytes = 0;
    };
    std::deque<RecentBlock> m_recent;
    std::size_t m_recentBytes = 0;
};

} // namespace covey
