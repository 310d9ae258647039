#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/print_suite.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/code_coverage/measured_code.h"
#include "core/formats/coverage/coverage_report.h"
#include "core/value/value_text.h"
#include "core/workspace/report_json.h"
#include "core/workspace/run_agent.h"
#include "core/workspace/save_file.h"
#include "core/workspace/traces.h"

#include <algorithm>
#include <random>

namespace covey {
namespace {

constexpr std::uint64_t defaultSteps = 1'000'000;
constexpr double defaultSeconds = 10;

struct RunArguments {
    std::string agent;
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

Result<RunOptions> optionsFor(const Agent& agent, const RunArguments& arguments)
{
    RunOptions options = arguments.options;
    ExploreOptions& explore = options.explore;
    if (isSuite(agent) ? arguments.trace.has_value()
                       : arguments.list || arguments.failFast || !arguments.tests.empty()) {
        return fail({.message = isSuite(agent) ? message("a suite has tests and no steps, so it has no trace")
                                               : message("--list, --test and --fail-fast are for a suite"),
                     .file = agent.source.file});
    }
    for (const std::string& name : explore.skip) {
        if (!agent.findCommand(name) && !isSuite(agent)) {
            return fail({.message = message("--skip: there is no command '%1'", name), .file = agent.source.file});
        }
    }
    if (explore.episodeSteps == 0U) {
        return fail(message("--episode-steps must be 1 or more"));
    }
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

ExitStatus runFromArguments(const RunArguments& arguments)
{
    const AgentCheck check = loadWithSettings(arguments.agent, arguments.settings);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const Result<RunOptions> options = optionsFor(*check.agent, arguments);
    if (!options) {
        return refuse(options.error(), arguments.json);
    }
    ProgressLine progress;
    Interruptible interruptible;
    if (arguments.list) {
        return printTests(listSuite(*check.agent, interruptible.control), arguments.json);
    }
    const std::optional<std::string> history = arguments.history.path(arguments.agent);
    SuiteOptions suite = suiteOptionsOf(*options, history);
    suite.tests = arguments.tests.empty() ? std::nullopt : std::optional(arguments.tests);
    suite.stopAtFailure = arguments.failFast;
    const RunReport report = isSuite(*check.agent)
        ? runSuite(check.agent, suite, progress, interruptible.control)
        : runAgent(check.agent, *options, history, progress, interruptible.control);
    printRun(report, arguments.json);
    const bool goalMissed = report.verdict == Verdict::Passed && arguments.requireGoal
        && !(report.suite ? allMet(report.goals) : metItsGoals(report));
    const ExitStatus status = arguments.reports.write(
        {&report, 1}, goalMissed ? ExitStatus::Finding : exitStatusOf(report.verdict), {}, arguments.requireGoal);
    const Result<> written = (arguments.trace ? writeTrace(*arguments.trace, report) : Result<>()).and_then([&] {
        return arguments.lcov && report.code ? saveFile(*arguments.lcov, lcovText(report.code->coverage)) : Result<>();
    });
    return statusAfterWriting(written, status);
}

} // namespace

Subcommand runCommand()
{
    const auto arguments = std::make_shared<RunArguments>();
    ExploreOptions& explore = arguments->options.explore;
    return {.name = "run",
            .help = "Set an agent exploring its target",
            .options = {
                {.names = "AGENT", .help = "The agent file", .variable = &arguments->agent, .required = true},
                {"--steps", "Stop after so many steps. With no cap given: 1,000,000 steps or 10 s", &explore.steps, "N"},
                {"--time", "Stop after so many seconds", &explore.seconds, "S"},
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
