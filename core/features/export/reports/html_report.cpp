#include "core/base/text.h"
#include "core/features/export/reports/html_figures.h"
#include "core/features/export/reports/report_text.h"
#include "core/features/export/reports/run_reports.h"
#include "core/model/value/value_text.h"
#include "core/results/broken_law.h"
#include "core/results/suite_run.h"

#include <fmt/format.h>

namespace covey {
namespace {

constexpr std::size_t shownSteps = 500;

constexpr std::string_view reportStyle = R"(
:root { color-scheme: light dark; --window: #f4f5f9; --surface: #fff; --sunken: #f1f2f7; --border: #e3e5ed; --text: #191c28;
  --muted: #5f677e; --faint: #979eb2; --accent: #5352e3; --good: #0a7d5c; --warning: #9e5d00; --bad: #cc2b45;
  --accent-soft: #ececfe; --good-soft: #e1f6ee; --warning-soft: #fdf1dc; --bad-soft: #fdeaed }
@media (prefers-color-scheme: dark) {
  :root { --window: #0d0f15; --surface: #161923; --sunken: #10121a; --border: #232736; --text: #e7e9f1; --muted: #99a0b5;
    --faint: #626a82; --accent: #6563f0; --good: #45d0a1; --warning: #f2b352; --bad: #ff7a8a;
    --accent-soft: #24264a; --good-soft: #14302c; --warning-soft: #352a19; --bad-soft: #381d28 }
}
body { margin: 0 auto; padding: 32px 24px; max-width: 1100px; background: var(--window); color: var(--text);
  font: 14px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1 { margin: 0; font-size: 26px; overflow-wrap: anywhere } h2 { margin: 0 0 12px; font-size: 15px } p { margin: 8px 0 }
section, .figures div { padding: 16px 20px; background: var(--surface); border: 1px solid var(--border); border-radius: 10px }
section { margin-top: 16px } article + article, section + article { margin-top: 48px } a { color: inherit }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(150px, 1fr)); gap: 16px; margin-top: 20px; color: var(--muted) }
.figures b { display: block; font-size: 20px; color: var(--text); overflow-wrap: anywhere }
.verdict { margin-left: 8px; padding: 3px 12px; border-radius: 20px; font-size: 14px; vertical-align: middle; white-space: nowrap }
.passed { color: var(--good); background: var(--good-soft) } .failed { color: var(--bad); background: var(--bad-soft) }
.out_of_order, .inconclusive, .stopped { color: var(--warning); background: var(--warning-soft) }
.muted { color: var(--muted) } .met { color: var(--good) } .unmet { color: var(--warning) }
code, pre { font: 12.5px/1.5 "JetBrains Mono", ui-monospace, monospace; font-variant-ligatures: none; overflow-wrap: anywhere }
pre { margin: 8px 0; padding: 10px 12px; border-radius: 6px; background: var(--sunken); white-space: pre-wrap; max-height: 420px; overflow: auto }
table { width: 100%; border-collapse: collapse } th { color: var(--muted); font-weight: 500; text-align: left }
td, th { padding: 5px 12px 5px 8px; vertical-align: baseline } td { border-top: 1px solid var(--border) }
.number { text-align: right; white-space: nowrap } .steps .number { width: 1%; color: var(--muted) } tr.failed { color: inherit }
.scroll, .graph { overflow: auto } .graph svg { display: block; margin: auto; max-width: 100%; min-width: min(720px, 60%); height: auto; max-height: 640px }
.graph text { fill: var(--text) } .graph .edge text { fill: var(--muted) } .graph .edge path { stroke: var(--faint) }
.graph .edge polygon { fill: var(--faint); stroke: var(--faint) } .graph .node path { fill: var(--accent-soft); stroke: var(--accent) }
.graph .start path { stroke-width: 3 } .graph .unseen path { fill: none; stroke: var(--warning); stroke-dasharray: 4 }
.heat { width: auto; margin: auto; border-collapse: separate; border-spacing: 2px; font-size: 12px }
.heat td { min-width: 50px; height: 32px; padding: 0; border: 0; border-radius: 4px; text-align: center; vertical-align: middle }
.heat th { padding: 0 8px; text-align: right; vertical-align: middle; white-space: nowrap }
.heat th[scope=col] { padding: 6px 0; text-align: center; vertical-align: bottom } .heat span { writing-mode: vertical-rl; rotate: 180deg }
.dense { font-size: 10px } .dense td { min-width: 16px; height: 16px }
i { display: inline-block; width: 14px; height: 14px; border-radius: 3px; vertical-align: -2px } i:first-child, i.never, i.infeasible { margin-left: 14px }
.h1 { background: var(--accent-soft) } .h2 { background: #5352e344 } .h3 { background: #5352e377 }
.h4 { background: #5352e3bb; color: #fff } .h5 { background: var(--accent); color: #fff }
.never { color: var(--warning); outline: 1px dashed var(--warning); outline-offset: -1px }
.infeasible { background: repeating-linear-gradient(135deg, var(--border) 0 2px, transparent 2px 6px) }
)";

std::string sectionHtml(const std::string& title, const std::string& contents)
{
    return "<section><h2>" + markupText(title) + "</h2>\n" + contents + "</section>\n";
}

std::string preHtml(std::string_view text, std::string_view kind = "")
{
    return text.empty() ? "" : fmt::format("<pre class=\"{}\">{}</pre>", kind, markupText(text));
}

std::string stepHtml(const Agent& agent, const StepDetail& detail)
{
    std::string calls;
    // A draft's values are its calls already.
    const bool isTold = hasProbedLaws(agent);
    for (const CallDetail& call : detail.calls) {
        if (!detail.passed || (!isTold && detail.lines[call.line].phase != Phase::Invariant)) {
            const std::string result = call.result.isNull() ? "" : " → " + toDisplay(call.result);
            calls += markupText(call.text() + (call.fault ? " ✗ " + call.fault->type : result)) + "<br>";
        }
    }
    return fmt::format(
        "<tr class=\"{}\"><td class=\"number\">{}<td><b>{}</b><td><code>{}</code><td><code>{}</code>{}\n",
        detail.passed ? "" : "failed", detail.type == StepDetail::Type::Step ? groupedNumber(detail.number) : "",
        markupText(titleOf(agent, detail)), markupText(valuesOf(agent, detail)), calls, preHtml(detail.output));
}

std::string findingHtml(const RunReport& report, const FindingGroup& group)
{
    const Agent& agent = *report.agent;
    const Finding& finding = report.findings[group.shown];
    const Failure& failure = finding.failure;
    const std::optional<BrokenLaw> law = brokenLawOf(finding);
    std::string html = law ? "<p><b>" + markupText(message("Broken law: %1", law->claim).text()) + "</b></p>" : "";
    html += preHtml(failure.message, "failed") + "<p class=\"muted\"><code>" + markupText(placeOf(agent, failure))
        + "</code><br>" + markupText(historyOf(report, group)) + "</p>";
    const std::size_t skipped = finding.details.size() - std::min(finding.details.size(), shownSteps);
    if (!finding.details.empty()) {
        html += "<table class=\"steps\"><tr><th><th>Command<th>Values<th>Calls\n";
        html += skipped > 0 ? "<tr><td><td colspan=\"3\" class=\"muted\">"
                + message("The first %1 steps are in the trace, and not shown here.", groupedNumber(skipped - 1)).text()
                            : "";
        for (const StepDetail& detail : std::span(finding.details).subspan(skipped)) {
            html += stepHtml(agent, detail);
        }
        html += "</table>";
    }
    const Message title = failure.command
        ? message("Failure: %1 in %2", failureKindName(failure.kind), *failure.command)
        : message("Failure: %1", failureKindName(failure.kind));
    return sectionHtml(title.text(), html + preHtml(failure.stack));
}

std::string goalsHtml(const RunReport& report)
{
    std::string html = "<table>";
    for (const GoalProgress& goal : report.goals) {
        const std::string share = message("%1 of %2", groupedNumber(goal.covered), groupedNumber(goal.total)).text();
        const std::string missing = message("Never reached: %1", join(goal.missing, ", ")).text();
        html += fmt::format("<tr><td class=\"{}\">{}<td><code>{}</code><td class=\"number\">{}<td class=\"muted\">{}\n",
                            goal.met ? "met" : "unmet", goal.met ? "✓&nbsp;met" : "✗&nbsp;not&nbsp;met",
                            markupText(titleOf(goal)), goal.type == Goal::Type::Reach ? "" : share,
                            goal.missing.empty() ? "" : markupText(missing));
    }
    return html + "</table>";
}

std::string quantileText(const TimeHistogram& times, double share)
{
    if (times.total == 0) {
        return "";
    }
    const double nanoseconds = times.quantileNanoseconds(share);
    if (nanoseconds < 999) {
        return fmt::format("{:.0f} ns", nanoseconds);
    }
    if (nanoseconds < 999e3) {
        return fmt::format("{:.3g} µs", nanoseconds / 1e3);
    }
    return nanoseconds < 999e6 ? fmt::format("{:.3g} ms", nanoseconds / 1e6)
                               : fmt::format("{:.1f} s", nanoseconds / 1e9);
}

std::string commandsHtml(const RunReport& report)
{
    std::string html
        = R"(<table><tr><th>Command<th class="number">Steps<th class="number">Median time<th class="number">95th percentile)";
    for (std::size_t index = 0; index < report.counts.commands.size(); ++index) {
        const TimeHistogram& times = report.counts.times[index];
        html
            += fmt::format("\n<tr><td>{}<td class=\"number\">{}<td class=\"number\">{}<td class=\"number\">{}",
                           markupText(report.agent->commands[index].name), groupedNumber(report.counts.commands[index]),
                           quantileText(times, 0.5), quantileText(times, 0.95));
    }
    return html + "</table>";
}

std::string verdictBadge(Verdict verdict)
{
    return fmt::format(R"(<span class="verdict {}">{}</span>)", verdictName(verdict), verdictText(verdict));
}

std::string figuresHtml(const RunReport& report)
{
    std::string html = R"(<div class="figures">)";
    const auto add = [&](const std::string& figure, std::string_view caption) {
        html += fmt::format("<div><b>{}</b>{}</div>", markupText(figure), caption);
    };
    const std::string seconds = fmt::format("{:.3f} s", report.seconds);
    if (const SuiteRun* suite = report.suite.get()) {
        add(groupedNumber(suite->count(TestVerdict::Passed)), "passed");
        add(groupedNumber(suite->count(TestVerdict::Failed) + suite->count(TestVerdict::Error)), "failed");
        add(groupedNumber(suite->count(TestVerdict::Skipped)), "skipped");
        add(seconds, "testing");
    } else {
        add(groupedNumber(report.counts.steps), "steps");
        add(groupedNumber(report.counts.episodes), "episodes");
        add(seconds, "exploring");
        add(report.strategy, "strategy");
        add(std::to_string(report.seed), "seed");
    }
    return html + "</div>\n";
}

std::string runHtml(const RunReport& report)
{
    const Agent& agent = *report.agent;
    std::string html = fmt::format("<h1>{} {}</h1>\n<p class=\"muted\">{}</p>\n{}", markupText(agent.name),
                                   verdictBadge(report.verdict), markupText(agent.summary), figuresHtml(report));
    html += report.why.empty() ? "" : sectionHtml("Inconclusive", preHtml(report.why.text(), "inconclusive"));
    html += report.problem ? sectionHtml("Out of order", preHtml(report.problem->text(), "out_of_order")) : "";
    for (const FindingGroup& group : groupFindings(agent, report.findings)) {
        html += findingHtml(report, group);
    }
    html += report.goals.empty() ? "" : sectionHtml("Goals", goalsHtml(report));
    if (report.counts.steps > 0 && !report.suite) {
        html += sectionHtml("States", stateGraphHtml(report)) + sectionHtml("Pairs", heatMapHtml(report))
            + sectionHtml("Commands", commandsHtml(report));
    }
    std::string output = report.outputDropped ? "(earlier output was dropped)\n" : "";
    for (const OutputPiece& piece : report.output) {
        output += piece.text;
    }
    html += output.empty() ? "" : sectionHtml("Output of the last episode", preHtml(output));
    for (const Message& warning : report.warnings) {
        html += "<p class=\"unmet\">" + markupText(warning.text()) + "</p>\n";
    }
    return html;
}

std::string overviewHtml(const ReportedRuns& reported)
{
    std::string html = "<h1>Covey " + verdictBadge(reported.verdict) + "</h1>\n"
        + preHtml(reported.why.text(), verdictName(reported.verdict));
    std::string rows;
    for (std::size_t number = 0; const RunReport& report : reported.runs) {
        const Message remark = report.problem ? report.problem->message : report.why;
        rows += fmt::format(
            "<tr><td><a href=\"#run-{}\">{}</a><td>{}<td class=\"number\">{:.2f} s<td class=\"muted\">{}\n", ++number,
            markupText(report.agent->name), verdictBadge(report.verdict), report.seconds,
            markupText(elide(report.findings.empty() ? remark.text() : explainedMessage(report.findings[0]), 200)));
    }
    return rows.empty() ? html : html + sectionHtml("Runs", "<table>" + rows + "</table>");
}

} // namespace

std::string htmlReport(const ReportedRuns& reported)
{
    const bool isOneRun = reported.runs.size() == 1 && !reported.needsOwnEntry();
    std::string html = fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}: {}</title>
<style>{}</style>
{})",
                                   isOneRun ? markupText(reported.runs[0].agent->name) : "Covey",
                                   verdictText(reported.verdict), reportStyle, isOneRun ? "" : overviewHtml(reported));
    for (std::size_t number = 0; const RunReport& report : reported.runs) {
        html += fmt::format("<article id=\"run-{}\">\n{}</article>\n", ++number, runHtml(report));
    }
    return html + "</html>\n";
}

} // namespace covey
