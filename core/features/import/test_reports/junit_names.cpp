#include "core/features/import/test_reports/junit_names.h"

#include "core/base/text.h"
#include "core/features/import/test_reports/pytest_ids.h"
#include "core/history/outside_tests.h"

namespace covey {

std::string runnerName(const JunitIdentity& test, PytestIds& pytestIds)
{
    if (test.name.empty()) {
        return test.className;
    }
    if (test.className == "pytest" && test.name == "internal") {
        return nameOutsideTests(test.className);
    }
    // The suite's name is a setting.
    if ((!test.suites.empty() && test.suites.front() == "pytest") || looksLikePytest(test.className, test.name)) {
        return pytestIds.idOf(test.className, test.name, test.file);
    }
    if (test.className == "test") {
        // Node gives every test this class.
        return test.suites.empty() ? test.name : join(test.suites, " > ") + " > " + test.name;
    }
    const bool isWhole = test.isFromCatch2 || test.className.empty() || test.className == test.name
        || test.name.starts_with(test.className + '.');
    return isWhole ? test.name : test.className + '.' + test.name;
}

} // namespace covey
