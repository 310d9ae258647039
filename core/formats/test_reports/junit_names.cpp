#include "core/formats/test_reports/junit_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace covey {
namespace {

std::vector<std::string> dottedParts(std::string_view text)
{
    std::vector<std::string> parts(1);
    for (const char character : text) {
        character == '.' ? void(parts.emplace_back()) : parts.back().push_back(character);
    }
    return parts;
}

bool isPytestModule(const std::string& part)
{
    return part.starts_with("test_") || part.ends_with("_test");
}

bool isFromPytest(const JunitIdentity& test)
{
    if (!test.suites.empty() && test.suites.front() == "pytest") {
        return true;
    }
    // The suite's name is a setting.
    return test.name.starts_with("test") && test.className.find_first_of("/: ") == std::string::npos
        && (test.className.find("test_") != std::string::npos || test.className.find("_test") != std::string::npos)
        && std::ranges::any_of(dottedParts(test.className), isPytestModule);
}

/// pytest writes `tests/test_cart.py::TestTax::test_rate` as the class `tests.test_cart.TestTax`, and a module that
/// could not be collected as a name without a class.
std::string pytestNodeId(const JunitIdentity& test)
{
    const std::vector<std::string> parts = dottedParts(test.className.empty() ? test.name : test.className);
    const auto isClass = [](const std::string& part) { return !part.empty() && part[0] >= 'A' && part[0] <= 'Z'; };
    auto module = std::find_if(parts.rbegin(), parts.rend(), isPytestModule);
    module = module != parts.rend() ? module : std::find_if_not(parts.rbegin(), parts.rend() - 1, isClass);
    // A file such as tests/test_api/checks.py lies below what looks like a module.
    while (module != parts.rbegin() && !isClass(*(module - 1))) {
        --module;
    }
    std::string id = join({parts.begin(), module.base()}, "/") + ".py";
    if (dottedParts(test.file).back() == "py"
        && std::ranges::equal(id, test.file, [](char ours, char theirs) { return ours == theirs || theirs == '.'; })) {
        id = test.file;
    }
    for (const std::string& part : std::span(module.base(), parts.end())) {
        id += "::" + part;
    }
    return test.className.empty() ? id : id + "::" + test.name;
}

} // namespace

std::string runnerName(const JunitIdentity& test)
{
    if (isFromPytest(test)) {
        return pytestNodeId(test);
    }
    if (test.className == "test") {
        // Node gives every test this class.
        return test.suites.empty() ? test.name : join(test.suites, " > ") + " > " + test.name;
    }
    if (test.name.empty()) {
        return test.className;
    }
    const bool isWhole = test.isFromCatch2 || test.className.empty() || test.className == test.name
        || test.name.starts_with(test.className + '.');
    return isWhole ? test.name : test.className + '.' + test.name;
}

} // namespace covey
