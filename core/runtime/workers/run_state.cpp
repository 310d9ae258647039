#include "core/runtime/workers/run_state.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <cmath>
#include <filesystem>

namespace covey {

namespace {

std::string textOfLine(const std::string& file, std::size_t number)
{
    const std::string text = readFile(file).value_or("");
    const std::vector<std::string_view> lines = split(text, '\n');
    return number - 1 < lines.size() ? toValidUtf8(trimmed(lines[number - 1])) : "";
}

} // namespace

RunState::RunState(std::shared_ptr<const Agent> given, const RunOptions& runOptions, RunObserver& runObserver,
                   RunControl& control, OtherTarget* other)
    : report{.agent = std::move(given),
             .seed = runOptions.explore.seed,
             .strategy = std::string(strategyName(runOptions.explore.strategy))}
    , agent(*report.agent)
    , options(runOptions)
    , observer(runObserver)
    , pool(agent, control, other)
    , journal(agent, observer)
    , code(agent, options.code)
    , job{.options = options.explore, .isWatched = options.watched}
    // Otherwise it would take some steps before it hears that its time is up.
    , mostSteps(options.explore.seconds == 0 ? 0 : options.explore.steps.value_or(INT64_MAX))
    , mostSeconds(options.explore.seconds.value_or(INFINITY))
{
}

void RunState::showPresentState()
{
    const StateId state = journal.coverage().state();
    snapshot.state = state != IdTable::none ? std::optional(state) : std::nullopt;
}

void RunState::publish()
{
    const Stopwatch making;
    snapshot.seconds = report.seconds;
    snapshot.counts = counts();
    snapshot.feedback = report.feedback;
    if (snapshot.feasibility
        && std::exchange(m_discoveries, journal.coverage().discoveries()) != journal.coverage().discoveries()) {
        snapshot.goals = goalProgress(agent, counts(), *snapshot.feasibility);
    }
    if (snapshot.recent.empty() || snapshot.phase == RunPhase::Paused) {
        showPresentState();
    }
    code.update(snapshot.code, snapshot.goals);
    observer.onSnapshot(snapshot);
    snapshot.recent.clear();
    snapshot.proposal.reset();
    hasChanged = false;
    publishSeconds = making.seconds();
}

/// A worker that goes on after a failure starts from nothing, and what it finds again is no news.
void RunState::addFeedback(FeedbackProgress progress, std::uint64_t stepsBefore, std::size_t workers)
{
    std::vector<FeedbackProgress::Point> curve = report.feedback ? report.feedback->curve : decltype(curve)();
    std::erase_if(curve, [&](const auto& point) { return point.step > stepsBefore || stepsBefore == 0; });
    const FeedbackProgress::Point before = curve.empty() ? FeedbackProgress::Point() : curve.back();
    for (FeedbackProgress::Point point : progress.curve) {
        point.step = std::min<std::uint64_t>(stepsBefore + (point.step - stepsBefore) * workers, counts().steps);
        point.edges = std::max(point.edges, before.edges);
        curve.push_back(point);
    }
    progress.curve = std::move(curve);
    if (std::optional<FeedbackProgress::Obstacle>& obstacle = progress.obstacle; obstacle && !obstacle->file.empty()) {
        obstacle->file = (std::filesystem::path(agent.source.folder) / obstacle->file).lexically_normal();
        const auto& known = report.feedback ? report.feedback->obstacle : std::nullopt;
        const bool isKnown = known && known->file == obstacle->file && known->line == obstacle->line;
        obstacle->source = isKnown ? known->source : pool.secrets().hide(textOfLine(obstacle->file, obstacle->line));
    }
    report.feedback = std::make_shared<FeedbackProgress>(std::move(progress));
}

} // namespace covey
