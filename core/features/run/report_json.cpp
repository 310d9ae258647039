#include "core/features/run/report_json.h"

#include "core/features/run/code_json.h"
#include "core/features/run/run_batch.h"
#include "core/features/timing/judge_timing.h"
#include "core/model/code/code_goals.h"
#include "core/model/code/measured_code.h"
#include "core/model/progress/feedback_progress.h"
#include "core/model/value/json_values.h"
#include "core/results/broken_law.h"
#include "core/results/episode_details.h"
#include "core/results/finding_groups.h"
#include "core/results/quality_report.h"
#include "core/results/suite_run.h"
#include "core/runtime/workers/other_target.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace covey {
namespace {

Value progressJson(const GoalProgress& progress)
{
    Value json = Value::record(
        {{"covered", Value::unsignedInteger(progress.covered)}, {"total", Value::unsignedInteger(progress.total)}});
    if (!progress.missing.empty()) {
        setJsonField(json, "missing", jsonList(progress.missing, Value::string));
    }
    return json;
}

Value coverageJson(const RunReport& report)
{
    const Agent& agent = *report.agent;
    const auto progressOf = [&](Goal::Type type) { return coverageOf(type, agent, report.counts, report.feasibility); };
    const GoalProgress pairProgress = progressOf(Goal::Type::Pairs);
    Value pairs = progressJson(pairProgress);
    setJsonField(pairs, "infeasible",
                 Value::unsignedInteger(agent.commands.size() * agent.commands.size() - pairProgress.total));
    setJsonField(pairs, "last_new_at_step",
                 Value::unsignedInteger(report.counts.pairs.empty() ? 0 : report.counts.pairs.back().firstStep));
    setJsonField(pairs, "exact", Value::boolean(report.feasibility.exact));
    Value json = Value::record(
        {{"commands", progressJson(progressOf(Goal::Type::Commands))},
         {"pairs", pairs},
         {"states", Value::record({{"covered", Value::unsignedInteger(report.counts.states.size())}})}});
    if (report.code) {
        const CodeTotals code = report.code->coverage.totals();
        setJsonField(json, "lines", progressJson({.covered = code.linesHit, .total = code.linesFound}));
        setJsonField(json, "branches", progressJson({.covered = code.branchesHit, .total = code.branchesFound}));
    }
    for (const GoalProgress& goal : report.goals) {
        if (goal.type > Goal::Type::Pairs && goal.type != Goal::Type::Reach) {
            setJsonField(json, goalTypeName(goal.type), progressJson(goal));
        }
    }
    return json;
}

Value goalJson(const GoalProgress& goal)
{
    Value json = goal.type == Goal::Type::Reach ? Value::record({{"reach", Value::string(goal.expression)}})
                                                : progressJson(goal);
    if (goal.type != Goal::Type::Reach) {
        setJsonField(json, "cover", Value::string(goalTypeName(goal.type)));
    }
    if (isCodeGoal(goal.type)) {
        setJsonField(json, "of", Value::string(goal.expression));
    }
    setJsonField(json, "met", Value::boolean(goal.met));
    return json;
}

Value pairCountsJson(const RunReport& report)
{
    std::vector<PairCount> pairs = report.counts.pairs;
    std::ranges::sort(pairs, {}, [](const PairCount& pair) { return std::pair(pair.first, pair.second); });
    Value json = Value::map();
    for (const PairCount& pair : pairs) {
        const Value first = Value::string(report.agent->commands[pair.first].name);
        if (json.asMap().find(first) == nullptr) {
            json.editMap().set(first, Value::map());
        }
        setJsonField(*json.editMap().find(first), report.agent->commands[pair.second].name,
                     Value::unsignedInteger(pair.count));
    }
    return json;
}

/// A replay and a stored run have no CommandTiming, so their counts and findings stand in.
CommandTiming timingOf(const RunReport& report, CommandId command)
{
    if (command < report.timing.size()) {
        return report.timing[command];
    }
    if (failedByTiming(report, report.agent->commands[command].name)) {
        return {TimingVerdict::Degraded};
    }
    return {report.counts.commands[command] < leastTimeSamples ? TimingVerdict::TooFewSamples
                                                               : TimingVerdict::AsExpected};
}

Value timingJson(const RunReport& report)
{
    std::vector<Value> rows;
    const bool isTimed = !report.instruments.contains(mirrorInstrument);
    for (CommandId command = 0; isTimed && command < report.counts.times.size(); ++command) {
        const TimeHistogram& times = report.counts.times[command];
        const CommandTiming timing = timingOf(report, command);
        rows.push_back(Value::record({{"command", Value::string(report.agent->commands[command].name)},
                                      {"count", Value::unsignedInteger(report.counts.commands[command])},
                                      {"median_ms", Value::real(times.quantileNanoseconds(0.5) / 1e6)},
                                      {"p95_ms", Value::real(times.quantileNanoseconds(0.95) / 1e6)},
                                      {"verdict", Value::string(timingVerdictName(timing.verdict))},
                                      {"follows", jsonTextOrNull(timing.follows)},
                                      {"hint", jsonTextOrNull(timing.remark.text())}}));
    }
    return Value::list(std::move(rows));
}

Value suiteJson(const SuiteRun& run)
{
    const auto resultJson = [](const SuiteResult& each) {
        constexpr std::array names{"passed", "failed", "error", "skipped", "passed"};
        return Value::record({{"test", jsonText(each.result.test)},
                              {"verdict", Value::string(names.at(static_cast<std::size_t>(each.result.verdict)))},
                              {"seconds", Value::real(each.result.seconds)},
                              {"message", jsonTextOrNull(each.result.message)},
                              {"output", jsonTextOrNull(each.output)}});
    };
    const auto count = [&](TestVerdict verdict) { return Value::unsignedInteger(run.count(verdict)); };
    return Value::record({{"cycle", jsonIntegerOrNull(run.cycle)},
                          {"tests", Value::unsignedInteger(run.results.size())},
                          {"passed", count(TestVerdict::Passed)},
                          {"failed", count(TestVerdict::Failed)},
                          {"errors", count(TestVerdict::Error)},
                          {"skipped", count(TestVerdict::Skipped)},
                          {"not_run", Value::unsignedInteger(run.notRun())},
                          {"results", jsonList(run.results, resultJson)}});
}

Value measureJson(double value)
{
    return std::isnan(value) ? Value() : Value::real(value);
}

Value bestJson(const std::vector<std::optional<Specimen>>& byGoal)
{
    return jsonList(byGoal, [&](const std::optional<Specimen>& best) {
        return best ? measureJson(best->values[&best - byGoal.data()]) : Value();
    });
}

Value specimenJson(const QualityReport& report, const Specimen& specimen, std::size_t goal)
{
    Value reset;
    std::vector<Value> steps;
    for (const StepDetail& detail : detailsOf(*report.agent, *specimen.events)) {
        const Value locals = namedValuesJson(detail.locals);
        if (detail.type == StepDetail::Type::Reset) {
            reset = locals;
        } else {
            steps.push_back(Value::record(
                {{"command", Value::string(report.agent->commands[detail.command].name)}, {"locals", locals}}));
        }
    }
    return Value::record({{"value", measureJson(specimen.values[goal])},
                          {"values", jsonList(specimen.values, measureJson)},
                          {"evaluation", Value::unsignedInteger(specimen.evaluation)},
                          {"reset", reset},
                          {"steps", Value::list(std::move(steps))}});
}

/// The keys that qualities add to "a run".
std::vector<NamedValue> qualityJson(const QualityReport& report)
{
    std::vector<Value> qualities;
    for (std::size_t index = 0; const Goal* goal : report.goals) {
        const std::optional<Specimen>& best = report.best[index];
        qualities.push_back(Value::record({{goalTypeName(goal->type), Value::string(goal->expression.front().source)},
                                           {"fail_beyond", measureJson(goal->failBeyond.value_or(NAN))},
                                           {"best", measureJson(best ? best->values[index] : NAN)}}));
        ++index;
    }
    const auto generationJson = [](const QualityGeneration& generation) {
        return Value::record({{"evaluations", Value::unsignedInteger(generation.evaluations)},
                              {"best", bestJson(generation.best)},
                              {"mean", jsonList(generation.mean, measureJson)}});
    };
    const std::optional<Specimen>& best = report.best[report.leadingGoal];
    return {
        {"best", best ? specimenJson(report, *best, report.leadingGoal) : Value()},
        {"evaluations", Value::unsignedInteger(report.evaluations)},
        {"qualities", Value::list(std::move(qualities))},
        {"front",
         jsonList(report.front, [&](const Specimen& each) { return specimenJson(report, each, report.leadingGoal); })},
        {"generations", jsonList(report.generations, generationJson)}};
}

Value heldJson(const BrokenLaw& law, const TimesHeld& held)
{
    return Value::record({{"probes", Value::unsignedInteger(law.heldInProbes)},
                          {"of_probes", Value::unsignedInteger(law.probes)},
                          {"earlier_steps", Value::unsignedInteger(held.earlierSteps)},
                          {"smaller_cases", Value::unsignedInteger(held.simplerTraces)}});
}

/// The keys `failures` and `groups`.
std::pair<Value, Value> groupedFindingsJson(const RunReport& report)
{
    std::vector<Value> failures(report.findings.size());
    std::vector<Value> groups;
    for (const FindingGroup& group : groupFindings(*report.agent, report.findings)) {
        const Value number = Value::unsignedInteger(groups.size() + 1);
        for (const std::size_t index : group.members) {
            failures[index] = findingJson(*report.agent, report.findings[index]);
            setJsonField(failures[index], "group", number);
        }
        groups.push_back(Value::record({{"group", number},
                                        {"shortest", Value::unsignedInteger(group.shown)},
                                        {"failures", jsonList(group.members, Value::unsignedInteger)}}));
    }
    return {Value::list(std::move(failures)), Value::list(std::move(groups))};
}

} // namespace

Value namedValuesJson(std::span<const NamedValue> values)
{
    Value object = Value::map();
    for (const auto& [name, value] : values) {
        setJsonField(object, name, value);
    }
    return object;
}

bool metItsGoals(const RunReport& report)
{
    const bool keptLimits = report.quality
        && std::ranges::all_of(report.quality->best, &std::optional<Specimen>::has_value)
        && std::ranges::none_of(report.findings,
                                [](const Finding& each) { return each.failure.kind == FailureKind::Quality; });
    return (report.quality ? keptLimits : !report.goals.empty()) && allMet(report.goals);
}

Value commandsJson(const Trace& episode)
{
    return jsonList(episode.steps, [](const TraceStep& step) { return Value::string(step.command); });
}

Value feedbackJson(const FeedbackProgress& feedback)
{
    return Value::record({{"edges", Value::unsignedInteger(feedback.curve.back().edges)},
                          {"corpus", Value::unsignedInteger(feedback.curve.back().episodes)}});
}

Value findingJson(const Agent& agent, const Finding& finding)
{
    const Failure& failure = finding.failure;
    Value reset = Value::map();
    std::vector<Value> steps;
    for (const StepDetail& detail : finding.details) {
        if (detail.type == StepDetail::Type::Reset) {
            reset = namedValuesJson(detail.locals);
        } else if (detail.type == StepDetail::Type::Step) {
            Value& step
                = steps.emplace_back(Value::record({{"command", Value::string(agent.commands[detail.command].name)},
                                                    {"locals", namedValuesJson(detail.locals)}}));
            if (!detail.output.empty()) {
                setJsonField(step, "output", Value::string(detail.output));
            }
        }
    }
    const std::optional<BrokenLaw> law = brokenLawOf(finding);
    return Value::record({
        {"kind", Value::string(failureKindName(failure.kind))},
        {"command", failure.command ? Value::string(*failure.command) : Value()},
        {"message", Value::string(failure.message)},
        {"law", law ? Value::string(law->claim) : Value()},
        {"held", heldJson(law.value_or(BrokenLaw()), timesHeld(agent, finding))},
        {"stack", jsonTextOrNull(failure.stack)},
        {"found_at_step", Value::unsignedInteger(finding.foundAtStep)},
        {"original_steps", Value::unsignedInteger(finding.originalSteps)},
        {"shrinking_cut_short", Value::boolean(finding.shrinkingCutShort)},
        {"reproducible", Value::boolean(finding.reproducible())},
        {"repeats", Value::integer(finding.repeats)},
        {"replays", Value::integer(finding.replays)},
        {"earlier_episodes", jsonList(finding.trace.earlier, commandsJson)},
        {"reset", reset},
        {"steps", Value::list(std::move(steps))},
    });
}

Value reportJson(const RunReport& report)
{
    const auto [failures, groups] = groupedFindingsJson(report);
    const auto pieceJson = [](const OutputPiece& piece) {
        return Value::record({{"step", Value::unsignedInteger(piece.step)},
                              {"stream", Value::string(piece.isError ? "stderr" : "stdout")},
                              {"text", Value::string(piece.text)}});
    };
    Value json = Value::record({
        {"agent", Value::string(report.agent->name)},
        {"run_id", jsonIntegerOrNull(report.runId)},
        {"seed", Value::unsignedInteger(report.seed)},
        {"strategy", Value::string(report.strategy)},
        {"verdict", Value::string(verdictName(report.verdict))},
        {"why", jsonTextOrNull(report.why.text())},
        {"goal_met", Value::boolean(metItsGoals(report))},
        {"stopped", Value::boolean(report.stopped)},
        {"steps", Value::unsignedInteger(report.counts.steps)},
        {"episodes", Value::unsignedInteger(report.counts.episodes)},
        {"seconds", Value::real(report.seconds)},
        {"jobs", report.jobs > 0 ? Value::unsignedInteger(report.jobs) : Value()},
        {"feedback", report.feedback ? feedbackJson(*report.feedback) : Value()},
        {"goals", jsonList(report.goals, goalJson)},
        {"coverage", coverageJson(report)},
        {"code", report.code ? codeJson(report.code->coverage, report.agent->source.folder) : Value()},
        {"suite", report.suite ? suiteJson(*report.suite) : Value()},
        {"pair_counts", pairCountsJson(report)},
        {"failure", failures.asList().empty() ? Value() : failures.asList()[0]},
        {"failures", failures},
        {"groups", groups},
        {"problem", report.problem ? Value::string(report.problem->text()) : Value()},
        {"timing", timingJson(report)},
        {"output", report.verdict == Verdict::Passed ? Value::list() : jsonList(report.output, pieceJson)},
        {"output_dropped", Value::boolean(report.outputDropped)},
        {"warnings", jsonList(report.warnings, [](const Message& warning) { return Value::string(warning.text()); })},
    });
    for (const auto& [key, value] : report.quality ? qualityJson(*report.quality) : std::vector<NamedValue>()) {
        setJsonField(json, key, value);
    }
    return json;
}

Value batchJson(const BatchReport& batch)
{
    const auto runJson = [](const RunReport& report) {
        Value json = reportJson(report);
        setJsonField(json, "file", jsonText(report.agent->source.file));
        return json;
    };
    return Value::record({{"verdict", Value::string(verdictName(batch.verdict))},
                          {"why", jsonTextOrNull(explanationOf(batch).text())},
                          {"runs", jsonList(batch.runs, runJson)}});
}

} // namespace covey
