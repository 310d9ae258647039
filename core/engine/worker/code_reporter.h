#pragma once

#include "core/engine/explore/explorer.h"
#include "core/engine/feedback/code/code_feedback.h"
#include "core/engine/worker/jobs.h"

namespace covey {

/// In a run that measures code: has a CodeFeedback read the coverage between steps, and tells the supervisor what is
/// new and which episode reached it.
class CodeReporter {
public:
    /// Gives the explorer the feedback to steer by. The job has `wantedCode`.
    CodeReporter(const WorkerContext& context, const protocol::Explore& job, Explorer& explorer, const char* folder);

    /// After each reset, step and teardown, with its events. One that the user is shown is always followed by a
    /// reading.
    void afterEntry(std::string_view events, bool isShown);
    bool hasReachedWanted() const { return m_code.hasReachedWanted(); }
    /// Sends the final counts.
    void finish();

private:
    void report();

    Link& m_link;
    Explorer& m_explorer;
    const CoverageCounts& m_counts;
    CodeFeedback m_code;

    // Of the present episode.
    std::uint64_t m_episode = m_counts.episodes;
    std::uint64_t m_stepsBefore = 0;
    /// New code is this episode's doing, since that of earlier ones has been read, and all of its events are kept.
    bool m_isWitness = false;
    std::string m_events;
    std::size_t m_eventsSent = 0;
};

} // namespace covey
