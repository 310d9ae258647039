#include "core/base/files.h"
#include "core/formats/test_reports/junit_status.h"
#include "core/suite/framework.h"

#include <QXmlStreamReader>

#include <sstream>

namespace covey {
namespace {

class GoogleTest final : public Framework {
public:
    explicit GoogleTest(const Testbed& testbed)
        : m_testbed(testbed)
    {
    }

    /// A suite's name stands at the margin and ends in a dot; its tests follow, indented. Either may have a comment.
    Result<std::vector<std::string>> list() override
    {
        return m_testbed.listing({m_testbed.path(), "--gtest_list_tests"}).map([](const std::string& listing) {
            std::vector<std::string> tests;
            std::string suite;
            std::istringstream lines(listing);
            for (std::string line; std::getline(lines, line);) {
                line = line.substr(0, line.find("  # "));
                const std::string name = line.substr(line.starts_with("  ") ? 2 : 0);
                const bool isName = !name.empty() && name.find(' ') == std::string::npos;
                if (name.size() == line.size()) {
                    suite = isName && name.ends_with('.') ? name : "";
                } else if (isName && !suite.empty()) {
                    tests.push_back(suite + name);
                }
            }
            return tests;
        });
    }

    Result<SuiteResult> run(const std::string& test, const std::string* /*next*/) override
    {
        // In a filter these would part patterns, so any character is let stand in their place.
        std::string filter = test;
        std::ranges::replace_if(filter, [](char character) { return character == ':' || character == '-'; }, '?');
        const std::string report = m_testbed.freshReport();
        return runTestProgram(m_testbed, test,
                              {m_testbed.path(), "--gtest_filter=" + filter, "--gtest_output=xml:" + report},
                              m_testbed.agent.target.timeoutSeconds,
                              [&](SuiteResult& outcome, int&) { return judge(outcome.result, report); });
    }

private:
    static bool judge(TestResult& result, const std::string& report)
    {
        bool isFound = false;
        bool isOurs = false;
        visitElements(readFile(report).value_or(""), [&](QXmlStreamReader& xml) {
            if (isElement(xml, "testcase")) {
                isOurs = attributeOf(xml, "classname") + "." + attributeOf(xml, "name") == result.test;
                isFound = isFound || isOurs;
                result.file = isOurs ? attributeOf(xml, "file") : result.file;
                if (isOurs && verdictOfCase(xml.attributes()) == TestVerdict::Skipped) {
                    result.verdict = TestVerdict::Skipped;
                }
            } else if (isOurs && isElement(xml, "failure") && result.verdict != TestVerdict::Failed) {
                result.verdict = TestVerdict::Failed;
                result.message = attributeOf(xml, "message");
            }
        });
        return isFound;
    }

    const Testbed& m_testbed;
};

} // namespace

std::unique_ptr<Framework> makeGoogleTest(const Testbed& testbed)
{
    return std::make_unique<GoogleTest>(testbed);
}

} // namespace covey
