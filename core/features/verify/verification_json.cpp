#include "core/features/verify/verification_json.h"

#include "core/features/run/report_json.h"
#include "core/model/value/json_values.h"

namespace covey {
namespace {

constexpr std::array checkNames{"tests", "code", "model", "whole_model"};

Value wayJson(const std::optional<Trace>& way)
{
    return way ? jsonList(way->steps, [](const TraceStep& step) { return Value::string(step.command); }) : Value();
}

Value problemJson(const std::optional<Problem>& problem)
{
    return problem ? Value::string(problem->text()) : Value();
}

Value reachJson(const Verification& verification)
{
    std::vector<Value> goals;
    for (std::size_t index = 0; index < verification.agent->goals.size(); ++index) {
        if (const Goal& goal = verification.agent->goals[index]; goal.type == Goal::Type::Reach) {
            const std::optional<bool> reachable = verification.canReach(index);
            goals.push_back(Value::record(
                {{"reach", Value::string(sourceOf(goal.expression))},
                 {"reachable", reachable ? Value::boolean(*reachable) : Value()},
                 {"way", reachable == true ? wayJson(verification.statistics.witnesses[index]) : Value()}}));
        }
    }
    return Value::list(std::move(goals));
}

Value pathsJson(std::optional<double> paths)
{
    if (!paths) {
        return {};
    }
    return *paths <= 0x1p53 ? Value::unsignedInteger(static_cast<std::uint64_t>(*paths)) : Value::real(*paths);
}

Value issueJson(const Bridge& bridge, const BridgeIssue& issue)
{
    Value json = findingJson(*bridge.agent, *issue.in(issue.clearest()));
    std::vector<Value> checks;
    for (std::size_t check = 0; check < bridgeChecks; ++check) {
        if (issue.byCheck[check]) {
            checks.push_back(Value::string(checkNames[check]));
        }
    }
    setJsonField(json, "found_by", Value::list(std::move(checks)));
    return json;
}

} // namespace

Value verificationJson(const Verification& verification)
{
    const Agent& agent = *verification.agent;
    const SearchStatistics& statistics = verification.statistics;
    constexpr std::array boundNames{"", "draws", "unsteady", "depth", "memory", "time", "stopped", "failure"};
    const Value failures
        = jsonList(verification.findings, [&](const Finding& each) { return findingJson(agent, each); });
    const auto skippedJson = [&](const Line& line) {
        return Value::record({{"source", Value::string(line.source)},
                              {"line", Value::integer(located({.span = line.place}, "", agent.source.text).line)}});
    };
    return Value::record({
        {"agent", Value::string(agent.name)},
        {"on", Value::string(verification.subject == Subject::Model ? "model" : "target")},
        {"verdict", Value::string(searchVerdictName(verification.verdict()))},
        {"why", jsonTextOrNull(verification.why().text())},
        {"assumption", jsonTextOrNull(verification.assumption().text())},
        {"bound", jsonTextOrNull(boundNames.at(static_cast<std::size_t>(statistics.bound)))},
        {"states", Value::unsignedInteger(statistics.states)},
        {"transitions", Value::unsignedInteger(statistics.transitions)},
        {"dead_ends", Value::unsignedInteger(statistics.deadEnds)},
        {"depth", Value::unsignedInteger(statistics.depth)},
        {"paths", pathsJson(verification.paths)},
        {"bytes", Value::unsignedInteger(statistics.bytes)},
        {"seconds", Value::real(verification.seconds)},
        {"failure", failures.asList().empty() ? Value() : failures.asList()[0]},
        {"failures", failures},
        {"goals", reachJson(verification)},
        {"way_to_dead_end", wayJson(statistics.wayToDeadEnd)},
        {"never_enabled", jsonList(verification.neverEnabled(), Value::string)},
        {"skipped", jsonList(verification.skipped, skippedJson)},
        {"problem", problemJson(verification.problem)},
    });
}

Value bridgeJson(const Bridge& bridge)
{
    Value checks = Value::record({{checkNames[0], reportJson(bridge.tests)}});
    std::vector<Value> comparisons;
    for (std::size_t check = 1; check < bridgeChecks; ++check) {
        const std::optional<Verification>& search = bridge.searches[check];
        setJsonField(checks, checkNames[check], search ? verificationJson(*search) : Value());
        for (const Conclusion& conclusion : bridge.comparisons[check - 1]) {
            comparisons.push_back(
                Value::record({{"between", jsonList(std::span(checkNames).subspan(check - 1, 2), Value::string)},
                               {"conclusion", Value::string(conclusion.name())},
                               {"issues", jsonList(conclusion.issues, Value::unsignedInteger)}}));
        }
    }
    const Value issues = jsonList(bridge.issues, [&](const BridgeIssue& issue) { return issueJson(bridge, issue); });
    return Value::record({{"agent", Value::string(bridge.agent->name)},
                          {"verdict", Value::string(searchVerdictName(bridge.verdict()))},
                          {"why", jsonTextOrNull(bridge.why().text())},
                          {"depth", Value::unsignedInteger(bridge.depth)},
                          {"comparisons", Value::list(std::move(comparisons))},
                          {"failure", issues.asList().empty() ? Value() : issues.asList()[0]},
                          {"issues", issues},
                          {"checks", checks},
                          {"no_model", problemJson(bridge.noModel)},
                          {"problem", problemJson(bridge.problem())}});
}

} // namespace covey
