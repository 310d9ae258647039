#include "widgets/plan/plan_work.h"

#include "core/features/workspace/load_agent.h"
#include "core/model/trace/trace_file.h"

#include <QFileInfo>

namespace covey {
namespace {

Result<std::vector<ClassPlan>> plansFor(const java::AnnotatedClass& subject, const PlanOrder& order)
{
    if (order.everyMethod) {
        return planEveryMethod(subject, order.options);
    }
    return java::readGoal(subject, order.goal)
        .and_then([&](const auto& conditions) { return planClass(subject, {conditions}, order.options); })
        .map([](const ClassPlan& plan) { return std::vector{plan}; });
}

} // namespace

Result<PlanSubject> loadPlanSubject(const QString& path, const std::string& className)
{
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        const AgentCheck check = loadAgent(path.toStdString());
        if (!check.agent) {
            return fail(*std::ranges::find(check.problems, Severity::Error, &Problem::severity));
        }
        return PlanSubject{path, nullptr, check.agent};
    }
    return java::annotatedClassNames({path.toStdString()}).and_then([&](const std::vector<std::string>& classes) {
        const bool keepsName = classes.empty() || std::ranges::count(classes, className) > 0;
        return java::readAnnotatedClass({path.toStdString()}, keepsName ? className : classes[0])
            .map([&](java::AnnotatedClass annotated) {
                return PlanSubject{path, std::make_shared<java::AnnotatedClass>(std::move(annotated)), nullptr,
                                   classes};
            });
    });
}

Result<PlanProduct> carryOut(const PlanSubject& subject, const PlanOrder& order)
{
    if (subject.agent) {
        return planAgent(*subject.agent, order.goal, order.options).map([&](const AgentPlan& plan) {
            const TraceFile file{.agent = subject.agent->name,
                                 .agentFile = QFileInfo(subject.path).fileName().toStdString(),
                                 .trace = plan.trace};
            return PlanProduct{
                .report = PlanReport(plan), .agentPlan = plan, .preview = plan.solved() ? writeTraceFile(file) : ""};
        });
    }
    return plansFor(*subject.annotated, order).map([&](const std::vector<ClassPlan>& plans) {
        PlanProduct product{.test = testSourceOf(*subject.annotated, plans, order.junitVersion)};
        for (const ClassPlan& plan : plans) {
            if (order.everyMethod) {
                product.methods.emplace_back(subject.annotated->contract.methods[*plan.test.goal.call].name,
                                             PlanReport(plan));
            } else {
                product.report = PlanReport(plan);
            }
        }
        product.preview = product.test && std::ranges::any_of(plans, &ClassPlan::solved) ? product.test->text : "";
        return product;
    });
}

} // namespace covey
