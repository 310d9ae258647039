#include "core/engine/states/survey.h"
#include "core/model/agent/agent_secrets.h"
#include "core/results/episode_details.h"
#include "core/runtime/workers/attempt.h"
#include "core/runtime/workers/confirm_difference.h"
#include "core/runtime/workers/run.h"
#include "core/runtime/workers/run_journal.h"
#include "core/runtime/workers/shrink_finding.h"

namespace covey {
namespace {

Finding findingOf(const Agent& agent, const Attempt& attempt)
{
    Finding finding{.failure = *attempt.failure, .episode = 1, .repeats = 1, .replays = 1};
    describe(finding, agent, attempt);
    finding.foundAtStep = finding.originalSteps = finding.trace.steps.size();
    return finding;
}

/// Again, for as long as it ends in a difference that is mere chance.
Result<Attempt> attemptWithOutput(WorkerPool& pool, const Trace& trace)
{
    while (true) {
        Result<Attempt> attempt = attemptTrace(pool, {.trace = trace, .lockstep = true});
        if (!attempt || !attempt->failure || attempt->failure->kind != FailureKind::Difference
            || std::ranges::count(pool.other()->setup.varying, attempt->failure->cause) > 0
            || confirmDifference(pool, *attempt->failure, std::array{std::string_view(attempt->events)})) {
            return attempt;
        }
    }
}

Result<Attempt> attemptUntilItFails(WorkerPool& pool, const Trace& trace)
{
    const Stopwatch trying;
    for (int tries = 1;; ++tries) {
        Result<Attempt> attempt = attemptWithOutput(pool, trace);
        if (!attempt || attempt->failure || attempt->stopped || attempt->done.divergence || tries >= mostFlakyTries
            || trying.seconds() >= flakyTriesSeconds) {
            return attempt;
        }
    }
}

} // namespace

Replayed superviseReplay(std::shared_ptr<const Agent> agent, const Trace& trace, RunObserver& observer,
                         RunControl& control, OtherTarget* other, bool isFlaky)
{
    Replayed replayed{.report = {.agent = std::move(agent), .strategy = "replay"}};
    RunReport& report = replayed.report;
    WorkerPool pool(*report.agent, control, other);
    const Result<Attempt> attempt = isFlaky ? attemptUntilItFails(pool, trace) : attemptWithOutput(pool, trace);
    RunJournal journal(*report.agent, observer);
    if (attempt) {
        std::size_t start = 0;
        for (const std::size_t end : attempt->blockEnds) {
            journal.add(std::string_view(attempt->events).substr(start, end - start));
            journal.closeBlock();
            start = end;
        }
        journal.add(std::string_view(attempt->events).substr(start));
        journal.closeBlock();
        const std::shared_ptr<const Agent> concealed = concealedAgent(*report.agent);
        replayed.details = detailsOf(concealed ? *concealed : *report.agent, attempt->events, attempt->outputs);
        replayed.divergence = attempt->done.divergence;
        replayed.unreached = attempt->done.unreached;
        report.seconds = attempt->seconds;
        report.stopped = attempt->stopped;
        report.lastEpisode = traceOf(*report.agent, *attempt);
    }
    TargetOutput output;
    for (const StepDetail& detail : replayed.details) {
        if (!detail.output.empty()) {
            output.add(detail.number, false, detail.output);
        }
    }
    report.output = output.pieces({});
    report.outputDropped = output.hasDropped();
    report.counts = journal.coverage().counts();
    if (!trace.steps.empty() && !report.stopped) {
        report.feasibility = surveyModel(*report.agent, modelStateLimit, false).feasibility;
    }
    report.goals = goalProgress(*report.agent, report.counts, report.feasibility);
    if (!attempt || (attempt->failure && attempt->failure->kind == FailureKind::OutOfOrder)) {
        report.problem = attempt ? problemOf(*report.agent, *attempt->failure) : attempt.error();
    } else if (attempt->failure) {
        report.findings.push_back(findingOf(*report.agent, *attempt));
    }
    settleVerdict(report);
    return replayed;
}

std::optional<Finding> superviseShrink(const std::shared_ptr<const Agent>& agent, const Trace& trace, double seconds,
                                       RunObserver& observer, RunControl& control)
{
    WorkerPool pool(*agent, control);
    const Result<Attempt> attempt = attemptTrace(pool, {.trace = trace});
    if (!attempt || !attempt->failure || attempt->failure->kind == FailureKind::OutOfOrder) {
        return std::nullopt;
    }
    Finding finding = findingOf(*agent, *attempt);
    shrinkAndConfirm(finding, pool, {.seconds = seconds}, observer, {});
    return finding;
}

} // namespace covey
