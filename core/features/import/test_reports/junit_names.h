#pragma once

#include <span>
#include <string>

namespace covey {

class PytestIds;

/// What a JUnit report says of who a test is.
struct JunitIdentity {
    std::string name;
    std::string className;
    std::string file;
    /// The names of the `testsuite` elements around it, outermost first.
    std::span<const std::string> suites;
    bool isFromCatch2 = false;
};

/// The name that the test's runner takes: see TestResult::test. Otherwise its class, a dot and its name.
std::string runnerName(const JunitIdentity& test, PytestIds& pytestIds);

} // namespace covey
