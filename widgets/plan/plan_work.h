#pragma once

#include "core/features/plan/plan_agent.h"
#include "core/features/plan/plan_class.h"

#include <QString>

namespace covey {

/// What is planned for: a Java class or an agent. One of the two is set.
struct PlanSubject {
    QString path;
    std::shared_ptr<const java::AnnotatedClass> annotated;
    std::shared_ptr<const Agent> agent;
    /// The annotated classes of that file.
    std::vector<std::string> classes;
};

struct PlanRequest {
    std::string goal;
    bool everyMethod = false;
    planning::PlanOptions options;
    int junitVersion = 4;
};

struct PlanProduct {
    /// The one plan, unless `methods` has some.
    PlanReport report;
    std::vector<std::pair<std::string, PlanReport>> methods;
    /// Of a class.
    Result<java::TestSource> test;
    /// Of an agent.
    AgentPlan agentPlan;
    /// The test or the trace; empty if there is neither.
    std::string preview;
};

// These are slow, and are called off the window's thread.

/// `className` may be empty, or no longer in the file: then its first class is taken.
Result<PlanSubject> loadPlanSubject(const QString& path, const std::string& className);
Result<PlanProduct> makePlans(const PlanSubject& subject, const PlanRequest& request);

} // namespace covey
