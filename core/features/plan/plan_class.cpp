#include "core/features/plan/plan_class.h"

#include "core/base/files.h"
#include "core/features/author/agent_layout.h"
#include "core/features/plan/java/class_agent.h"
#include "core/features/plan/search/control_rules.h"
#include "core/features/workspace/save_file.h"
#include "core/model/agent/agent.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

using planning::Contract;
using planning::ContractGoal;

Result<std::vector<planning::ControlRule>> rulesFor(const Contract& contract, const planning::PlanOptions& options)
{
    std::vector<std::string> names;
    std::ranges::transform(contract.methods, std::back_inserter(names), &planning::Method::name);
    return planning::readControlRules(options.rules, names);
}

void describeCalls(const java::AnnotatedClass& subject, ClassPlan& plan)
{
    const Contract& contract = subject.contract;
    for (const planning::Variable& variable : contract.variables) {
        plan.start.emplace_back(variable.name, variable.valueText(variable.initial));
    }
    planning::Valuation values = contract.initial();
    for (const std::uint32_t call : plan.test.calls) {
        const planning::Valuation before = std::exchange(values, contract.methods[call].apply(values));
        PlanRow& row = plan.rows.emplace_back(PlanRow{subject.calls[call]});
        for (const auto& [variable, sum] : contract.methods[call].after) {
            if (values[variable] != before[variable]) {
                row.changes.emplace_back(variable, contract.variables[variable].valueText(values[variable]));
            }
        }
    }
}

/// "No plan" holds only within the ranges, so those that were assumed are named.
void mentionAssumedRanges(const Contract& contract, const planning::Domains& domains, ClassPlan& plan)
{
    for (std::size_t index = 0; index < domains.size(); ++index) {
        const planning::Variable& variable = contract.variables[index];
        for (planning::Obstacle& obstacle : plan.obstacles) {
            if (!variable.range && domains[index].size() > 1
                && obstacle.why.text().find(variable.name) != std::string::npos) {
                obstacle.why = message("%1 (%2 has no @range, and was followed from %3 to %4)", obstacle.why,
                                       variable.name, domains[index].front(), domains[index].back());
            }
        }
    }
}

Result<ClassPlan> planWithin(const Contract& contract, const ContractGoal& goal, const planning::PlanOptions& options,
                             planning::Budget& budget)
{
    const auto rules = rulesFor(contract, options);
    if (!rules) {
        return fail(rules.error());
    }
    ClassPlan plan;
    plan.test.goal = goal;
    try {
        const Result<planning::Domains> domains = domainsOf(contract, goal, budget);
        if (!domains) {
            return fail(domains.error());
        }
        planning::Task task = taskOf(contract, *domains, goal, budget);
        imposeRules(task, *rules);
        const planning::TaskAnswer answer = findPlan(task, options, budget);
        static_cast<planning::Answer&>(plan) = static_cast<const planning::Answer&>(answer);
        for (const planning::OperatorId op : answer.steps) {
            plan.test.calls.push_back(task.labels[op].front());
        }
        mentionAssumedRanges(contract, *domains, plan);
    } catch (const planning::LimitReached& limit) {
        plan.outcome = limit.outcome;
    }
    return plan;
}

/// That a field differs from what the method sets it to, unless the method's own conditions settle that.
std::vector<planning::Condition> changesWantedOf(const planning::Method& method)
{
    std::vector<planning::Condition> wanted;
    for (const planning::Assignment& each : method.after) {
        const bool isSettled = std::ranges::any_of(method.before, [&](const planning::Condition& condition) {
            return condition.variable == each.variable && condition.relation == planning::Relation::Equal;
        });
        if (!isSettled) {
            wanted.push_back({each.variable, planning::Relation::NotEqual, each.value});
        }
    }
    return wanted;
}

Result<ClassPlan> planCallOf(const Contract& contract, std::uint32_t method, const planning::PlanOptions& options,
                             planning::Budget& budget)
{
    const std::vector<planning::Condition> wanted = changesWantedOf(contract.methods[method]);
    Result<ClassPlan> best = planWithin(contract, {wanted, method}, options, budget);
    if (!best || best->outcome != planning::Outcome::Unreachable || wanted.empty()) {
        return best;
    }
    best = planWithin(contract, {{}, method}, options, budget);
    for (auto next = wanted.begin(); best && best->solved() && wanted.size() > 1 && next != wanted.end(); ++next) {
        ContractGoal goal = best->test.goal;
        goal.conditions.push_back(*next);
        if (Result<ClassPlan> stricter = planWithin(contract, goal, options, budget); stricter && stricter->solved()) {
            best = std::move(stricter);
        }
    }
    return best;
}

} // namespace

Result<ClassPlan> planClass(const java::AnnotatedClass& subject, const ContractGoal& goal,
                            const planning::PlanOptions& options)
{
    planning::Budget budget(options.limits);
    Result<ClassPlan> plan = planWithin(subject.contract, goal, options, budget);
    if (plan) {
        describeCalls(subject, *plan);
    }
    return plan;
}

Result<std::vector<ClassPlan>> planEveryMethod(const java::AnnotatedClass& subject,
                                               const planning::PlanOptions& options)
{
    planning::Budget budget(options.limits);
    std::vector<ClassPlan> plans;
    for (std::uint32_t method = 0; method < subject.contract.methods.size(); ++method) {
        if (!plans.empty() && plans.back().outcome >= planning::Outcome::TimeLimit) {
            plans.push_back({{{plans.back().outcome}}, {{{}, method}}});
            continue;
        }
        Result<ClassPlan> plan = planCallOf(subject.contract, method, options, budget);
        if (!plan) {
            return fail(plan.error());
        }
        plans.push_back(std::move(*plan));
    }
    return plans;
}

Result<java::TestSource> testSourceOf(const java::AnnotatedClass& subject, std::span<const ClassPlan> plans,
                                      int junitVersion)
{
    std::vector<java::PlannedTest> tests;
    for (const ClassPlan& plan : plans) {
        if (plan.solved()) {
            tests.push_back(plan.test);
        }
    }
    return writeJUnit(subject, tests, junitVersion);
}

Result<std::string> saveTestSource(const java::TestSource& source, const std::string& folder)
{
    const std::filesystem::path path = std::filesystem::path(folder) / source.path;
    if (const Result<std::string> old = readFile(path); old && !java::isGeneratedTest(*old)) {
        return fail(
            {.message = message("this file has been changed, or is not Covey's; move it, or choose another folder"),
             .file = path});
    }
    makeFolderFor(path);
    return saveFile(path, source.text).map([&] { return path.string(); });
}

Result<std::string> agentTextOf(const java::AnnotatedClass& subject, const ContractGoal& goal)
{
    if (subject.contract.methods.size() > commandLimit) {
        return fail(message("an agent has %1 commands at most, and %2 has %3 methods", commandLimit,
                            subject.contract.name, subject.contract.methods.size()));
    }
    planning::Budget budget({.seconds = 30});
    try {
        return domainsOf(subject.contract, goal, budget).map([&](const planning::Domains& domains) {
            return layOut(java::agentOf(subject.contract, domains, goal.conditions)) + '\n';
        });
    } catch (const planning::LimitReached&) {
        return fail(message("the fields take too many values; narrow them with tags such as @range:0..100"));
    }
}

} // namespace covey
