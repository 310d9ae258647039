#include "core/engine/explore/explorer.h"

#include "core/engine/feedback/real_places.h"
#include "core/model/progress/goals.h"
#include "core/model/step/trace_chooser.h"

#include <algorithm>

namespace covey {
namespace {

/// The supervisor holds the open episode, to rebuild a crash.
constexpr std::uint64_t longestEpisode = 10'000'000;

/// Reading a target's source takes a moment, which a very short run is spared.
constexpr std::uint64_t stepsBeforeLiterals = 200;

std::unique_ptr<ProbeFeedback> feedbackOfCode(const Agent& agent, Driver* driver, bool switchesHooks)
{
    CodeProbes* probes = driver != nullptr ? driver->startProbes() : nullptr;
    const auto expectsTime = [](const Command& command) {
        return command.timing.shape != TimingExpectation::Shape::None || command.timing.limitMilliseconds;
    };
    // Steps with such hooks are not timed, and any step may be the slow one.
    const bool needsAllTimes = !agent.afterwards.empty() || std::ranges::any_of(agent.commands, expectsTime);
    return probes == nullptr || (probes->areSwitched && (needsAllTimes || !switchesHooks))
        ? nullptr
        : std::make_unique<ProbeFeedback>(*probes);
}

} // namespace

Explorer::Explorer(const Agent& agent, Stepper& stepper, const ExploreOptions& options, CoverageCounts counts,
                   Driver* driver)
    : m_agent(agent)
    , m_stepper(stepper)
    , m_driver(driver)
    , m_options(options)
    , m_stepCap(options.steps.value_or(UINT64_MAX))
    , m_episodeCap(options.episodeSteps.value_or(longestEpisode))
    , m_episodes(agent, stepper, std::move(counts))
    , m_survey(surveyModel(agent, modelStateLimit, false))
    , m_skipped(agent.commands.size())
    , m_random(options.seed + mix(m_episodes.coverage().counts().episodes))
    , m_values(m_random, agent.drawSites.size())
    , m_qualities(QualityFeedback::allOf(agent, stepper))
    , m_probeFeedback(hasFeedback() ? feedbackOfCode(agent, driver, options.switchesHooks) : nullptr)
    , m_modelFeedback(stepper, m_episodes.coverage())
    , m_context{agent,
                options,
                stepper,
                m_episodes.coverage(),
                m_episodes.states(),
                m_survey,
                m_skipped,
                m_random,
                m_values,
                m_recorder,
                m_corpus,
                m_qualities,
                m_probeFeedback.get(),
                *stepper.taps().secrets}
{
    for (const std::string& name : options.skip) {
        if (const std::optional<CommandId> command = agent.findCommand(name)) {
            m_skipped[*command] = true;
        }
    }
    switch (options.strategy) {
    case StrategyKind::Adaptive: m_strategy = makeAdaptiveStrategy(m_context); break;
    case StrategyKind::Random: m_strategy = makeRandomStrategy(m_context); break;
    case StrategyKind::Evolve: m_strategy = makeEvolution(m_context); break;
    }
    for (QualityFeedback& quality : m_qualities) {
        addFeedback(quality);
    }
    if (m_probeFeedback) {
        addFeedback(*m_probeFeedback);
    }
    addFeedback(m_modelFeedback);
    for (const Trace& trace : options.remembered) {
        m_traces.push_back(&trace);
    }
    if (options.opening) {
        m_traces.push_back(&*options.opening);
    }
}

void Explorer::addFeedback(Feedback& feedback)
{
    if (hasFeedback()) {
        m_corpus.addFeedback(feedback);
    }
}

std::vector<Trace> Explorer::corpusTraces()
{
    m_corpus.keepNoted(m_recorder);
    // Runs that are too short to play the stored corpus would each add the same finds to it.
    constexpr std::size_t longestBacklog = 32;
    std::vector<Trace> traces = m_corpus.traces(m_agent, m_context.unplayed.size() < longestBacklog);
    traces.insert(traces.end(), m_context.unplayed.begin(), m_context.unplayed.end());
    return traces;
}

void Explorer::takeOver(std::span<const Trace> corpus, std::span<const PairCount> pairs)
{
    m_context.unplayed.insert(m_context.unplayed.end(), corpus.begin(), corpus.end());
    for (const PairCount& pair : pairs) {
        m_episodes.assumePair(pair.first, pair.second);
    }
}

FeedbackProgress::Point Explorer::presentPoint() const
{
    return {m_episodes.coverage().counts().steps, m_probeFeedback ? m_probeFeedback->edges() : 0, m_corpus.episodes()};
}

std::optional<FeedbackProgress> Explorer::progress(bool withObstacle)
{
    if (!hasFeedback()) {
        return std::nullopt;
    }
    FeedbackProgress progress{m_curve};
    progress.curve.push_back(presentPoint());
    if (const auto stuck = withObstacle && m_context.solver ? m_context.solver->obstacle() : std::nullopt) {
        const SourceLine place = m_driver->lineOfProbe(stuck->place).value_or(SourceLine());
        progress.obstacle = {place.file, place.line, "", stuck->seen, stuck->wanted, stuck->tries};
    }
    return progress;
}

Message Explorer::aim() const
{
    if (m_traces.empty()) {
        return m_strategy->aim();
    }
    return m_options.opening && m_traces.size() == 1 ? message("Following the session up to the branch")
                                                     : message("Trying a trace that failed in an earlier run");
}

std::uint64_t Explorer::effort() const
{
    constexpr std::uint64_t operationsPerStep = 128;
    constexpr std::uint64_t blocksPerStep = 512;
    return m_episodes.coverage().counts().steps + m_stepper.operations() / operationsPerStep
        + (m_probeFeedback ? m_probeFeedback->probes().work / blocksPerStep : 0);
}

bool Explorer::areGoalsMet()
{
    if (const Coverage& coverage = m_episodes.coverage();
        std::exchange(m_discoveriesAtCheck, coverage.discoveries()) != coverage.discoveries()) {
        const std::vector<GoalProgress> goals = goalProgress(m_agent, coverage.counts(), feasibility());
        m_goalsMet = (!goals.empty() || m_codeGoalsMet.has_value()) && allMet(goals);
    }
    return m_goalsMet && m_codeGoalsMet.value_or(true) && m_traces.empty();
}

std::span<const CommandId> Explorer::allowed()
{
    m_allowed.clear();
    std::ranges::copy_if(m_stepper.enabled(), std::back_inserter(m_allowed),
                         [this](CommandId command) { return !m_skipped[command]; });
    return m_allowed;
}

bool Explorer::advance()
{
    if (!m_episodes.isOpen()) {
        return reset();
    }
    if (!m_traces.empty()) [[unlikely]] {
        if (const std::optional<bool> passed = followTrace()) {
            return *passed;
        }
    }
    noteFinds();
    const std::span<const CommandId> enabled = m_options.skip.empty() ? m_stepper.enabled() : allowed();
    m_context.stateKey = m_episodes.stateKey();
    m_values.follow({});
    const std::optional<CommandId> command
        = enabled.empty() || m_episodes.episodeSteps() >= m_episodeCap ? std::nullopt : m_strategy->pick(enabled);
    return command ? takeStep(*command, m_values) : teardown();
}

bool Explorer::reset()
{
    noteFinds();
    m_corpus.keepNoted(m_recorder);
    // Closely enough for a logarithmic axis.
    if (const std::uint64_t last = m_curve.empty() ? 0 : m_curve.back().step;
        finds() > m_findsAtPoint && m_episodes.coverage().counts().steps > last + last / 32) {
        m_findsAtPoint = finds();
        m_curve.push_back(presentPoint());
    }
    m_corpus.beginEpisode();
    m_recorder.start(m_corpus.watchesSteps());
    m_values.beginEpisode();
    if (m_traces.empty()) {
        m_effortAtReset = effort();
        m_context.wantsProbes = false;
        m_strategy->beginEpisode();
        prepareTarget();
        return m_episodes.reset(m_recorder.recordReset(m_values));
    }
    m_player.emplace(m_stepper, *m_traces.front(), &m_values);
    return m_episodes.reset(m_recorder.recordReset(m_player->startReset()));
}

void Explorer::prepareTarget()
{
    if (m_driver == nullptr || !hasFeedback()) {
        return;
    }
    if (m_episodes.coverage().counts().steps >= stepsBeforeLiterals && !m_agent.drawSites.empty()
        && !std::exchange(m_hasLiterals, true)) {
        std::vector<Value> literals = m_driver->sourceLiterals();
        std::erase_if(literals, [this](const Value& literal) {
            return m_context.secrets.hide(literal) != literal || namesRealPlace(literal, m_agent.source.folder);
        });
        m_values.setLiterals(std::move(literals));
    }
    if (m_probeFeedback && m_probeFeedback->probes().areSwitched
        && std::exchange(m_areProbesOn, m_context.wantsProbes) != m_context.wantsProbes) {
        m_stepper.taps().isTimed = !m_driver->switchProbes(m_areProbesOn);
    }
}

[[gnu::noinline]] Chooser& Explorer::recordStep(CommandId command, Chooser& chooser)
{
    noteFinds();
    if (m_recorder.steps() >= longestTest && m_corpus.judgesSteps()) {
        m_corpus.keepNoted(m_recorder);
        m_recorder.dropSteps();
    }
    return m_recorder.recordStep(command, chooser);
}

/// Absent when the opening is over and the strategy is to go on.
std::optional<bool> Explorer::followTrace()
{
    if (const std::optional<CommandId> command = m_player->nextCommand(); command && !m_skipped[*command]) {
        return takeStep(*command, m_player->startStep());
    }
    if (!m_options.opening || m_traces.size() > 1) {
        return teardown();
    }
    m_traces.clear();
    m_strategy->loseTrack();
    return std::nullopt;
}

bool Explorer::isFollowingOpening() const
{
    return m_options.opening && !m_traces.empty()
        && (m_traces.size() > 1 || !m_episodes.isOpen() || !m_player->isAtEnd());
}

bool Explorer::perform(CommandId command, std::span<const Choice> draws)
{
    m_traces.clear();
    m_strategy->loseTrack();
    m_values.follow({});
    TraceChooser chooser(draws, &m_values);
    return takeStep(command, chooser);
}

bool Explorer::teardown()
{
    noteFinds();
    m_emptyEpisodes = m_episodes.episodeSteps() == 0 ? m_emptyEpisodes + 1 : 0;
    if (const std::optional<std::uint64_t> before = std::exchange(m_effortAtReset, std::nullopt)) {
        m_strategy->endEpisode(effort() - *before);
    }
    m_recorder.noteTeardown();
    if (m_traces.empty()) {
        return m_episodes.teardown(m_values);
    }
    m_traces.pop_front();
    return m_episodes.teardown(m_player.value().startTeardown());
}

std::vector<DrawDetail> Explorer::propose(CommandId command)
{
    m_values.follow({});
    return m_stepper.previewDraws(command, m_values);
}

} // namespace covey
