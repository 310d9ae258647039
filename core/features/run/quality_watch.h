#pragma once

#include "core/base/search/search.h"
#include "core/results/quality_report.h"
#include "core/runtime/workers/run.h"

namespace covey {

/// Reads the qualities of each episode off a run's journal, and passes all that it is told on to `next`.
/// For an agent without qualities it does nothing else.
class QualityWatch final : public RunObserver {
public:
    QualityWatch(std::shared_ptr<const Agent> agent, const EvolveOptions& options, RunObserver& next);

    void onSnapshot(const Snapshot& snapshot) override { m_next.onSnapshot(snapshot); }
    void onStored(std::int64_t runId) override { m_next.onStored(runId); }
    void onBlock(const Block& block) override;

    /// Null for an agent without qualities.
    std::shared_ptr<const QualityReport> finish();

private:
    void noteRecord(const NamedValue& observation, std::size_t end);
    void endEpisode();
    void closeGeneration();
    Specimen specimenUpTo(std::size_t end) const;
    void listFront();

    RunObserver& m_next;
    QualityReport m_report;
    std::vector<Candidate> m_front;
    std::uint64_t m_sampleStride = 1;
    std::uint64_t m_generationSize;
    /// By goal, in the open generation.
    std::vector<double> m_sums;
    std::vector<std::uint64_t> m_counts;

    // Of the open episode.
    bool m_isOpen = false;
    std::string m_events;
    std::vector<double> m_values;
    /// By goal: where its record is in the events, which is after all else that the step needs.
    std::vector<std::size_t> m_recordEnds;
};

} // namespace covey
