#pragma once

#include "core/engine/explore/state_table.h"
#include "core/engine/explore/value_source.h"
#include "core/engine/feedback/corpus.h"
#include "core/engine/feedback/operand_solver.h"
#include "core/engine/feedback/probe_feedback.h"
#include "core/engine/feedback/quality_feedback.h"
#include "core/engine/feedback/test_recorder.h"
#include "core/engine/states/survey.h"
#include "core/model/progress/explore_options.h"
#include "core/model/progress/feedback_progress.h"
#include "core/model/step/stepper.h"

#include <deque>

namespace covey {

/// What a strategy can see of a run, and the means by which it chooses.
struct StrategyContext {
    const Agent& agent;
    const ExploreOptions& options;
    const Stepper& stepper;
    const Coverage& coverage;
    const StateTable& states;
    const Survey& survey;
    /// By command.
    const std::vector<bool>& skipped;
    Random& random;
    ValueSource& values;
    TestRecorder& recorder;
    Corpus& corpus;
    std::span<const QualityFeedback> qualities;
    /// Null unless the target's code gives feedback.
    const ProbeFeedback* probes;
    const Secrets& secrets;
    /// What is left of ExploreOptions::corpus, and of what other workers have kept.
    std::deque<Trace> unplayed{options.corpus.begin(), options.corpus.end()};
    /// With `probes`.
    std::unique_ptr<OperandSolver> solver = probes != nullptr
        ? std::make_unique<OperandSolver>(probes->probes(), random, secrets, agent.source.folder)
        : nullptr;
    /// Set by beginEpisode() for an episode that needs hooks which are not always on.
    bool wantsProbes = false;
    /// The abstractKey() of the present state, with its view.
    std::uint64_t stateKey = 0;
};

/// Chooses commands, and when to reset. The adaptive strategy is made of several others, which take turns.
class Strategy {
public:
    explicit Strategy(StrategyContext& context)
        : m_context(context)
    {
    }
    virtual ~Strategy() = default;

    /// Before the reset.
    virtual void beginEpisode() = 0;
    /// One of `enabled`, which is never empty, or nothing to end the episode.
    virtual std::optional<CommandId> pick(std::span<const CommandId> enabled) = 0;
    /// `effort` is what the episode cost without looking at a clock: its steps, plus a share for large values.
    virtual void endEpisode(std::uint64_t /*effort*/) {}
    /// The last step was not the one that it picked.
    virtual void loseTrack() {}
    /// Runs steps until the condition holds. False if the run ended first.
    using RunUntil = std::function<bool(const std::function<bool()>& condition)>;
    /// For a strategy that must be the outer loop, as a metaheuristic must. True if it has led the run to its end.
    virtual bool lead(const RunUntil& /*runUntil*/) { return false; }
    /// What it is trying to do, for the user.
    virtual Message aim() const = 0;
    /// For ExploreOptions::learned.
    virtual std::string learned() const { return {}; }

protected:
    const Agent& agent() const { return m_context.agent; }
    const Coverage& coverage() const { return m_context.coverage; }
    Random& random() const { return m_context.random; }
    StrategyContext& context() const { return m_context; }

private:
    StrategyContext& m_context;
};

/// One of `enabled`, by weights that are indexed by command. If they are all 0, any.
CommandId pickByWeight(std::span<const CommandId> enabled, std::span<const float> weights, Random& random);
std::vector<float> weightsOf(const Agent& agent);

std::unique_ptr<Strategy> makeRandomStrategy(StrategyContext& context);
std::unique_ptr<Strategy> makeEvolution(StrategyContext& context);
std::unique_ptr<Strategy> makeAdaptiveStrategy(StrategyContext& context);

} // namespace covey
