#include "core/features/run/report_json.h"

#include "core/features/run/code_json.h"
#include "core/features/run/quality_json.h"
#include "core/features/run/suite_json.h"
#include "core/model/code/code_goals.h"
#include "core/model/code/measured_code.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::uint64_t enoughSamples = 200;

Value countJson(std::uint64_t count)
{
    return Value::integer(static_cast<std::int64_t>(count));
}

void put(Value& object, std::string_view key, Value value)
{
    object.editMap().set(Value::string(key), std::move(value));
}

template <typename Items, typename ToValue> Value listJson(const Items& items, const ToValue& toValue)
{
    std::vector<Value> values;
    std::ranges::transform(items, std::back_inserter(values), toValue);
    return Value::list(std::move(values));
}

Value localsJson(const StepDetail& detail)
{
    Value locals = Value::map();
    for (const auto& [name, value] : detail.locals) {
        put(locals, name, value);
    }
    return locals;
}

Value progressJson(const GoalProgress& progress)
{
    Value json = Value::record({{"covered", countJson(progress.covered)}, {"total", countJson(progress.total)}});
    if (!progress.missing.empty()) {
        put(json, "missing", listJson(progress.missing, Value::string));
    }
    return json;
}

Value coverageJson(const RunReport& report)
{
    const Agent& agent = *report.agent;
    const auto progressOf = [&](Goal::Type type) { return coverageOf(type, agent, report.counts, report.feasibility); };
    const GoalProgress pairProgress = progressOf(Goal::Type::Pairs);
    Value pairs = progressJson(pairProgress);
    put(pairs, "infeasible", countJson(agent.commands.size() * agent.commands.size() - pairProgress.total));
    put(pairs, "last_new_at_step", countJson(report.counts.pairs.empty() ? 0 : report.counts.pairs.back().firstStep));
    put(pairs, "exact", Value::boolean(report.feasibility.exact));
    Value json = Value::record({{"commands", progressJson(progressOf(Goal::Type::Commands))},
                                {"pairs", pairs},
                                {"states", Value::record({{"covered", countJson(report.counts.states.size())}})}});
    if (report.code) {
        const CodeTotals code = report.code->coverage.totals();
        put(json, "lines", progressJson({.covered = code.linesHit, .total = code.linesFound}));
        put(json, "branches", progressJson({.covered = code.branchesHit, .total = code.branchesFound}));
    }
    for (const GoalProgress& goal : report.goals) {
        if (goal.type > Goal::Type::Pairs && goal.type != Goal::Type::Reach) {
            put(json, goalTypeName(goal.type), progressJson(goal));
        }
    }
    return json;
}

Value goalJson(const GoalProgress& goal)
{
    Value json = goal.type == Goal::Type::Reach ? Value::record({{"reach", Value::string(goal.expression)}})
                                                : progressJson(goal);
    if (goal.type != Goal::Type::Reach) {
        put(json, "cover", Value::string(goalTypeName(goal.type)));
    }
    if (isCodeGoal(goal.type)) {
        put(json, "of", Value::string(goal.expression));
    }
    put(json, "met", Value::boolean(goal.met));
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
        put(*json.editMap().find(first), report.agent->commands[pair.second].name, countJson(pair.count));
    }
    return json;
}

/// Where the report has none, what its counts and findings tell.
CommandTiming timingOf(const RunReport& report, CommandId command)
{
    if (command < report.timing.size()) {
        return report.timing[command];
    }
    const bool degraded = std::ranges::any_of(report.findings, [&](const Finding& finding) {
        return finding.failure.kind == FailureKind::Timing
            && finding.failure.command == report.agent->commands[command].name;
    });
    return {degraded                                              ? TimingVerdict::Degraded
                : report.counts.commands[command] < enoughSamples ? TimingVerdict::TooFewSamples
                                                                  : TimingVerdict::AsExpected};
}

Value timingJson(const RunReport& report)
{
    std::vector<Value> rows;
    for (CommandId command = 0; command < report.counts.times.size(); ++command) {
        const TimeHistogram& times = report.counts.times[command];
        const CommandTiming timing = timingOf(report, command);
        rows.push_back(
            Value::record({{"command", Value::string(report.agent->commands[command].name)},
                           {"count", countJson(report.counts.commands[command])},
                           {"median_ms", Value::real(times.quantileNanoseconds(0.5) / 1e6)},
                           {"p95_ms", Value::real(times.quantileNanoseconds(0.95) / 1e6)},
                           {"verdict", Value::string(timingVerdictName(timing.verdict))},
                           {"follows", timing.follows.empty() ? Value() : Value::string(timing.follows)},
                           {"hint", timing.remark.empty() ? Value() : Value::string(timing.remark.text())}}));
    }
    return Value::list(std::move(rows));
}

} // namespace

bool metItsGoals(const RunReport& report)
{
    const bool keptLimits = report.quality
        && std::ranges::all_of(report.quality->best, &std::optional<Specimen>::has_value)
        && std::ranges::none_of(report.findings,
                                [](const Finding& each) { return each.failure.kind == FailureKind::Quality; });
    return (report.quality ? keptLimits : !report.goals.empty()) && allMet(report.goals);
}

Value findingJson(const Agent& agent, const Finding& finding)
{
    const Failure& failure = finding.failure;
    Value reset = Value::map();
    std::vector<Value> steps;
    for (const StepDetail& detail : finding.details) {
        if (detail.type == StepDetail::Type::Reset) {
            reset = localsJson(detail);
        } else if (detail.type == StepDetail::Type::Step) {
            Value& step = steps.emplace_back(Value::record(
                {{"command", Value::string(agent.commands[detail.command].name)}, {"locals", localsJson(detail)}}));
            if (!detail.output.empty()) {
                put(step, "output", Value::string(detail.output));
            }
        }
    }
    return Value::record({
        {"kind", Value::string(failureKindName(failure.kind))},
        {"command", failure.command ? Value::string(*failure.command) : Value()},
        {"message", Value::string(failure.message)},
        {"stack", failure.stack.empty() ? Value() : Value::string(failure.stack)},
        {"found_at_step", countJson(finding.foundAtStep)},
        {"original_steps", countJson(finding.originalSteps)},
        {"shrinking_cut_short", Value::boolean(finding.shrinkingCutShort)},
        {"reproducible", Value::boolean(finding.reproducible())},
        {"repeats", Value::integer(finding.repeats)},
        {"replays", Value::integer(finding.replays)},
        {"reset", reset},
        {"steps", Value::list(std::move(steps))},
    });
}

Value reportJson(const RunReport& report)
{
    const Value failures
        = listJson(report.findings, [&](const Finding& finding) { return findingJson(*report.agent, finding); });
    const auto pieceJson = [](const OutputPiece& piece) {
        return Value::record({{"step", countJson(piece.step)},
                              {"stream", Value::string(piece.isError ? "stderr" : "stdout")},
                              {"text", Value::string(piece.text)}});
    };
    Value json = Value::record({
        {"agent", Value::string(report.agent->name)},
        {"run_id", report.runId ? Value::integer(*report.runId) : Value()},
        {"seed", Value::unsignedInteger(report.seed)},
        {"strategy", Value::string(report.strategy)},
        {"verdict", Value::string(verdictName(report.verdict))},
        {"why", report.why.empty() ? Value() : Value::string(report.why.text())},
        {"goal_met", Value::boolean(metItsGoals(report))},
        {"stopped", Value::boolean(report.stopped)},
        {"steps", countJson(report.counts.steps)},
        {"episodes", countJson(report.counts.episodes)},
        {"seconds", Value::real(report.seconds)},
        {"goals", listJson(report.goals, goalJson)},
        {"coverage", coverageJson(report)},
        {"code", report.code ? codeJson(report.code->coverage, report.agent->source.folder) : Value()},
        {"suite", report.suite ? suiteJson(*report.suite) : Value()},
        {"pair_counts", pairCountsJson(report)},
        {"failure", failures.asList().empty() ? Value() : failures.asList()[0]},
        {"failures", failures},
        {"problem", report.problem ? Value::string(report.problem->text()) : Value()},
        {"timing", timingJson(report)},
        {"output", report.verdict == Verdict::Passed ? Value::list() : listJson(report.output, pieceJson)},
        {"output_dropped", Value::boolean(report.outputDropped)},
        {"warnings", listJson(report.warnings, [](const Message& warning) { return Value::string(warning.text()); })},
    });
    for (const auto& [key, value] : report.quality ? qualityJson(*report.quality) : std::vector<NamedValue>()) {
        put(json, key, value);
    }
    return json;
}

} // namespace covey
