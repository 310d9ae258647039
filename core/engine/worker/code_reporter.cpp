#include "core/engine/worker/code_reporter.h"

namespace covey {

CodeReporter::CodeReporter(const WorkerContext& context, const protocol::Explore& job, Explorer& explorer,
                           const char* folder)
    : m_link(context.link)
    , m_explorer(explorer)
    , m_counts(explorer.episodes().coverage().counts())
    , m_code(context.agent, context.driver, folder, *job.wantedCode,
             unpackCoverage(job.knownCode).value_or(CodeCoverage()), m_counts.steps, job.isGcovInProcess)
{
    explorer.addFeedback(m_code);
    explorer.setCodeGoalsMet(m_code.areGoalsMet());
    // What loading the target ran.
    report();
}

void CodeReporter::afterEntry(std::string_view events, bool isShown)
{
    constexpr std::size_t mostWitnessEvents = std::size_t{4} << 20;
    if (std::exchange(m_episode, m_counts.episodes) != m_counts.episodes) {
        m_isWitness = m_code.stepsAtLastRead() == m_counts.steps;
        m_stepsBefore = m_counts.steps;
        m_events.clear();
        m_eventsSent = 0;
    }
    m_isWitness = m_isWitness && m_events.size() + events.size() <= mostWitnessEvents;
    if (m_isWitness) {
        m_events += events;
    }
    if (isShown || m_code.isDue(m_counts.steps, !m_explorer.episodes().isOpen())) {
        report();
    }
}

void CodeReporter::finish()
{
    report();
    m_link.send(protocol::Covered{packCoverage(m_code.finalCounts())});
}

void CodeReporter::report()
{
    const std::optional<CodeFeedback::Reading> reading = m_code.read(m_counts.steps);
    if (!reading) {
        return;
    }
    protocol::Covered covered{packCoverage(reading->counts), packCoverage(reading->news)};
    if (m_isWitness && !reading->news.files.empty()) {
        covered.episode = m_episode;
        covered.stepsBefore = m_stepsBefore;
        covered.episodeSteps = m_counts.steps - m_stepsBefore;
        covered.events = m_events.substr(std::exchange(m_eventsSent, m_events.size()));
    }
    m_link.send(covered);
    m_explorer.setCodeGoalsMet(m_code.areGoalsMet());
}

} // namespace covey
