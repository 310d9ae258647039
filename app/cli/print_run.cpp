#include "app/cli/print_run.h"

#include "app/cli/print_code.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/run/report_json.h"
#include "core/features/timing/judge_timing.h"
#include "core/model/code/code_goals.h"
#include "core/model/code/measured_code.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/results/broken_law.h"
#include "core/results/finding_groups.h"
#include "core/results/step_calls.h"
#include "core/results/suite_run.h"

#include <fmt/format.h>

#include <csignal>

namespace covey {
namespace {

/// Of a longer trace, the two ends are shown.
constexpr std::size_t shownSteps = 40;
constexpr std::size_t shownLines = 20;

std::atomic<RunControl*> interruptedControl = nullptr;
std::atomic<int> stoppingSignal = SIGINT;
constexpr std::array stoppingSignals{SIGINT, SIGTERM, SIGHUP};

std::vector<std::string> stepRow(const Agent& agent, const StepDetail& detail)
{
    std::vector<std::string> locals(detail.locals.size());
    std::ranges::transform(detail.locals, locals.begin(), [](const NamedValue& local) { return localText(local, 60); });
    const bool isStep = detail.type == StepDetail::Type::Step;
    const std::string edge = detail.type == StepDetail::Type::Reset ? "reset" : "teardown";
    const std::string name = isStep ? printable(agent.commands[detail.command].name) : edge;
    const std::string calls = draftedCalls(agent, detail, 60);
    return {styled(fmt::format("{:>4}", isStep ? std::to_string(detail.number) : ""), Style::Faint),
            detail.passed ? name : styled(name, Style::Bad),
            printable(elide(calls.empty() ? join(locals, ", ") : calls, 160))};
}

bool namesOnlySomeMisses(const GoalProgress& goal)
{
    // One name may stand for a stretch of lines.
    return goal.total - goal.covered > goal.missing.size()
        && goal.missing.size() >= (goal.type == Goal::Type::Lines ? namedCodeMisses : 1);
}

void printGoals(const RunReport& report)
{
    std::vector<std::vector<std::string>> rows;
    for (const GoalProgress& goal : report.goals) {
        std::string figure = goal.type == Goal::Type::Reach ? printable(goal.expression)
                                                            : grouped(goal.covered) + " of " + grouped(goal.total);
        if (const std::size_t pairs = report.agent->commands.size() * report.agent->commands.size();
            goal.type == Goal::Type::Pairs && pairs > goal.total) {
            figure += styled(fmt::format(" ({} cannot happen)", grouped(pairs - goal.total)), Style::Faint);
        }
        if (isCodeGoal(goal.type)) {
            figure += styled(" in " + printable(goal.expression), Style::Faint);
        }
        rows.push_back({goal.met ? styled("✓", Style::Good) : styled("✗", Style::Warning),
                        std::string(goalTypeName(goal.type)), figure});
        if (!goal.met && report.verdict == Verdict::Passed) {
            const std::string more = namesOnlySomeMisses(goal) ? ", …" : "";
            rows.push_back(
                {"", "",
                 styled(goal.missing.empty() ? "never reached"
                                             : "never reached: " + printable(join(goal.missing, ", ")) + more,
                        Style::Warning)});
        }
    }
    if (const GoalProgress commands
        = coverageOf(Goal::Type::Commands, *report.agent, report.counts, report.feasibility);
        !commands.met && report.verdict == Verdict::Passed
        && std::ranges::count(report.goals, Goal::Type::Commands, &GoalProgress::type) == 0) {
        rows.push_back({"", "never ran", styled(printable(join(commands.missing, ", ")), Style::Warning)});
    }
    printTable(rows, "  ");
}

void printTimingHints(const RunReport& report)
{
    // A draft reads all the entries back between calls, so that larger ones meet a colder cache.
    if (report.agent && hasProbedLaws(*report.agent)) {
        return;
    }
    for (CommandId id = 0; const CommandTiming& timing : report.timing) {
        const std::string& name = report.agent->commands[id++].name;
        if (!timing.remark.empty() && !failedByTiming(report, name)) {
            printLine(styled(printable(fmt::format("  timing: {} {}", name, timing.remark.text())), Style::Faint));
        }
    }
}

void printCodeWithoutGoals(const RunReport& report)
{
    if (report.code && !hasCodeGoals(*report.agent)) {
        printCodeTable(report.code->coverage, report.agent->source.folder);
    }
}

std::string suiteProgress(const SuiteRun& run)
{
    const std::size_t done = run.results.size();
    const std::size_t failed = run.failures();
    return fmt::format("{} of {}{}: {}", grouped(done + 1), grouped(run.planned->size()),
                       failed > 0 ? fmt::format(", {} failed", grouped(failed)) : "",
                       elide(printable(toValidUtf8(run.planned->at(done))), 50));
}

void printCauses(const RunReport& report)
{
    const std::vector<FindingGroup> groups = groupFindings(*report.agent, report.findings);
    if (groups.size() < report.findings.size()) {
        printLine(fmt::format("\n{} with {}; --json has them all.", counted(report.findings.size(), "failure"),
                              counted(groups.size(), "likely cause")));
    }
    for (const FindingGroup& group : groups) {
        printFinding(report, report.findings[group.shown], alsoShowsIn(group, report.findings));
    }
}

void printEarlierEpisodes(const Trace& trace)
{
    if (trace.earlier.empty()) {
        return;
    }
    printLine("  It needs " + counted(trace.earlier.size(), "earlier episode") + " in the same process:");
    for (const Trace& episode : std::span(trace.earlier).first(std::min(trace.earlier.size(), shownSteps / 4))) {
        std::vector<std::string> commands{"reset"};
        std::ranges::transform(episode.steps, std::back_inserter(commands), &TraceStep::command);
        printLine("    " + printable(elide(join(commands, ", "), 160)));
    }
    printLine(trace.earlier.size() > shownSteps / 4 ? "    …\n  And then:" : "  And then:");
}

void printForPeople(const RunReport& report)
{
    const bool explored = report.strategy != "replay";
    printLine(fmt::format("{} {}  {}, {}, {:.2f} s{}{}{}", styled(printable(report.agent->name), Style::Bold),
                          verdictWords(report.verdict), counted(report.counts.steps, "step"),
                          counted(report.counts.episodes, "episode"), report.seconds,
                          report.jobs > 1 ? fmt::format(", {} jobs", report.jobs) : "",
                          explored ? fmt::format(", seed {}", report.seed) : "",
                          report.runId ? fmt::format(", run {}", *report.runId) : ""));
    if (explored && report.counts.steps > 0) {
        printGoals(report);
        printQualities(report);
        printTimingHints(report);
    }
    printCodeWithoutGoals(report);
    printCauses(report);
    if (report.verdict == Verdict::OutOfOrder || report.verdict == Verdict::Inconclusive
        || (report.verdict == Verdict::Failed && report.findings[0].repeats == 0)) {
        std::string output;
        std::ranges::for_each(report.output, [&](const OutputPiece& piece) { output += piece.text; });
        printIndented("Output", output, true);
    }
}

} // namespace

void printSteps(const Agent& agent, const std::vector<StepDetail>& details)
{
    std::vector<std::vector<std::string>> rows;
    for (std::size_t index = 0; index < details.size(); ++index) {
        const StepDetail& detail = details[index];
        if (index == shownSteps / 4 && details.size() > shownSteps + 2) {
            const std::size_t left = details.size() - shownSteps / 2;
            rows.push_back({"", styled("…", Style::Faint),
                            styled(counted(left, "more step") + "; --json and --trace have them all", Style::Faint)});
            index += left - 1;
        } else if (detail.type == StepDetail::Type::Step || !detail.locals.empty() || !detail.passed
                   || !draftedCalls(agent, detail, 1).empty()) {
            rows.push_back(stepRow(agent, detail));
        }
    }
    printTable(rows);
}

void printFinding(const RunReport& report, const Finding& finding, std::span<const std::string> alsoIn)
{
    const Failure& failure = finding.failure;
    const AgentSource& source = report.agent->source;
    const Problem place = located({.span = failure.place}, source.file, source.text);
    printLine("\n"
              + styled(fmt::format("{} {}", failureKindName(failure.kind),
                                   failure.command ? "in " + printable(*failure.command) : "outside a step"),
                       Style::Bad)
              + (failure.place.length > 0
                     ? styled(fmt::format("  {}:{}:{}", printable(place.file), place.line, place.column), Style::Faint)
                     : ""));
    if (const std::optional<BrokenLaw> law = brokenLawOf(finding)) {
        printLine("  " + styled("Broken law: " + printable(law->claim), Style::Bold));
    }
    printLine("  " + printable(failure.message));
    if (const Message held = whereItHeld(*report.agent, finding, grouped); !held.empty()) {
        printLine(styled("  " + held.text(), Style::Faint));
    }
    if (failure.isOfWholeRun()) {
        if (finding.reproducible()) {
            printLine(styled("  A second run, on a fresh target, measured the same.", Style::Faint));
        }
        return;
    }
    if (report.strategy != "replay") {
        const std::string shrunk = finding.trace.steps.size() < finding.originalSteps
            ? fmt::format(", shrunk from {} to {}", grouped(finding.originalSteps),
                          counted(finding.trace.steps.size(), "step"))
            : "";
        const std::string replayed = fmt::format(
            "{}failed in {} of {}", finding.reproducible() ? "" : "is not reproducible: it ", finding.repeats,
            counted(finding.replays, finding.reproducible() ? "fresh replay" : "replay"));
        const std::string repeats = finding.replays == 0 ? "was not replayed" : replayed;
        printLine(styled(fmt::format("  Found at step {}{}{}; it {}.", grouped(finding.foundAtStep), shrunk,
                                     finding.shrinkingCutShort ? " (shrinking was cut short)" : "", repeats),
                         Style::Faint));
    }
    if (!alsoIn.empty()) {
        printLine("  " + printable(message("Also shows in %1.", join(alsoIn, ", ")).text()));
    }
    printLine();
    printEarlierEpisodes(finding.trace);
    printSteps(*report.agent, finding.details);
    printIndented("Stack", failure.stack, false);
    std::string output;
    for (const StepDetail& detail : finding.details) {
        if (!detail.output.empty()) {
            output += fmt::format("[{}] {}{}", detail.number, detail.output, detail.output.ends_with('\n') ? "" : "\n");
        }
    }
    printIndented("Output, by step", output, true);
}

void printIndented(std::string_view title, std::string_view text, bool fromEnd)
{
    if (text.empty()) {
        return;
    }
    const std::vector<std::string_view> lines = split(text.substr(0, text.size() - text.ends_with('\n')), '\n');
    const std::size_t shown = std::min(lines.size(), shownLines);
    printLine("\n  " + styled(title, Style::Faint)
              + (shown < lines.size()
                     ? styled(fmt::format(" ({} of {} lines)", shown, grouped(lines.size())), Style::Faint)
                     : ""));
    for (const std::string_view line : fromEnd ? std::span(lines).last(shown) : std::span(lines).first(shown)) {
        printLine("    " + printable(elide(line, 200)));
    }
}

std::string verdictWords(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed:
    case Verdict::Bounded: return styled(verdictText(verdict), Style::Good);
    case Verdict::Failed: return styled(verdictText(verdict), Style::Bad);
    default: return styled(verdictText(verdict), Style::Warning);
    }
}

void printRun(const RunReport& report, bool json, const std::vector<NamedValue>& moreJson)
{
    printProgress("");
    std::ranges::for_each(report.warnings, printWarning);
    if (json) {
        Value document = reportJson(report);
        for (const auto& [key, value] : moreJson) {
            setJsonField(document, key, value);
        }
        printJson(document);
    } else if (report.suite) {
        printSuite(report);
        printGoals(report);
        printCodeWithoutGoals(report);
    } else {
        printForPeople(report);
    }
    if (report.problem) {
        printProblem(*report.problem);
    } else if (!report.why.empty()) {
        printProblem({.message = report.why, .file = report.agent->source.file});
    }
}

ExitStatus exitStatusOf(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Passed:
    case Verdict::Bounded: return ExitStatus::Fine;
    case Verdict::Inconclusive: return ExitStatus::Inconclusive;
    case Verdict::Stopped: return static_cast<ExitStatus>(static_cast<int>(ExitStatus::Stopped) + stoppingSignal);
    case Verdict::OutOfOrder: return ExitStatus::OutOfOrder;
    default: return ExitStatus::Finding;
    }
}

ProgressLine::~ProgressLine()
{
    printProgress("");
}

void ProgressLine::onSnapshot(const Snapshot& snapshot)
{
    if (snapshot.suite) {
        return printProgress(suiteProgress(*snapshot.suite));
    }
    switch (snapshot.phase) {
    case RunPhase::Starting: return printProgress("Starting the target");
    case RunPhase::Confirming:
        return printProgress(snapshot.failure ? "Replaying the failure on fresh targets" : "Measuring again");
    case RunPhase::Shrinking:
        return printProgress(fmt::format("Shrinking: {} to {}, {} tried", grouped(snapshot.originalSteps),
                                         counted(snapshot.shrunkSteps, "step"), grouped(snapshot.attempts)));
    default:
        printProgress(fmt::format("{}, {}, {} of {} met, {:.1f} s", counted(snapshot.counts.steps, "step"),
                                  counted(snapshot.counts.pairs.size(), "pair"),
                                  std::ranges::count(snapshot.goals, true, &GoalProgress::met),
                                  counted(snapshot.goals.size(), "goal"), snapshot.seconds));
    }
}

Interruptible::Interruptible()
{
    interruptedControl = &control;
    struct sigaction action{};
    action.sa_handler = [](int signal) {
        stoppingSignal = signal;
        interruptedControl.load()->stop();
    };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : stoppingSignals) {
        // Under nohup it stays ignored.
        if (struct sigaction before{};
            sigaction(signal, &action, &before) == 0 && signal == SIGHUP && before.sa_handler == SIG_IGN) {
            sigaction(signal, &before, nullptr);
        }
    }
}

Interruptible::~Interruptible()
{
    for (const int signal : stoppingSignals) {
        if (std::signal(signal, SIG_DFL) == SIG_IGN) {
            std::signal(signal, SIG_IGN);
        }
    }
}

} // namespace covey
