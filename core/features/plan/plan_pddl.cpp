#include "core/features/plan/plan_pddl.h"

#include "core/base/files.h"
#include "core/features/plan/pddl/pddl.h"
#include "core/features/plan/search/control_rules.h"

#include <algorithm>

namespace covey {

Result<PlanReport> planPddl(const std::string& domain, const std::string& problem, const planning::PlanOptions& options)
{
    constexpr std::size_t largestFile = std::size_t{64} << 20;
    planning::Budget budget(options.limits);
    const Result<pddl::Definition> definition = readFile(domain, largestFile).and_then([&](std::string domainText) {
        return readFile(problem, largestFile).and_then([&](std::string problemText) {
            return pddl::readPddl({domain, std::move(domainText)}, {problem, std::move(problemText)});
        });
    });
    if (!definition) {
        return fail(definition.error());
    }
    std::vector<std::string> actions;
    std::ranges::transform(definition->actions, std::back_inserter(actions), &pddl::Action::name);
    const auto rules = planning::readControlRules(options.rules, actions);
    if (!rules) {
        return fail(rules.error());
    }
    try {
        planning::Task task = pddl::ground(*definition, budget);
        imposeRules(task, *rules);
        const planning::TaskAnswer answer = findPlan(task, options, budget);
        PlanReport report{planning::Answer(answer)};
        for (const std::string& call : answer.calls) {
            report.rows.push_back({call});
        }
        report.cost = definition->hasMetric ? std::optional(answer.cost) : std::nullopt;
        return report;
    } catch (const planning::LimitReached& limit) {
        return PlanReport{{limit.outcome}};
    }
}

std::string planFileText(const PlanReport& report)
{
    std::string text;
    for (const std::string& call : report.calls) {
        text.append("(").append(call).append(")\n");
    }
    return text
        + (report.cost ? message("; cost = %1 (general cost)\n", *report.cost)
                       : message("; cost = %1 (unit cost)\n", report.calls.size()))
              .text();
}

} // namespace covey
