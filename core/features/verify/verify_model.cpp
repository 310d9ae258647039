#include "core/engine/explore/episodes.h"
#include "core/engine/states/check_model.h"
#include "core/engine/states/pure_model.h"
#include "core/engine/states/survey.h"
#include "core/features/verify/preview.h"
#include "core/features/verify/search_in_passes.h"
#include "core/model/step/check_watch.h"
#include "core/model/step/trace_player.h"

namespace covey {

Feasibility previewFeasibility(const Agent& agent, std::size_t stateLimit)
{
    return surveyModel(agent, stateLimit, true).feasibility;
}

Finding playOnModel(const Agent& pureAgent, const Trace& trace)
{
    AbsentTarget target;
    JournalWriter journal;
    Secrets secrets(pureAgent);
    Stepper stepper(pureAgent, &target);
    stepper.taps() = {.journal = &journal, .secrets = &secrets};
    Episodes episodes(pureAgent, stepper, {});
    TracePlayer(stepper, trace).play(episodes);
    Finding finding = findingOfEpisode(pureAgent, stepper.failure(), journal.bytes());
    finding.repeats = finding.replays = 1;
    for (StepDetail& detail : finding.details) {
        detail.nanoseconds = 0;
        std::erase_if(detail.locals, [](const NamedValue& local) { return isStandIn(local.value); });
    }
    return finding;
}

namespace {

Verification searchModel(const Agent& agent, const PureModel& model, const SearchScope& scope,
                         const VerifyOptions& options, RunControl& control)
{
    Verification result{.agent = model.agent, .scope = scope, .skipped = model.skipped};
    const CheckWatch checks(*model.agent, needsTarget);
    ModelCheck check = checkModel(checks.agent(),
                                  {.scope = scope,
                                   .threads = options.threads,
                                   .isStopped = [&] { return control.isStopped(); },
                                   .onProgress = options.onProgress});
    result.unchecked = checks.whySearchIsUnchecked();
    result.statistics = std::move(check.statistics);
    for (const Trace& trace : check.counterexamples) {
        const Finding finding = playOnModel(*result.agent, trace);
        if (finding.failure.message.empty()) {
            result.problem = {.message = message("a counterexample did not fail when it was played again"),
                              .file = agent.source.file};
        } else {
            result.add(finding);
        }
    }
    if (options.countsPaths && !scope.atBoundaries && result.statistics.bound <= Bound::Depth) {
        result.paths = countPaths(*check.space, options.scope.depth);
    }
    return result;
}

} // namespace

Result<Verification> verifyModel(const Agent& agent, const VerifyOptions& options, RunControl& control)
{
    SearchScope asked = options.scope;
    asked.keepGoing = asked.keepGoing || options.countsPaths;
    // It makes no difference to a model, which remembers nothing but its state.
    asked.everySequence = false;
    return pureModelOf(agent).map([&](const PureModel& model) {
        return searchInPasses(
            asked, [&](const SearchScope& scope) { return searchModel(agent, model, scope, options, control); });
    });
}

} // namespace covey
