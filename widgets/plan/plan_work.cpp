#include "widgets/plan/plan_work.h"

#include "core/features/workspace/load_agent.h"
#include "core/model/trace/trace_file.h"

#include <QFileInfo>

namespace covey {
namespace {

Result<std::vector<ClassPlan>> plansFor(const java::AnnotatedClass& subject, const PlanRequest& request)
{
    if (request.everyMethod) {
        return planEveryMethod(subject, request.options);
    }
    return java::readGoal(subject, request.goal)
        .and_then([&](const auto& conditions) { return planClass(subject, {conditions}, request.options); })
        .map([](const ClassPlan& plan) { return std::vector{plan}; });
}

} // namespace

Result<PlanSubject> loadPlanSubject(const QString& path, const std::string& className)
{
    if (path.endsWith(".json", Qt::CaseInsensitive)) {
        return loadAgent(path.toStdString()).result().map([&](const std::shared_ptr<const Agent>& agent) {
            return PlanSubject{path, nullptr, agent};
        });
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

Result<PlanProduct> makePlans(const PlanSubject& subject, const PlanRequest& request)
{
    if (subject.agent) {
        return planAgent(*subject.agent, request.goal, request.options).map([&](const AgentPlan& plan) {
            const TraceFile file{.agent = subject.agent->name,
                                 .agentFile = QFileInfo(subject.path).fileName().toStdString(),
                                 .trace = plan.trace};
            return PlanProduct{
                .report = PlanReport(plan), .agentPlan = plan, .preview = plan.solved() ? writeTraceFile(file) : ""};
        });
    }
    return plansFor(*subject.annotated, request).map([&](const std::vector<ClassPlan>& plans) {
        PlanProduct product{.test = testSourceOf(*subject.annotated, plans, request.junitVersion)};
        for (const ClassPlan& plan : plans) {
            if (request.everyMethod) {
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
