#include "core/base/files.h"
#include "core/suite/framework.h"

#include <charconv>
#include <map>

namespace covey {
namespace {

/// Starting CTest, and a test's fixtures, may take this long beyond the test's own time.
constexpr double ctestGraceSeconds = 10;

std::string ctestPatternFor(const std::string& test)
{
    std::string pattern = "^";
    for (const char character : test) {
        pattern += std::string_view("^$.[]|()?+*\\").find(character) != std::string_view::npos ? "\\" : "";
        pattern += character;
    }
    return pattern + "$";
}

/// Each test runs through `ctest` itself, so that fixtures, expected failures and all other properties hold.
class Ctest final : public Framework {
public:
    explicit Ctest(const Testbed& testbed)
        : m_testbed(testbed)
    {
    }

    Result<std::vector<std::string>> list() override
    {
        const Result<std::string> listing
            = m_testbed.listing({"ctest", "--test-dir", m_testbed.path(), "--show-only=json-v1"});
        const Result<Json> json = listing.and_then(
            [](std::string_view text) { return parseJson(text.substr(std::min(text.find("{\n"), text.size()))); });
        const Json* listed = json ? json->find("tests") : nullptr;
        std::vector<std::string> tests;
        if (listed == nullptr) {
            return listing.map([&](const std::string&) { return tests; });
        }
        for (const Json& test : listed->children) {
            if (const Json* name = test.find("name")) {
                m_timeouts[tests.emplace_back(name->string)] = timeoutOf(test);
            }
        }
        return tests;
    }

    Result<SuiteResult> run(const std::string& test, const std::string* /*next*/) override
    {
        const std::string report = m_testbed.freshReport();
        const double timeout = m_testbed.agent.target.timeoutSeconds;
        const double longest = m_testbed.setting("timeout_s") ? timeout : std::max(timeout, m_timeouts[test]);
        return runTestProgram(m_testbed, test,
                              {"ctest", "--test-dir", m_testbed.path(), "-R", ctestPatternFor(test), "--timeout",
                               shortestDecimal(timeout), "--output-on-failure", "--output-junit", report},
                              longest + ctestGraceSeconds,
                              [&](SuiteResult& outcome, int& status) { return judge(outcome, status, report); });
    }

private:
    static double timeoutOf(const Json& test)
    {
        const Json* properties = test.find("properties");
        for (const Json& property : properties != nullptr ? properties->children : std::vector<Json>()) {
            const Json* name = property.find("name");
            if (const Json* value = property.find("value");
                name != nullptr && value != nullptr && name->string == "TIMEOUT") {
                return value->number;
            }
        }
        return 0;
    }

    static bool judge(SuiteResult& outcome, int& status, const std::string& report)
    {
        TestResult& result = outcome.result;
        std::string state;
        bool isOurs = false;
        visitElements(readFile(report).value_or(""), [&](QXmlStreamReader& xml) {
            if (isElement(xml, "testcase") && (isOurs = attributeOf(xml, "name") == result.test && state != "fail")) {
                state = attributeOf(xml, "status");
                const std::string time = attributeOf(xml, "time");
                std::from_chars(time.data(), time.data() + time.size(), result.seconds);
            } else if (isOurs && isElement(xml, "skipped")) {
                result.message = attributeOf(xml, "message");
            }
        });
        // CTest's report tells neither a missing program from a skip, nor a crash from a failure; its summary does.
        const std::string entry = " - " + result.test + " (";
        const std::size_t summary = outcome.output.rfind(entry);
        const std::size_t from = summary + entry.size();
        const std::string ending
            = summary == std::string::npos ? "" : outcome.output.substr(from, outcome.output.find(')', from) - from);
        if (state == "fail" || (state == "notrun" && ending != "Skipped" && status != 0)) {
            result.verdict = ending == "Failed" ? TestVerdict::Failed : TestVerdict::Error;
            outcome.kind = ending == "Failed" ? FailureKind::Assertion
                : ending == "Timeout"         ? FailureKind::Hang
                : state == "notrun"           ? FailureKind::Exception
                                              : FailureKind::Crash;
            outcome.output = ownOutput(outcome.output);
            const std::string lastLine = outcome.output.substr(outcome.output.rfind('\n') + 1);
            result.message = !result.message.empty()      ? result.message
                : ending == "Failed" && !lastLine.empty() ? lastLine
                                                          : ending;
        } else if (state != "run") {
            result.verdict = TestVerdict::Skipped;
        }
        // With --no-tests=error, CTest fails if its only test is disabled.
        status = state == "disabled" ? 0 : status;
        return !state.empty();
    }

    /// Without CTest's lines before and after.
    static std::string ownOutput(const std::string& output)
    {
        const std::size_t verdict = output.find(" sec\n", output.find("***"));
        const std::size_t start = verdict == std::string::npos ? 0 : verdict + 5;
        const std::size_t summary = output.rfind('\n', output.rfind("% tests passed"));
        const std::string own = output.substr(start, std::max(summary, start) - start);
        return own.substr(0, own.find_last_not_of('\n') + 1);
    }

    const Testbed& m_testbed;
    /// A test's own, which holds in place of the default; 0 if it has none.
    std::map<std::string, double> m_timeouts;
};

} // namespace

std::unique_ptr<Framework> makeCtest(const Testbed& testbed)
{
    return std::make_unique<Ctest>(testbed);
}

} // namespace covey
