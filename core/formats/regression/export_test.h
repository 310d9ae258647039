#pragma once

#include "core/agent/agent.h"
#include "core/step/step_detail.h"

namespace covey {

/// "pytest", "node-test", "catch2" and "shell".
std::vector<std::string> testFormats();
/// `wanted`, if it can reach the agent's target; if that is empty, the format that fits best.
Result<std::string> chooseTestFormat(const Agent& agent, const std::string& wanted);
/// What such a test is usually called: "test_stack.py".
std::string testFileName(const Agent& agent, std::string_view format);

/// One episode, as a replay gave it.
struct TestSubject {
    const Agent& agent;
    std::span<const StepDetail> details;
    /// What it is to guard against, if anything.
    std::optional<Failure> failure;
    /// Where the test will be. It finds the target from there.
    std::string path;
};

/// A test that needs no Covey: the episode's calls, with the agent's assertions about their results.
/// `format` comes from chooseTestFormat().
Result<std::string> exportTest(const TestSubject& subject, std::string_view format);

} // namespace covey
