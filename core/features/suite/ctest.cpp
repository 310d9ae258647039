#include "core/base/files.h"
#include "core/base/parse_number.h"
#include "core/features/import/test_reports/junit_status.h"
#include "core/features/suite/ctest_dependencies.h"
#include "core/features/suite/framework.h"

#include <map>
#include <mutex>
#include <shared_mutex>

namespace covey {
namespace {

/// Starting CTest, and a test's fixtures, may take this long beyond the test's own time.
constexpr double ctestGraceSeconds = 10;

/// Each start of CTest reads the whole suite. So a large one is run in about this many starts, of a bounded size.
constexpr std::size_t startsOfLargeSuite = 50;
constexpr std::size_t largeSuite = 200;
constexpr std::size_t largestBatch = 250;
constexpr std::size_t mostBatchBytes = 20'000;
constexpr std::size_t keptBatchOutput = std::size_t{64} << 10;

std::string ctestPatternFor(std::span<const std::string> tests)
{
    std::string pattern;
    for (const std::string& test : tests) {
        pattern += pattern.empty() ? "^(" : "|";
        for (const char character : test) {
            pattern += std::string_view("^$.[]|()?+*\\").find(character) != std::string_view::npos ? "\\" : "";
            pattern += character;
        }
    }
    return pattern + ")$";
}

/// A test in CTest's report.
struct CtestEntry {
    std::string state;
    double seconds = 0;
    std::string skipReason;
    std::string output;
};

/// Of tests that share a name, this keeps one that failed.
std::map<std::string, CtestEntry> readCtestReport(const std::string& report)
{
    std::map<std::string, CtestEntry> entries;
    CtestEntry* entry = nullptr;
    visitElements(readFile(report).value_or(""), [&](QXmlStreamReader& xml) {
        if (isElement(xml, "testcase")) {
            entry = &entries[attributeOf(xml, "name")];
            entry = entry->state == "fail" ? nullptr : &(*entry = {attributeOf(xml, "status")});
            if (entry != nullptr) {
                entry->seconds = parseNumber<double>(attributeOf(xml, "time")).value_or(0);
            }
        } else if (entry != nullptr && isElement(xml, "skipped")) {
            entry->skipReason = attributeOf(xml, "message");
        } else if (entry != nullptr && entry->state != "run" && isElement(xml, "system-out")) {
            entry->output = textOf(xml);
            entry->output.erase(0, entry->output.size() - std::min(entry->output.size(), keptBatchOutput));
        }
    });
    return entries;
}

/// CTest's report does not tell a crash from a failure; the summary that it `printed` does.
SuiteResult resultOfEntry(const std::string& test, const CtestEntry& entry, const std::string& printed)
{
    SuiteResult outcome{.result = {test, TestVerdict::Passed, entry.seconds, entry.skipReason}};
    if (entry.state != "fail" && (entry.state != "notrun" || isCtestSkip(entry.skipReason))) {
        outcome.result.verdict = entry.state == "run" ? TestVerdict::Passed : TestVerdict::Skipped;
        return outcome;
    }
    const std::string line = " - " + test + " (";
    const std::size_t summary = printed.rfind(line);
    const std::size_t from = summary + line.size();
    const std::string ending
        = summary == std::string::npos ? "Failed" : printed.substr(from, printed.find(')', from) - from);
    if (entry.state == "notrun") {
        outcome.kind = FailureKind::Exception;
    } else if (ending != "Failed") {
        outcome.kind = ending == "Timeout" ? FailureKind::Hang : FailureKind::Crash;
    }
    outcome.result.verdict = outcome.kind == FailureKind::Assertion ? TestVerdict::Failed : TestVerdict::Error;
    outcome.output = entry.output;
    const std::string lastLine = entry.output.substr(entry.output.rfind('\n') + 1);
    if (entry.skipReason.empty()) {
        outcome.result.message = ending == "Failed" && !lastLine.empty() ? lastLine : ending;
    }
    return outcome;
}

/// Each test runs through `ctest` itself, so that fixtures, expected failures and all other properties hold.
class Ctest final : public Framework {
public:
    using Framework::Framework;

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
                readProperties(tests.emplace_back(name->string), test);
            }
        }
        return tests;
    }

    void putInOrder(std::vector<std::string>& tests) const override { tests = m_dependencies.ordered(tests); }

    void runAhead(std::span<const std::string> upcoming) override
    {
        if (m_tests.size() < largeSuite || m_ranAhead.contains(upcoming.front()) || !m_mayRunAhead) {
            return;
        }
        const std::size_t most = std::min({m_tests.size() / startsOfLargeSuite, largestBatch, upcoming.size()});
        std::size_t size = 0;
        for (std::size_t bytes = 0; size < most && bytes < mostBatchBytes && !m_tests[upcoming[size]].needsOwnStart;
             ++size) {
            bytes += upcoming[size].size();
        }
        if (size > 1) {
            m_mayRunAhead = runBatch(upcoming.first(size));
        }
    }

    Result<SuiteResult> run(const std::string& test, const std::string* next) override
    {
        const std::vector<std::string> together = m_dependencies.withPrerequisites(test, m_done);
        m_done.insert(together.begin(), together.end());
        if (next == nullptr) {
            m_done.clear();
        }
        if (auto done = m_ranAhead.extract(test)) {
            return std::move(done.mapped());
        }
        return start(together, {"--output-on-failure"}, [&](SuiteResult& outcome, int& status, auto entries) {
            CtestEntry& entry = entries[test];
            // The report has only the start of a long output.
            entry.output = ownOutput(outcome.output);
            const std::string printed = std::move(outcome.output);
            outcome = resultOfEntry(test, entry, printed);
            outcome.output = entry.output;
            // With --no-tests=error, CTest fails if its only test is disabled.
            status = entry.state == "disabled" ? 0 : status;
            return !entry.state.empty();
        });
    }

private:
    struct Properties {
        /// Its own, which holds in place of the default; 0 if it has none.
        double timeout = 0;
        /// Others start with it, or `timeout_s` is to cut its own timeout short.
        bool needsOwnStart = false;
    };
    using Judge = std::function<bool(SuiteResult&, int& exitStatus, std::map<std::string, CtestEntry>)>;

    /// A test may follow one that the suite does not have.
    double timeoutOf(const std::string& test) const
    {
        const auto found = m_tests.find(test);
        return found != m_tests.end() ? found->second.timeout : 0;
    }

    void readProperties(const std::string& test, const Json& listed)
    {
        Properties& found = m_tests[test];
        const Json* properties = listed.find("properties");
        for (const Json& property : properties != nullptr ? properties->children : std::span<const Json>()) {
            const Json* name = property.find("name");
            if (const Json* value = property.find("value"); name != nullptr && value != nullptr) {
                found.timeout = name->string == "TIMEOUT" ? value->number : found.timeout;
                for (const Json& item : value->children.empty() ? std::span(value, 1) : std::span(value->children)) {
                    m_dependencies.add(test, name->string, item.string);
                }
            }
        }
        found.needsOwnStart = m_dependencies.needsOthers(test)
            || (m_testbed.setting("timeout_s") && found.timeout > m_testbed.agent.target.timeoutSeconds);
    }

    Result<SuiteResult> start(std::span<const std::string> tests, std::vector<std::string> arguments,
                              const Judge& judge)
    {
        const std::string report = m_testbed.freshReport();
        const double timeout = m_testbed.agent.target.timeoutSeconds;
        double longest = ctestGraceSeconds;
        for (const std::string& test : tests) {
            longest += m_testbed.setting("timeout_s") ? timeout : std::max(timeout, timeoutOf(test));
        }
        arguments.insert(arguments.begin(),
                         {"ctest", "--test-dir", m_testbed.path(), "-R", ctestPatternFor(tests), "--timeout",
                          shortestDecimal(timeout), "--output-junit", report});
        const auto run = [&] {
            return runTestProgram(
                m_testbed, tests.front(), std::move(arguments), longest,
                [&](SuiteResult& outcome, int& status) { return judge(outcome, status, readCtestReport(report)); });
        };
        // A team's workers each have a CTest, and none knows of the others.
        static std::shared_mutex turn;
        if (m_dependencies.isExclusive(tests.front())) {
            const std::unique_lock alone(turn);
            return run();
        }
        const std::shared_lock shared(turn);
        return run();
    }

    /// False if CTest did not account for them all. Those that are left then run one by one, to find the cause.
    bool runBatch(std::span<const std::string> tests)
    {
        std::map<std::string, SuiteResult> results;
        const auto take = [&](SuiteResult& outcome, int& status, const std::map<std::string, CtestEntry>& entries) {
            bool anyFailed = false;
            for (const std::string& test : tests) {
                if (const auto entry = entries.find(test); entry != entries.end()) {
                    results[test] = resultOfEntry(test, entry->second, outcome.output);
                    anyFailed = anyFailed || isFailure(results[test].result.verdict);
                }
            }
            if (status != 0 && !anyFailed) {
                results.clear();
            }
            return true;
        };
        const bool isWhole = start(tests, {}, take) && results.size() == tests.size();
        m_ranAhead.merge(results);
        return isWhole;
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

    std::map<std::string, Properties> m_tests;
    CtestDependencies m_dependencies;
    /// Those that have started in this run.
    std::set<std::string> m_done;
    std::map<std::string, SuiteResult> m_ranAhead;
    bool m_mayRunAhead = true;
};

} // namespace

std::unique_ptr<Framework> makeCtest(const Testbed& testbed)
{
    return std::make_unique<Ctest>(testbed);
}

} // namespace covey
