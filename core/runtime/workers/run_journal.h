#pragma once

#include "core/results/run_observer.h"
#include "core/runtime/workers/recent_blocks.h"

namespace covey {

/// The supervisor's copy of a run's journal. It counts the coverage, hands blocks to the observer,
/// and holds on to the last episodes, from which a failure is rebuilt.
class RunJournal {
public:
    RunJournal(const Agent& agent, RunObserver& observer)
        : m_coverage(agent)
        , m_observer(observer)
        , m_failedSteps(agent.commands.size())
    {
    }

    /// False if the events are damaged, in which case the run cannot go on.
    bool add(std::string_view events);
    void closeBlock();
    bool hasOpenBlock() const { return !m_open.empty(); }

    const Coverage& coverage() const { return m_coverage; }
    /// How many steps came before the last episode.
    std::uint64_t stepsBeforeEpisode() const { return m_stepsBeforeEpisode; }
    /// Of one command, or else of all.
    std::uint64_t passedSteps(std::optional<CommandId> command) const;
    /// Closes the block, so that they hold all that has been added.
    const RecentBlocks& recentBlocks();

private:
    Coverage m_coverage;
    RunObserver& m_observer;
    std::string m_open;
    Block m_block;
    std::uint64_t m_discoveries = 0;
    std::uint64_t m_stepsBeforeEpisode = 0;
    /// By command.
    std::vector<std::uint64_t> m_failedSteps;
    RecentBlocks m_recent;
};

} // namespace covey
