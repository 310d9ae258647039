#include "core/base/stopwatch.h"
#include "core/explore/episodes.h"
#include "core/step/trace_chooser.h"
#include "core/supervisor/proving_ground.h"
#include "core/verification/verification.h"
#include "core/verify/check_model.h"
#include "core/verify/pure_model.h"

namespace covey {

Finding playOnModel(const Agent& pureAgent, const Trace& trace)
{
    AbsentTarget target;
    JournalWriter journal;
    Secrets secrets(pureAgent);
    Stepper stepper(pureAgent, &target);
    stepper.taps() = {.journal = &journal, .secrets = &secrets};
    Episodes episodes(pureAgent, stepper, {});
    TraceChooser opening(trace.reset);
    bool passed = episodes.reset(opening);
    for (auto step = trace.steps.begin(); passed && step != trace.steps.end(); ++step) {
        TraceChooser chooser(step->draws);
        passed = episodes.step(pureAgent.findCommand(step->command).value(), chooser);
    }
    Finding finding{.failure = stepper.failure(), .episode = 1, .repeats = 1, .replays = 1};
    describe(finding, pureAgent, journal.bytes());
    finding.foundAtStep = finding.originalSteps = finding.trace.steps.size();
    for (StepDetail& detail : finding.details) {
        detail.nanoseconds = 0;
        std::erase_if(detail.locals, [](const NamedValue& local) { return isStandIn(local.value); });
    }
    return finding;
}

Result<Verification> verifyModel(const Agent& agent, const VerifyOptions& options, RunControl& control)
{
    const Stopwatch running;
    Result<PureModel> model = pureModelOf(agent);
    if (!model) {
        return fail(model.error());
    }
    Verification result{.agent = model->agent, .scope = options.scope, .skipped = std::move(model->skipped)};
    result.scope.keepGoing = options.scope.keepGoing || options.countsPaths;
    ModelCheck check = checkModel(*result.agent,
                                  {.scope = result.scope,
                                   .threads = options.threads,
                                   .isStopped = [&] { return control.isStopped(); },
                                   .onProgress = options.onProgress});
    result.census = std::move(check.census);
    const ProvingGround ground(agent, control);
    for (const Trace& trace : check.counterexamples) {
        Finding finding = playOnModel(*result.agent, trace);
        const Failure& failure = finding.failure;
        const auto isKnown = [&](const Finding& known) { return isSameIssue(known.failure, failure); };
        if (failure.message.empty()) {
            result.problem = {.message = message("a counterexample did not fail when it was played again"),
                              .file = agent.source.file};
        } else if (failure.kind == FailureKind::OutOfOrder) {
            result.problem = result.problem.value_or(ground.problemOf(failure));
        } else if (std::ranges::none_of(result.findings, isKnown)) {
            result.findings.push_back(std::move(finding));
        }
    }
    if (options.countsPaths && result.census.bound <= Bound::Depth) {
        result.paths = countPaths(*check.space, options.scope.depth);
    }
    result.seconds = running.seconds();
    return result;
}

} // namespace covey
