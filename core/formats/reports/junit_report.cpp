#include "core/base/text.h"
#include "core/formats/reports/report_text.h"
#include "core/formats/reports/run_reports.h"
#include "core/suite/suite.h"

#include <fmt/format.h>

#include <QDateTime>

namespace covey {
namespace {

/// A parser would turn these into spaces.
std::string attributeText(std::string_view text)
{
    std::string escaped;
    for (const char character : markupText(text)) {
        escaped += character == '\n' ? "&#10;" : character == '\t' ? "&#9;" : std::string(1, character);
    }
    return escaped;
}

std::string failureElement(const Agent& agent, const Finding& finding)
{
    const Failure& failure = finding.failure;
    std::string text = fmt::format("{}\n{}\n{}\n", placeOf(agent, failure), failure.message, historyOf(finding));
    for (const StepDetail& detail : finding.details) {
        text += fmt::format("\n{:>4}  {}  {}",
                            detail.type == StepDetail::Type::Step ? std::to_string(detail.number) : "",
                            titleOf(agent, detail), localsOf(detail));
    }
    return fmt::format("<failure type=\"{}\" message=\"{}\">{}</failure>", failureKindName(failure.kind),
                       attributeText(failure.message),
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
    const std::string_view element = result.verdict == TestVerdict::Failed ? "failure"
        : result.verdict == TestVerdict::Error                             ? "error"
                                                                           : "skipped";
    return fmt::format(
        "    <testcase name=\"{}\" time=\"{:.6f}\">{}</testcase>\n", attributeText(result.test), result.seconds,
        result.verdict == TestVerdict::Passed ? ""
                                              : fmt::format("<{0} message=\"{1}\">{2}</{0}>", element,
                                                            attributeText(result.message), markupText(outcome.output)));
}

} // namespace

std::string junitReport(const RunReport& report, bool goalsRequired)
{
    const Agent& agent = *report.agent;
    std::string cases;
    std::size_t count = 0;
    const auto addCase = [&](const std::string& name, double seconds, const std::string& contents) {
        ++count;
        cases += fmt::format("    <testcase classname=\"{}\" name=\"{}\" file=\"{}\" time=\"{:.3f}\">{}</testcase>\n",
                             attributeText(agent.name), attributeText(name), attributeText(agent.source.file), seconds,
                             contents);
    };
    const std::string outcome = !report.findings.empty() ? failureElement(agent, report.findings[0])
        : report.problem
        ? fmt::format(R"(<error type="out_of_order" message="{}">{}</error>)",
                      attributeText(report.problem->message.text()), markupText(report.problem->text()))
        : "";
    std::size_t errors = report.problem && report.findings.empty() ? 1 : 0;
    std::size_t skipped = 0;
    if (report.suite && errors == 0) {
        for (const SuiteResult& each : report.suite->results) {
            cases += suiteCase(each);
        }
        count = report.suite->results.size();
        errors = report.suite->count(TestVerdict::Error);
        skipped = report.suite->count(TestVerdict::Skipped);
    } else {
        addCase(agent.name, report.seconds, outcome + outputElements(report));
    }
    for (std::size_t index = 1; index < report.findings.size() && !report.suite; ++index) {
        addCase(fmt::format("{}, failure {}", agent.name, index + 1), 0, failureElement(agent, report.findings[index]));
    }
    const bool goalsFail = goalsRequired && report.verdict == Verdict::Passed;
    std::size_t unmet = 0;
    for (const GoalProgress& goal : report.goals) {
        const std::string why = goal.missing.empty()
            ? message("never reached").text()
            : message("%1 of %2; never reached: %3", goal.covered, goal.total, join(goal.missing, ", ")).text();
        unmet += goal.met ? 0 : 1;
        addCase("goal: " + titleOf(goal), 0,
                goal.met ? ""
                         : fmt::format("<{} message=\"{}\"/>", goalsFail ? "failure type=\"goal\"" : "skipped",
                                       attributeText(why)));
    }
    const std::string totals = fmt::format(
        R"(name="{}" tests="{}" failures="{}" errors="{}")", attributeText(agent.name), count,
        report.findings.size() - std::min(errors, report.findings.size()) + (goalsFail ? unmet : 0), errors);
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites {0} time="{1:.3f}">
  <testsuite {0} skipped="{2}" time="{1:.3f}" timestamp="{3}">
    <properties>
      <property name="seed" value="{4}"/>
      <property name="strategy" value="{5}"/>
      <property name="steps" value="{6}"/>
      <property name="episodes" value="{7}"/>
    </properties>
{8}  </testsuite>
</testsuites>
)",
                       totals, report.seconds, skipped + (goalsFail ? 0 : unmet),
                       QDateTime::currentDateTime().toString("yyyy-MM-ddTHH:mm:ss").toStdString(), report.seed,
                       attributeText(report.strategy), report.counts.steps, report.counts.episodes, cases);
}

} // namespace covey
