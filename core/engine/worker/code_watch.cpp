#include "core/engine/worker/code_watch.h"

#include "core/engine/explore/explorer.h"
#include "core/engine/feedback/code_folder.h"
#include "core/engine/feedback/code_guide.h"
#include "core/engine/feedback/live_gcov.h"
#include "core/model/code/code_goals.h"

namespace covey {
namespace {

/// An episode with more events than this is no witness.
constexpr std::size_t longestWitness = std::size_t{4} << 20;
/// The strategy has these to itself, for what it can plan.
constexpr std::uint64_t unguidedSteps = 200;
constexpr std::uint64_t patientSteps = 2000;
constexpr std::size_t countersPerStep = 256;

/// The lines and branches that `reading` has reached and `known` has not.
CodeCoverage newsIn(const CodeCoverage& reading, const CodeCoverage& known)
{
    const FileCoverage unknown;
    CodeCoverage news;
    for (const FileCoverage& file : reading.files) {
        const FileCoverage* found = known.find(file.path);
        const FileCoverage& before = found != nullptr ? *found : unknown;
        FileCoverage fresh{file.path};
        std::ranges::copy_if(file.lines, std::back_inserter(fresh.lines), [&](const LineCount& line) {
            return line.count > 0 && before.totals(line.line, line.line).linesHit == 0;
        });
        std::ranges::copy_if(file.branches, std::back_inserter(fresh.branches), [&](const BranchCount& branch) {
            return branch.count > 0
                && std::ranges::none_of(std::ranges::equal_range(before.branches, branch.line, {}, &BranchCount::line),
                                        [&](const BranchCount& old) { return old.id == branch.id && old.count > 0; });
        });
        if (!fresh.lines.empty() || !fresh.branches.empty()) {
            news.files.push_back(std::move(fresh));
        }
    }
    return news;
}

class TargetCodeWatch final : public CodeWatch {
public:
    TargetCodeWatch(const WorkerContext& context, const protocol::Explore& job, Explorer& explorer, const char* folder)
        : m_context(context)
        , m_options(job.options)
        , m_explorer(explorer)
        , m_wanted(*job.wantedCode)
        , m_known(unpackCoverage(job.knownCode).value_or(CodeCoverage()))
        , m_folder(folder, context.agent)
        , m_guide(mix(job.options.seed) + counts().episodes)
        , m_firstEpisode(counts().episodes)
    {
        // What loading the target ran.
        look();
        judge();
    }

    bool advance() override
    {
        if (!episodes().isOpen()) {
            m_plan = isGuidesTurn() ? m_guide.propose() : std::vector<TraceStep>();
            m_followed = 0;
        }
        if (m_plan.empty() || !episodes().isOpen()) {
            // The strategy's episodes may grow with the run, but one of them may not take all of it.
            const bool overstays = episodes().isOpen() && episodes().episodeSteps() > patientSteps + m_guidedSteps / 2;
            return overstays && isGuidesTurn() ? m_explorer.teardown() : m_explorer.advance();
        }
        while (m_followed < m_plan.size() && episodes().episodeSteps() < m_options.episodeSteps.value_or(UINT64_MAX)) {
            const TraceStep& step = m_plan[m_followed++];
            ++m_guidedSteps;
            if (step.command.empty()) {
                return m_explorer.advance();
            }
            if (const CommandId command = *m_context.agent.findCommand(step.command);
                std::ranges::binary_search(m_context.stepper.enabled(), command)) {
                return m_explorer.perform(command, step.draws);
            }
        }
        return m_explorer.teardown();
    }

    void afterEntry(std::string_view events, bool isShown) override
    {
        if (std::exchange(m_episode, counts().episodes) != counts().episodes) {
            m_isWitness = m_lookedAt == counts().steps;
            m_stepsBefore = counts().steps;
            m_events.clear();
            m_eventsSent = 0;
        }
        m_isWitness = m_isWitness && m_events.size() + events.size() <= longestWitness;
        if (m_isWitness) {
            m_events += events;
        }
        const bool endsEpisode = !episodes().isOpen() && (m_isSeeking || isInMemory());
        if (isShown || endsEpisode || counts().steps - m_lookedAt >= stride()) {
            look();
        }
    }

    bool hasDoneErrand() const override { return m_hasDoneErrand; }

    void finish() override
    {
        look();
        m_own.merge(m_live.readAll(), Combine::Greatest);
        m_context.link.send(protocol::Covered{packCoverage(m_own)});
    }

private:
    const Episodes& episodes() const { return m_explorer.episodes(); }
    const CoverageCounts& counts() const { return episodes().coverage().counts(); }
    bool isInMemory() const { return m_live.hasLibraries() && m_context.agent.target.driver == "native"; }

    bool isGuidesTurn() const
    {
        return m_isSeeking && m_options.strategy == StrategyKind::Adaptive && !m_guide.isEmpty()
            && counts().episodes > m_firstEpisode + m_options.remembered.size() && !m_explorer.isFollowingOpening()
            && counts().steps >= unguidedSteps + 2 * m_guidedSteps;
    }

    /// How many steps may pass between looks. Those that go through files become rarer while they find nothing.
    std::uint64_t stride() const
    {
        return isInMemory() ? 1 + m_live.watchedCounters() / countersPerStep : 1 + (counts().steps - m_newsAt) / 8;
    }

    void look()
    {
        CodeCoverage reading = m_live.look();
        if (!isInMemory()) {
            if (m_context.driver != nullptr) {
                m_context.driver->flushCodeCoverage();
            }
            m_live.dumpOthers();
            reading.merge(m_folder.read(), Combine::Greatest);
        }
        const std::uint64_t suspects = counts().steps - std::exchange(m_lookedAt, counts().steps);
        if (reading.files.empty()) {
            return;
        }
        const CodeCoverage news = newsIn(reading, m_known);
        const CodeTotals before = m_known.totals();
        m_known.merge(reading, Combine::Greatest);
        m_own.merge(reading, Combine::Greatest);
        if (m_known.totals() == before) {
            return;
        }
        protocol::Covered covered{packCoverage(reading), packCoverage(news)};
        if (m_isWitness && !news.files.empty()) {
            covered.episode = m_episode;
            covered.stepsBefore = m_stepsBefore;
            covered.episodeSteps = counts().steps - m_stepsBefore;
            covered.events = m_events.substr(std::exchange(m_eventsSent, m_events.size()));
            if (m_isSeeking) {
                m_guide.keep(lastEpisodeOf(m_context.agent, m_events).steps, suspects);
            }
        }
        m_context.link.send(covered);
        m_newsAt = counts().steps;
        judge();
    }

    void judge()
    {
        std::vector<GoalProgress> goals;
        addCodeGoals(goals, m_context.agent, m_known);
        if (!goals.empty()) {
            m_explorer.setCodeGoalsMet(allMet(goals));
        }
        m_hasDoneErrand = !m_wanted.empty()
            && std::ranges::all_of(m_wanted, [this](const CodePoint& point) { return covers(m_known, point); });
        m_isSeeking = !m_known.files.empty() && (!allMet(goals) || !m_wanted.empty());
    }

    const WorkerContext& m_context;
    const ExploreOptions& m_options;
    Explorer& m_explorer;
    std::vector<CodePoint> m_wanted;
    /// With what earlier workers of the run reached, and without.
    CodeCoverage m_known;
    CodeCoverage m_own;
    LiveGcov m_live;
    CodeFolder m_folder;
    CodeGuide m_guide;
    std::uint64_t m_firstEpisode;
    bool m_isSeeking = false;
    bool m_hasDoneErrand = false;
    // In steps of the run.
    std::uint64_t m_lookedAt = counts().steps;
    std::uint64_t m_newsAt = counts().steps;
    std::uint64_t m_guidedSteps = 0;

    // Of the present episode.
    std::uint64_t m_episode = m_firstEpisode;
    std::uint64_t m_stepsBefore = 0;
    /// All that earlier episodes did has been looked at, and its own events are kept.
    bool m_isWitness = false;
    std::string m_events;
    std::size_t m_eventsSent = 0;
    std::vector<TraceStep> m_plan;
    std::size_t m_followed = 0;
};

} // namespace

std::unique_ptr<CodeWatch> CodeWatch::start(const WorkerContext& context, const protocol::Explore& job,
                                            Explorer& explorer)
{
    const char* folder = std::getenv(codeFolderVariable);
    return job.wantedCode && folder != nullptr ? std::make_unique<TargetCodeWatch>(context, job, explorer, folder)
                                               : nullptr;
}

} // namespace covey
