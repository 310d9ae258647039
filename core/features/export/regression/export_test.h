#pragma once

#include "core/model/agent/agent.h"
#include "core/model/step/step_detail.h"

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
    /// The replay ended in that failure. Otherwise it passed.
    bool fails = false;
    /// Where the test will be. It finds the target from there.
    std::string path;
    /// For a trial run: a folder in which the test leaves an empty file as it passes each landmark.
    std::string landmarks;
};

/// Just before the line that failed in the replay; before the first line if no one line did.
inline constexpr std::string_view landmarkBefore = "before";
/// Just after the line that failed; after the last if no one line did.
inline constexpr std::string_view landmarkAfter = "after";

/// The variables from which a test reads the secrets that are written in the agent's target, with their values.
std::vector<std::pair<std::string, std::string>> secretVariablesOf(const Agent& agent);
/// Enough for all the steps, unless one hangs.
int secondsForSteps(const TestSubject& subject);
/// Whether Node takes a file there for an ES module.
bool isEsModule(const std::string& path);
/// What `c++` needs, besides the file and Catch2, to build a test of the agent's library at `path` in that folder.
std::vector<std::string> catch2BuildFlags(const Agent& agent, const std::string& path);

/// A test that needs no Covey: the episode's calls, with the agent's assertions about their results.
/// `format` comes from chooseTestFormat().
Result<std::string> exportTest(const TestSubject& subject, std::string_view format);

} // namespace covey
