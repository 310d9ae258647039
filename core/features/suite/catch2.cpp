#include "core/base/files.h"
#include "core/base/text.h"
#include "core/features/suite/framework.h"

#include <sstream>

namespace covey {
namespace {

/// What Catch2 3 exits with when all that it was asked for was skipped.
constexpr int catchAllSkippedStatus = 4;

/// A test spec that takes the name as it is. Nothing escapes a leading "exclude:", so a wildcard stands in there.
std::string catchSpecFor(const std::string& test)
{
    std::string spec = "\"";
    for (const char character : test.starts_with("exclude:") ? "*" + test.substr(1) : test) {
        spec += character == '\\' || character == ',' || character == '"' ? "\\" : "";
        spec += character;
    }
    return spec + "\"";
}

/// Reads one test's part of a report. Names match whatever their case, so others may have run with it.
struct CatchJudge {
    SuiteResult& outcome;
    bool isOurs = false;
    bool hasVerdict = false;
    bool otherFailed = false;
    bool inFailedExpression = false;

    void operator()(QXmlStreamReader& xml)
    {
        TestResult& result = outcome.result;
        if (isElement(xml, "TestCase")) {
            isOurs = attributeOf(xml, "name") == result.test;
            result.file = isOurs ? attributeOf(xml, "filename") : result.file;
        } else if (!isOurs) {
            otherFailed = otherFailed || attributeOf(xml, "success") == "false";
        } else if (isElement(xml, "OverallResult")) {
            hasVerdict = true;
            if (attributeOf(xml, "success") != "true") {
                result.verdict = outcome.kind == FailureKind::Assertion ? TestVerdict::Failed : TestVerdict::Error;
            } else {
                result.verdict
                    = isOneOf(attributeOf(xml, "skips"), {"", "0"}) ? TestVerdict::Passed : TestVerdict::Skipped;
            }
        } else if (isElement(xml, "StdOut") || isElement(xml, "StdErr")) {
            outcome.output += textOf(xml) + "\n";
        } else {
            readCause(xml);
        }
    }

    void readCause(QXmlStreamReader& xml)
    {
        std::string& said = outcome.result.message;
        const std::string place = attributeOf(xml, "filename") + ":" + attributeOf(xml, "line") + ": ";
        if (isElement(xml, "Expression")) {
            inFailedExpression = said.empty() && attributeOf(xml, "success") == "false";
            said += inFailedExpression ? place + attributeOf(xml, "type") : "";
        } else if (inFailedExpression && isElement(xml, "Original")) {
            said += "(" + textOf(xml) + ")";
        } else if (inFailedExpression && isElement(xml, "Expanded")) {
            said += ": " + textOf(xml);
        } else if ((inFailedExpression || said.empty()) && isElement(xml, "Exception")) {
            outcome.kind = FailureKind::Exception;
            said = place + textOf(xml);
        } else if (said.empty() && isElement(xml, "Failure")) {
            said = place + textOf(xml);
        }
    }
};

class Catch2 final : public Framework {
public:
    using Framework::Framework;

    /// Only Catch2 3 lists in XML, and only Catch2 2 has a list of bare names.
    Result<std::vector<std::string>> list() override
    {
        const Result<std::string> listing = m_testbed.listing({m_testbed.path(), "--list-tests", "-r", "xml"});
        if (!listing) {
            return fail(listing.error());
        }
        std::vector<std::string> tests;
        if (const std::size_t start = listing->find("<MatchingTests"); start != std::string::npos) {
            visitElements(listing->substr(start), [&](QXmlStreamReader& xml) {
                if (isElement(xml, "Name")) {
                    tests.push_back(textOf(xml));
                }
            });
            return tests;
        }
        if (listing->find(" test cases:") == std::string::npos) {
            return fail(message("'%1' does not list its tests as a Catch2 program does", m_testbed.path()));
        }
        // To a file, so that what the program prints as it starts is not taken for a name.
        const std::string file = m_testbed.freshReport();
        return m_testbed.listing({m_testbed.path(), "--list-test-names-only", "-o", file})
            .map([&](const std::string& said) {
                const std::string written = readFile(file).value_or("");
                std::istringstream lines(written.empty() ? said : written);
                for (std::string line; std::getline(lines, line);) {
                    tests.push_back(line.starts_with("\"#") ? line.substr(1, line.size() - 2) : line);
                }
                return tests;
            });
    }

    Result<SuiteResult> run(const std::string& test, const std::string* /*next*/) override
    {
        const std::string report = m_testbed.freshReport();
        return runTestProgram(m_testbed, test, {m_testbed.path(), catchSpecFor(test), "-r", "xml", "-o", report},
                              m_testbed.agent.target.timeoutSeconds, [&](SuiteResult& outcome, int& status) {
                                  CatchJudge judge{outcome};
                                  visitElements(readFile(report).value_or(""), std::ref(judge));
                                  const bool allSkipped = outcome.result.verdict == TestVerdict::Skipped
                                      && status == catchAllSkippedStatus;
                                  status = judge.otherFailed || allSkipped ? 0 : status;
                                  return judge.hasVerdict;
                              });
    }
};

} // namespace

std::unique_ptr<Framework> makeCatch2(const Testbed& testbed)
{
    return std::make_unique<Catch2>(testbed);
}

} // namespace covey
