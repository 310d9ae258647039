#include "core/base/text.h"
#include "core/features/export/reports/report_text.h"
#include "core/features/export/reports/run_reports.h"
#include "core/results/broken_law.h"
#include "core/results/suite_run.h"

#include <fmt/format.h>

#include <QDateTime>

namespace covey {
namespace {

/// A parser would turn these into spaces.
std::string attributeText(std::string_view text)
{
    return replaceAll(replaceAll(markupText(text), "\n", "&#10;"), "\t", "&#9;");
}

std::string failureElement(const RunReport& report, const FindingGroup& group)
{
    const Agent& agent = *report.agent;
    const Finding& finding = report.findings[group.shown];
    const Failure& failure = finding.failure;
    std::string text
        = fmt::format("{}\n{}\n{}\n", placeOf(agent, failure), explainedMessage(finding), historyOf(report, group));
    for (const StepDetail& detail : finding.details) {
        text += fmt::format("\n{:>4}  {}  {}",
                            detail.type == StepDetail::Type::Step ? std::to_string(detail.number) : "",
                            titleOf(agent, detail), valuesOf(agent, detail));
    }
    return fmt::format("<failure type=\"{}\" message=\"{}\">{}</failure>", failureKindName(failure.kind),
                       attributeText(explainedMessage(finding)),
                       markupText(failure.stack.empty() ? text : text + "\n\n" + failure.stack));
}

std::string outputElements(const RunReport& report)
{
    std::array<std::string, 2> streams;
    for (const OutputPiece& piece : report.output) {
        streams[piece.isError ? 1 : 0] += piece.text;
    }
    return (streams[0].empty() ? "" : "<system-out>" + markupText(streams[0]) + "</system-out>")
        + (streams[1].empty() ? "" : "<system-err>" + markupText(streams[1]) + "</system-err>");
}

/// With no class name, so that importing it gives the test its own name again.
std::string suiteCase(const SuiteResult& outcome)
{
    const TestResult& result = outcome.result;
    const std::string_view unlessFailed = result.verdict == TestVerdict::Error ? "error" : "skipped";
    const std::string_view element = result.verdict == TestVerdict::Failed ? "failure" : unlessFailed;
    return fmt::format(
        "    <testcase name=\"{}\" time=\"{:.6f}\">{}</testcase>\n", attributeText(result.test), result.seconds,
        result.verdict == TestVerdict::Passed ? ""
                                              : fmt::format("<{0} message=\"{1}\">{2}</{0}>", element,
                                                            attributeText(result.message), markupText(outcome.output)));
}

struct JunitCounts {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t errors = 0;
    std::size_t skipped = 0;
    double seconds = 0;

    void add(const JunitCounts& other)
    {
        tests += other.tests;
        failures += other.failures;
        errors += other.errors;
        skipped += other.skipped;
        seconds += other.seconds;
    }
};

struct JunitSuite {
    std::string name;
    std::string file;
    JunitCounts counts;
    std::string contents;

    void addCase(const std::string& title, double seconds, const std::string& elements)
    {
        ++counts.tests;
        counts.failures += elements.starts_with("<failure") ? 1 : 0;
        counts.errors += elements.starts_with("<error") ? 1 : 0;
        counts.skipped += elements.starts_with("<skipped") ? 1 : 0;
        contents
            += fmt::format("    <testcase classname=\"{}\" name=\"{}\" file=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                           attributeText(name), attributeText(title), attributeText(file), seconds, elements);
    }
};

std::string errorElement(Verdict verdict, const Problem& cause)
{
    const std::string words = cause.message.empty() ? std::string(verdictText(verdict)) : cause.message.text();
    return fmt::format(R"(<error type="{}" message="{}">{}</error>)", verdictName(verdict), attributeText(words),
                       markupText(cause.message.empty() ? words : cause.text()));
}

std::string outcomeElement(const RunReport& report)
{
    if (!report.findings.empty()) {
        return failureElement(report, groupFindings(*report.agent, report.findings)[0]);
    }
    return report.verdict == Verdict::Passed
        ? ""
        : errorElement(report.verdict, report.problem.value_or(Problem{.message = report.why}));
}

void addTests(JunitSuite& junit, const RunReport& report)
{
    const SuiteRun& suite = *report.suite;
    for (const SuiteResult& each : suite.results) {
        junit.contents += suiteCase(each);
    }
    junit.counts.add({suite.results.size(), suite.count(TestVerdict::Failed), suite.count(TestVerdict::Error),
                      suite.count(TestVerdict::Skipped)});
    const bool testsTellVerdict
        = report.verdict == (junit.counts.failures + junit.counts.errors > 0 ? Verdict::Failed : Verdict::Passed);
    if (!testsTellVerdict) {
        junit.addCase(junit.name, 0, outcomeElement(report) + outputElements(report));
    }
}

JunitSuite junitSuiteOf(const RunReport& report, bool goalsRequired)
{
    const Agent& agent = *report.agent;
    JunitSuite junit{.name = agent.name, .file = agent.source.file, .counts = {.seconds = report.seconds}};
    junit.contents = fmt::format(R"(    <properties>
      <property name="verdict" value="{}"/>
      <property name="seed" value="{}"/>
      <property name="strategy" value="{}"/>
      <property name="steps" value="{}"/>
      <property name="episodes" value="{}"/>
    </properties>
)",
                                 verdictName(report.verdict), report.seed, attributeText(report.strategy),
                                 report.counts.steps, report.counts.episodes);
    if (report.suite) {
        addTests(junit, report);
    } else {
        junit.addCase(agent.name, report.seconds, outcomeElement(report) + outputElements(report));
        const std::vector<FindingGroup> groups = groupFindings(agent, report.findings);
        for (std::size_t index = 1; index < groups.size(); ++index) {
            junit.addCase(fmt::format("{}, failure {}", agent.name, index + 1), 0,
                          failureElement(report, groups[index]));
        }
    }
    const bool goalsFail = goalsRequired && report.verdict == Verdict::Passed;
    for (const GoalProgress& goal : report.goals) {
        const std::string why = goal.missing.empty()
            ? message("never reached").text()
            : message("%1 of %2; never reached: %3", goal.covered, goal.total, join(goal.missing, ", ")).text();
        const std::string unmet
            = fmt::format("<{} message=\"{}\"/>", goalsFail ? "failure type=\"goal\"" : "skipped", attributeText(why));
        junit.addCase("goal: " + titleOf(goal), 0, goal.met ? "" : unmet);
    }
    return junit;
}

std::string countAttributes(std::string_view name, const JunitCounts& counts)
{
    return fmt::format(R"(name="{}" tests="{}" failures="{}" errors="{}" time="{:.3f}")", attributeText(name),
                       counts.tests, counts.failures, counts.errors, counts.seconds);
}

} // namespace

std::string junitReport(const ReportedRuns& reported)
{
    const std::string now = QDateTime::currentDateTime().toString("yyyy-MM-ddTHH:mm:ss").toStdString();
    JunitCounts totals;
    std::string suites;
    const auto add = [&](const JunitSuite& suite) {
        totals.add(suite.counts);
        suites += fmt::format("  <testsuite {} skipped=\"{}\" timestamp=\"{}\">\n{}  </testsuite>\n",
                              countAttributes(suite.name, suite.counts), suite.counts.skipped, now, suite.contents);
    };
    for (const RunReport& report : reported.runs) {
        add(junitSuiteOf(report, reported.goalsRequired));
    }
    const bool goalsTellVerdict = reported.goalsRequired && totals.failures > 0 && reported.why.empty();
    if (reported.needsOwnEntry() && !goalsTellVerdict) {
        JunitSuite own{.name = "covey"};
        own.addCase("covey", 0,
                    reported.verdict == Verdict::Passed
                        ? fmt::format("<skipped message=\"{}\"/>", attributeText(reported.why.text()))
                        : errorElement(reported.verdict, {.message = reported.why}));
        add(own);
    }
    return fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {}>\n{}</testsuites>\n",
                       countAttributes(reported.runs.size() == 1 ? reported.runs[0].agent->name : "covey", totals),
                       suites);
}

} // namespace covey
