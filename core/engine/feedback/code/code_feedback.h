#pragma once

#include "core/engine/feedback/code/code_folder.h"
#include "core/engine/feedback/code/live_gcov.h"
#include "core/engine/feedback/feedback.h"
#include "core/model/code/code_scope.h"
#include "core/model/step/driver.h"

namespace covey {

/// Reads the target's code coverage between steps. While a `lines` or `branches` goal is unmet, or points are wanted,
/// the steps that reach new code are finds. When it reads depends on the steps alone, so a seed still repeats a run.
class CodeFeedback final : public Feedback {
public:
    struct Reading {
        /// Of the files that may have changed.
        CodeCoverage counts;
        /// The lines and branches that were reached for the first time.
        CodeCoverage news;
    };

    /// Goes on from what the run had reached after so many `steps`. A pure model has no driver.
    CodeFeedback(const Agent& agent, Driver* driver, std::string folder, std::vector<CodePoint> wanted,
                 CodeCoverage known, std::uint64_t steps, bool isGcovInProcess);

    /// `steps` counts those of the whole run.
    bool isDue(std::uint64_t steps, bool hasEpisodeEnded) const;
    /// Absent if it shows nothing that was not known.
    std::optional<Reading> read(std::uint64_t steps);
    std::uint64_t stepsAtLastRead() const { return m_readAt; }
    /// All that this process has run.
    CodeCoverage finalCounts() const;
    /// Absent if the agent has no goal about code.
    std::optional<bool> areGoalsMet() const { return m_goalsMet; }
    bool hasReachedWanted() const { return m_hasReachedWanted; }

    Scope scope() const override { return Scope::Steps; }
    bool isSteering() const override { return !m_goalsMet.value_or(true) || !m_wanted.empty(); }
    std::optional<Find> takeFind(std::uint64_t episodeSteps) override;
    Message aim(double bestCost) const override;

private:
    void checkGoals();

    const Agent& m_agent;
    Driver* m_driver;
    std::vector<CodePoint> m_wanted;
    /// With what earlier workers of the run reached, and without.
    CodeCoverage m_known;
    CodeCoverage m_own;
    LiveGcov m_live;
    CodeFolder m_folder;
    /// See protocol::Explore.
    bool m_isGcovInProcess;
    /// All of the target's counters are in m_live, so a reading needs no files.
    bool m_isInMemory = false;
    std::optional<bool> m_goalsMet;
    bool m_hasReachedWanted = false;
    // In steps of the run.
    std::uint64_t m_readAt;
    std::uint64_t m_newsAt;
    std::optional<Find> m_find;
};

} // namespace covey
