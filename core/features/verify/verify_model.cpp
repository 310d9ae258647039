#include "core/engine/explore/episodes.h"
#include "core/engine/states/check_model.h"
#include "core/engine/states/pure_model.h"
#include "core/features/verify/search_in_passes.h"
#include "core/model/step/check_watch.h"
#include "core/model/step/trace_player.h"
#include "core/results/episode_details.h"

namespace covey {

Finding playOnModel(const Agent& pureAgent, const Trace& trace)
{
    AbsentTarget target;
    JournalWriter journal;
    Secrets secrets(pureAgent);
    Stepper stepper(pureAgent, &target);
    stepper.taps() = {.journal = &journal, .secrets = &secrets};
    Episodes episodes(pureAgent, stepper, {});
    TracePlayer(stepper, trace).play(episodes);
    Finding finding{.failure = stepper.failure(), .episode = 1, .repeats = 1, .replays = 1};
    describe(finding, pureAgent, journal.bytes());
    finding.foundAtStep = finding.originalSteps = finding.trace.steps.size();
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
        Finding finding = playOnModel(*result.agent, trace);
        const Failure& failure = finding.failure;
        const auto isKnown = [&](const Finding& known) { return isSameIssue(known.failure, failure); };
        if (failure.message.empty()) {
            result.problem = {.message = message("a counterexample did not fail when it was played again"),
                              .file = agent.source.file};
        } else if (failure.kind == FailureKind::OutOfOrder) {
            result.problem = result.problem.value_or(problemOf(agent, failure));
        } else if (std::ranges::none_of(result.findings, isKnown)) {
            result.findings.push_back(std::move(finding));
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
