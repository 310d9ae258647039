#pragma once

#include "core/features/plan/java/junit_source.h"
#include "core/features/plan/plan_report.h"

namespace covey {

struct ClassPlan : PlanReport {
    java::PlannedTest test;
};

Result<ClassPlan> planClass(const java::AnnotatedClass& subject, const planning::ContractGoal& goal,
                            const planning::PlanOptions& options);

/// For each method, a plan that ends by calling it: if possible where that changes every field that it sets, so that a
/// test notices when it does not. The limits are for all of them together.
Result<std::vector<ClassPlan>> planEveryMethod(const java::AnnotatedClass& subject,
                                               const planning::PlanOptions& options);

/// The test class for those of the plans that were found.
Result<java::TestSource> testSourceOf(const java::AnnotatedClass& subject, std::span<const ClassPlan> plans,
                                      int junitVersion);
/// Writes it below a folder of sources, and returns its path. Never writes over a file that someone else wrote.
Result<std::string> saveTestSource(const java::TestSource& source, const std::string& folder);

/// The text of an agent that models the class.
Result<std::string> agentTextOf(const java::AnnotatedClass& subject, const planning::ContractGoal& goal);

} // namespace covey
