#pragma once

#include "core/features/plan/java/annotated_class.h"
#include "core/features/plan/search/contract_task.h"

namespace covey::java {

struct PlannedTest {
    planning::ContractGoal goal;
    /// Indices into the contract's methods.
    std::vector<std::uint32_t> calls;
};

struct TestSource {
    /// Below a folder of sources: "com/acme/DoorPlanTest.java".
    std::string path;
    std::string text;
};

/// A test class for JUnit 4 or 5, in the subject's package. A test of a goal asserts what each call promises, and then
/// the goal; a test of a method asserts what that one promises.
Result<TestSource> writeJUnit(const AnnotatedClass& subject, std::span<const PlannedTest> tests, int version);

/// Whether writeJUnit() wrote it, so that it may be written over.
bool isGeneratedTest(std::string_view text);

} // namespace covey::java
