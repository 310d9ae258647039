#pragma once

#include "core/engine/explore/episodes.h"
#include "core/engine/explore/model_feedback.h"
#include "core/engine/explore/strategy.h"
#include "core/model/step/trace_player.h"

#include <deque>

namespace covey {

/// Decides what an exploring run does next: first the traces that it was given, then what its strategy picks.
class Explorer {
public:
    /// Searches the model, which can take a few seconds.
    Explorer(const Agent& agent, Stepper& stepper, const ExploreOptions& options, CoverageCounts counts,
             Driver* driver = nullptr);

    const Episodes& episodes() const { return m_episodes; }
    const Feasibility& feasibility() const { return m_survey.feasibility; }
    const Strategy& strategy() const { return *m_strategy; }
    bool letStrategyLead(const Strategy::RunUntil& runUntil) { return m_strategy->lead(runUntil); }
    Message aim() const;
    /// The steps up to a branch are still to come.
    bool isFollowingOpening() const;
    /// It has taken its steps, met its goals if it was to stop there, or can find nothing to do.
    bool isFinished()
    {
        return isOutOfSteps() || m_emptyEpisodes > mostEmptyEpisodes || (m_options.untilGoal && areGoalsMet());
    }
    bool isOutOfSteps() const { return m_episodes.coverage().counts().steps >= m_stepCap; }
    void allowSteps(std::uint64_t more) { m_stepCap += more; }
    /// What other workers have found.
    void takeOver(std::span<const Trace> corpus, std::span<const PairCount> pairs);

    bool hasFeedback() const { return m_options.strategy == StrategyKind::Adaptive; }
    bool hasHooksAlwaysOn() const { return m_probeFeedback && !m_probeFeedback->probes().areSwitched; }
    /// To name the obstacle, the target's debug information may have to be read.
    std::optional<FeedbackProgress> progress(bool withObstacle);

    /// Grows whenever the corpus gains something new.
    std::uint64_t finds() const { return m_corpus.finds(); }
    /// For ExploreOptions::corpus of a later run.
    std::vector<Trace> corpusTraces();

    /// For the adaptive strategy to steer by, besides the agent's qualities. It must last as long as steps are taken.
    void addFeedback(Feedback& feedback);
    /// For `lines` and `branches` goals, which are counted elsewhere. Absent if there are none.
    void setCodeGoalsMet(std::optional<bool> met) { m_codeGoalsMet = met; }

    // Each of these gives false when the episode cannot go on.
    /// Resets, steps or tears down.
    bool advance();
    /// The user's own step. The command is enabled.
    bool perform(CommandId command, std::span<const Choice> draws);
    bool teardown();

    /// The draws that the command would make now, up to its first call.
    std::vector<DrawDetail> propose(CommandId command);

private:
    static constexpr std::uint64_t mostEmptyEpisodes = 50;

    std::uint64_t effort() const;
    bool areGoalsMet();
    bool reset();
    void prepareTarget();
    FeedbackProgress::Point presentPoint() const;
    bool takeStep(CommandId command, Chooser& chooser)
    {
        return m_episodes.step(command, m_recorder.isOn() ? recordStep(command, chooser) : chooser);
    }
    Chooser& recordStep(CommandId command, Chooser& chooser);
    void noteFinds()
    {
        if (m_recorder.isOn() && m_recorder.takeNews()) {
            m_corpus.noteStep(m_recorder, m_episodes.episodeSteps());
        }
    }
    std::optional<bool> followTrace();
    std::span<const CommandId> allowed();

    const Agent& m_agent;
    Stepper& m_stepper;
    Driver* m_driver;
    const ExploreOptions& m_options;
    std::uint64_t m_stepCap;
    std::uint64_t m_episodeCap;
    Episodes m_episodes;
    Survey m_survey;
    std::vector<bool> m_skipped;
    std::vector<CommandId> m_allowed;
    Random m_random;
    ValueSource m_values;
    std::vector<QualityFeedback> m_qualities;
    std::unique_ptr<ProbeFeedback> m_probeFeedback;
    ModelFeedback m_modelFeedback;
    TestRecorder m_recorder;
    Corpus m_corpus;
    StrategyContext m_context;
    std::unique_ptr<Strategy> m_strategy;
    /// Those still to follow; the first is being followed if there is an open episode.
    std::deque<const Trace*> m_traces;
    std::optional<TracePlayer> m_player;
    /// Absent unless the strategy leads the open episode.
    std::optional<std::uint64_t> m_effortAtReset;
    /// In a row.
    std::uint64_t m_emptyEpisodes = 0;
    std::uint64_t m_discoveriesAtCheck = 0;
    bool m_goalsMet = false;
    std::optional<bool> m_codeGoalsMet;
    bool m_hasLiterals = false;
    bool m_areProbesOn = false;
    std::vector<FeedbackProgress::Point> m_curve;
    std::uint64_t m_findsAtPoint = 0;
};

} // namespace covey
