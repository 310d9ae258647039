#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/print_several.h"
#include "app/cli/print_suite.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/import/coverage/coverage_report.h"
#include "core/features/run/report_json.h"
#include "core/features/run/run_agent.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "core/model/code/measured_code.h"
#include "core/model/value/value_text.h"

#include <algorithm>
#include <filesystem>
#include <random>

namespace covey {
namespace {

constexpr std::uint64_t defaultSteps = 1'000'000;
constexpr double defaultSeconds = 10;

struct RunArguments {
    std::vector<std::string> paths;
    RunOptions options;
    std::optional<std::uint64_t> seed;
    std::string strategy = "adaptive";
    std::vector<std::string> settings;
    std::optional<double> shrinkSeconds;
    bool requireGoal = false;
    std::optional<std::string> trace;
    std::optional<std::string> lcov;
    std::vector<std::string> tests;
    bool list = false;
    bool failFast = false;
    ReportOptions reports;
    HistoryOptions history;
    bool json = false;
};

/// Several agents share the options, and each takes those that concern it. Each must concern one of them.
Result<> checkOptionsApply(std::span<const std::shared_ptr<const Agent>> agents, const RunArguments& arguments)
{
    const auto anyAgent = [&](const auto& test) {
        return std::ranges::any_of(agents, [&](const auto& agent) { return test(*agent); });
    };
    const std::string file = agents.size() == 1 ? agents[0]->source.file : "";
    if (arguments.trace && anyAgent(isSuite)) {
        return fail({.message = message("a suite has tests and no steps, so it has no trace"), .file = file});
    }
    if ((arguments.list || !arguments.tests.empty() || arguments.failFast) && !anyAgent(isSuite)) {
        return fail({.message = message("--list, --test and --fail-fast are for a suite"), .file = file});
    }
    for (const std::string& name : arguments.options.explore.skip) {
        if (!anyAgent([&](const Agent& agent) { return isSuite(agent) || agent.findCommand(name); })) {
            return fail({.message = message("--skip: there is no command '%1'", name), .file = file});
        }
    }
    if (arguments.options.explore.episodeSteps == 0U) {
        return fail(message("--episode-steps must be 1 or more"));
    }
    return {};
}

RunOptions optionsFor(const Agent& agent, const RunArguments& arguments)
{
    RunOptions options = arguments.options;
    ExploreOptions& explore = options.explore;
    std::erase_if(explore.skip, [&](const std::string& name) { return !isSuite(agent) && !agent.findCommand(name); });
    explore.seed = arguments.seed ? *arguments.seed : std::random_device()();
    explore.strategy = arguments.strategy == "random" ? StrategyKind::Random : StrategyKind::Adaptive;
    if (!explore.steps && !explore.seconds && !isSuite(agent)) {
        explore.steps = defaultSteps;
        explore.seconds = defaultSeconds;
    }
    options.shrinkSeconds = arguments.shrinkSeconds.value_or(options.shrinkSeconds);
    options.keepLastEpisode = arguments.trace.has_value();
    options.code.measure = options.code.measure || arguments.lcov;
    return options;
}

Result<> writeTrace(const std::string& path, const RunReport& report)
{
    if (report.findings.empty()) {
        return saveTrace(path, *report.agent, report.lastEpisode, std::nullopt);
    }
    return saveTrace(path, *report.agent, report.findings[0].trace, report.findings[0].failure);
}

Result<> writeLcov(const std::string& path, std::span<const RunReport> reports)
{
    CodeCoverage all;
    for (const RunReport& report : reports) {
        if (report.code) {
            all.merge(report.code->coverage, Combine::Sum);
        }
    }
    return std::ranges::any_of(reports, [](const RunReport& report) { return report.code != nullptr; })
        ? saveFile(path, lcovText(all))
        : Result<>();
}

RunReport runOne(const std::shared_ptr<const Agent>& agent, const RunArguments& arguments, RunControl& control)
{
    ProgressLine progress;
    const RunOptions options = optionsFor(*agent, arguments);
    const std::optional<std::string> history = arguments.history.path(agent->source.file);
    if (!isSuite(*agent)) {
        return runAgent(agent, options, history, progress, control);
    }
    SuiteOptions suite = suiteOptionsOf(options, history);
    suite.tests = arguments.tests.empty() ? std::nullopt : std::optional(arguments.tests);
    suite.stopAtFailure = arguments.failFast;
    return runSuite(agent, suite, progress, control);
}

ExitStatus statusOfRuns(std::span<const RunReport> reports, Verdict verdict, bool requireGoal)
{
    const auto missesGoal = [](const RunReport& report) {
        return report.verdict == Verdict::Passed && !(report.suite ? allMet(report.goals) : metItsGoals(report));
    };
    return requireGoal && std::ranges::any_of(reports, missesGoal) ? ExitStatus::Finding : exitStatusOf(verdict);
}

ExitStatus runAgentFile(const std::string& path, const RunArguments& arguments)
{
    const AgentCheck check = loadWithSettings(path, arguments.settings);
    if (!check.agent) {
        // A report that an earlier run left must not pass for this one's.
        arguments.reports.write({}, ExitStatus::BadInput, describeErrors(check.problems));
        return refuse(check.problems, arguments.json);
    }
    if (const Result<> checked = checkOptionsApply({&check.agent, 1}, arguments); !checked) {
        return refuse(checked.error(), arguments.json);
    }
    Interruptible interruptible;
    if (arguments.list) {
        return printTests(listSuite(*check.agent, interruptible.control), arguments.json);
    }
    RunReport report = runOne(check.agent, arguments, interruptible.control);
    const std::span<const RunReport> reports(&report, 1);
    // The files come before the printing, so that the verdict which is printed tells of a failed write.
    const auto note = [&](const Result<>& written) {
        if (!written && report.problem) {
            printProblem(written.error());
        } else if (!written) {
            report.problem = written.error();
            settleVerdict(report);
        }
    };
    note(arguments.trace ? writeTrace(*arguments.trace, report) : Result<>());
    note(arguments.lcov ? writeLcov(*arguments.lcov, reports) : Result<>());
    note(arguments.reports.save(reports, statusOfRuns(reports, report.verdict, arguments.requireGoal), {},
                                arguments.requireGoal));
    printRun(report, arguments.json);
    return statusOfRuns(reports, report.verdict, arguments.requireGoal);
}

ExitStatus runSeveral(const RunArguments& arguments)
{
    if (arguments.trace || arguments.list || !arguments.tests.empty()) {
        return refuse(
            {.message
             = message("--trace, --list and --test take one agent's file; the history has the traces of the others")},
            arguments.json);
    }
    const Result<AgentSet> loaded = loadAgentsWithSettings(arguments.paths, arguments.settings);
    const Result<> checked = loaded.and_then([&](const AgentSet& set) {
        return set.agents.empty() ? Result<>() : checkOptionsApply(set.agents, arguments);
    });
    if (!checked) {
        return refuse(checked.error(), arguments.json);
    }
    Interruptible interruptible;
    SeveralRuns runs{.problems = loaded->problems};
    for (const std::shared_ptr<const Agent>& agent : loaded->agents) {
        if (interruptible.control.isStopped()) {
            runs.verdict = Verdict::Stopped;
            runs.why
                = message("it was stopped with %n agent(s) yet to run", loaded->agents.size() - runs.reports.size());
            break;
        }
        printOneOfSeveral(runs.reports.emplace_back(runOne(agent, arguments, interruptible.control)), arguments.json);
    }
    if (hasErrors(runs.problems)) {
        runs.verdict = Verdict::OutOfOrder;
        runs.why = describeErrors(runs.problems);
    } else if (loaded->agents.empty()) {
        runs.verdict = Verdict::Inconclusive;
        runs.why = message("there is no file named *.agent.json in %1", join(arguments.paths, ", "));
    }
    runs.verdict = worstOf(runs.verdict, worstVerdict(runs.reports));
    const auto status = [&] { return statusOfRuns(runs.reports, runs.verdict, arguments.requireGoal); };
    bool isWritten = true;
    const auto note = [&](const Result<>& written) {
        if (!written) {
            isWritten = false;
            runs.problems.push_back(written.error());
            runs.verdict = worstOf(runs.verdict, Verdict::OutOfOrder);
        }
    };
    note(arguments.lcov ? writeLcov(*arguments.lcov, runs.reports) : Result<>());
    note(arguments.reports.save(runs.reports, status(), runs.why, arguments.requireGoal));
    printSeveral(runs, arguments.json);
    return isWritten && hasErrors(runs.problems) && status() != ExitStatus::Finding ? ExitStatus::BadInput : status();
}

ExitStatus runFromArguments(const RunArguments& arguments)
{
    std::error_code ignored;
    const bool isOneFile = arguments.paths.size() == 1 && !std::filesystem::is_directory(arguments.paths[0], ignored);
    return isOneFile ? runAgentFile(arguments.paths[0], arguments) : runSeveral(arguments);
}

} // namespace

Subcommand runCommand()
{
    const auto arguments = std::make_shared<RunArguments>();
    ExploreOptions& explore = arguments->options.explore;
    return {.name = "run",
            .help = "Set agents exploring their targets",
            .options = {
                {.names = "PATH", .help = "Agent files, or folders of them", .variable = &arguments->paths, .required = true},
                {"--steps", "Stop each agent after so many steps. With no cap given: 1,000,000 steps or 10 s", &explore.steps, "N"},
                {"--time", "Stop each agent after so many seconds", &explore.seconds, "S"},
                {"--until-goal", "Stop as soon as the goals are met", &explore.untilGoal},
                {"--require-goal", "Exit with 1 if a goal is not met", &arguments->requireGoal},
                {.names = "--strategy", .help = "How to choose steps", .variable = &arguments->strategy, .choices = {"adaptive", "random"}},
                {"--seed", "With --no-history and --steps, the same seed gives the same run", &arguments->seed, "N"},
                {"--episode-steps", "Reset after at most so many steps", &explore.episodeSteps, "N"},
                {"--set", "Override a constant", &arguments->settings, "NAME=JSON"},
                {"--skip", "Never run this command", &explore.skip, "COMMAND"},
                {"--keep-going", "Go on after a failure, and collect those that differ", &arguments->options.keepGoing},
                {"--shrink-time", "Seconds to spend on shrinking a failure; by default 60", &arguments->shrinkSeconds, "S"},
                {"--trace", "Write the shrunk failure, or else the last episode, as a trace", &arguments->trace, "OUT"},
                {"--coverage", "Measure which of the target's lines and branches run", &arguments->options.code.measure},
                {"--lcov", "Measure them, and write the counts as an LCOV file", &arguments->lcov, "OUT"},
                {"--list", "Of a suite: name its tests, and run none", &arguments->list},
                {"--test", "Of a suite: run only this test", &arguments->tests, "NAME"},
                {"--fail-fast", "Of a suite: start no test after one has failed", &arguments->failFast},
                arguments->reports.junitOption(),
                arguments->reports.htmlOption(),
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return runFromArguments(*arguments); }};
}

} // namespace covey
