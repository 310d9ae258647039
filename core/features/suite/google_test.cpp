#include "core/base/files.h"
#include "core/features/import/test_reports/junit_status.h"
#include "core/features/suite/framework.h"
#include "core/features/suite/test_list.h"

#include <QXmlStreamReader>

namespace covey {
namespace {

class GoogleTest final : public Framework {
public:
    using Framework::Framework;

    /// From the report, which has every name whole, whatever the program prints. Before 1.8.1 there is none.
    Result<std::vector<std::string>> list() override
    {
        const std::string report = m_testbed.freshReport();
        return m_testbed.listing({m_testbed.path(), "--gtest_list_tests", "--gtest_output=xml:" + report})
            .map([&](const std::string& printed) {
                const Result<std::string> written = readFile(report);
                return written ? testsInReport(*written) : readGoogleTestList(printed);
            });
    }

    Result<SuiteResult> run(const std::string& test, const std::string* /*next*/) override
    {
        // In a filter these separate patterns, so a wildcard takes their place.
        std::string filter = test;
        std::ranges::replace_if(filter, [](char character) { return character == ':' || character == '-'; }, '?');
        const std::string report = m_testbed.freshReport();
        return runTestProgram(m_testbed, test,
                              {m_testbed.path(), "--gtest_filter=" + filter, "--gtest_output=xml:" + report},
                              m_testbed.agent.target.timeoutSeconds,
                              [&](SuiteResult& outcome, int&) { return judge(outcome.result, report); });
    }

private:
    static std::vector<std::string> testsInReport(const std::string& report)
    {
        std::vector<std::string> tests;
        std::string suite;
        visitElements(report, [&](QXmlStreamReader& xml) {
            if (isElement(xml, "testsuite")) {
                suite = attributeOf(xml, "name");
            } else if (isElement(xml, "testcase")) {
                tests.push_back(suite + "." + attributeOf(xml, "name"));
            }
        });
        return tests;
    }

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
};

} // namespace

std::unique_ptr<Framework> makeGoogleTest(const Testbed& testbed)
{
    return std::make_unique<GoogleTest>(testbed);
}

} // namespace covey
