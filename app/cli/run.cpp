#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/against/find_other.h"
#include "core/features/run/make_runnable.h"
#include "core/features/run/report_json.h"
#include "core/features/run/run_batch.h"
#include "core/model/value/json_values.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <random>

namespace covey {
namespace {

constexpr std::uint64_t defaultSteps = 1'000'000;
constexpr double defaultSeconds = 10;

struct RunArguments {
    std::vector<std::string> paths;
    RunOptions options;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> jobs;
    std::string strategy = "adaptive";
    std::vector<std::string> settings;
    std::optional<double> shrinkSeconds;
    std::optional<std::string> against;
    bool requireGoal = false;
    std::vector<std::string> tests;
    bool list = false;
    bool failFast = false;
    ReportOptions reports;
    HistoryOptions history;
    bool json = false;
};

/// Several agents share the options, and each takes those that concern it. Each must concern one of them.
Result<> checkOptionsApply(std::span<const std::shared_ptr<const Agent>> agents, const RunArguments& arguments,
                           RunControl& control)
{
    bool hasTests = false;
    const bool anyMakesCalls = std::ranges::any_of(agents, [](const auto& agent) { return makesCalls(*agent); });
    std::vector<std::string> unknown = arguments.options.explore.skip;
    for (const std::shared_ptr<const Agent>& agent : agents) {
        const std::unique_ptr<Runnable> runnable = makeRunnable(agent, control);
        const bool isCompared = arguments.against && (makesCalls(*agent) || !anyMakesCalls);
        if (const Result<Other> other = isCompared ? findOther(*agent, *arguments.against) : Other(); !other) {
            return fail(other.error());
        }
        hasTests |= runnable->hasTests();
        std::erase_if(unknown, [&](const std::string& name) { return runnable->mayContain(name); });
    }
    const std::string file = agents.size() == 1 ? agents[0]->source.file : "";
    if (arguments.reports.trace && hasTests) {
        return fail({.message = message("a suite has tests and no steps, so it has no trace"), .file = file});
    }
    if ((arguments.list || !arguments.tests.empty() || arguments.failFast) && !hasTests) {
        return fail({.message = message("--list, --test and --fail-fast are for a suite"), .file = file});
    }
    if (!unknown.empty()) {
        return fail({.message = message("--skip: there is no command '%1'", unknown[0]), .file = file});
    }
    if (arguments.jobs == 0U || arguments.jobs > mostJobs) {
        return fail(message("%1 must be from %2 to %3", "--jobs", 1, mostJobs));
    }
    if (arguments.options.explore.episodeSteps == 0U) {
        return fail(message("--episode-steps must be 1 or more"));
    }
    return {};
}

RunRequest requestFor(const Agent& agent, const RunArguments& arguments)
{
    RunOptions options = arguments.options;
    ExploreOptions& explore = options.explore;
    // A test counts as a step, and a suite has no caps by default.
    const TestOptions tests{.only = arguments.tests.empty() ? std::nullopt : std::optional(arguments.tests),
                            .skip = explore.skip,
                            .mostTests = explore.steps,
                            .seconds = explore.seconds,
                            .stopAtFailure = arguments.failFast};
    if (!explore.steps && !explore.seconds) {
        explore.steps = defaultSteps;
        explore.seconds = defaultSeconds;
    }
    explore.seed = arguments.seed ? *arguments.seed : std::random_device()();
    explore.strategy = arguments.strategy == "random" ? StrategyKind::Random : StrategyKind::Adaptive;
    options.shrinkSeconds = arguments.shrinkSeconds.value_or(options.shrinkSeconds);
    options.jobs = arguments.jobs.value_or(1);
    options.keepLastEpisode = arguments.reports.trace.has_value();
    options.code.measure = options.code.measure || arguments.reports.lcov;
    return {options, arguments.history.path(agent.source.file), tests,
            makesCalls(agent) ? arguments.against : std::nullopt};
}

/// With --require-goal a missed goal fails the command, though its run has passed.
ReportedRuns judged(std::span<const RunReport> runs, Verdict verdict, const Message& why, const RunArguments& arguments)
{
    const bool fails = arguments.requireGoal && std::ranges::any_of(runs, missesGoal);
    return {runs, fails ? Verdict::Failed : verdict, why, arguments.requireGoal};
}

ExitStatus printTests(const Result<TestListing>& listing, bool json)
{
    if (!listing) {
        refuse(listing.error(), json);
        return ExitStatus::OutOfOrder;
    }
    if (json) {
        printJson(Value::record({{"tests", jsonList(listing->tests, jsonText)}}));
    } else {
        std::ranges::for_each(listing->tests, [](const std::string& test) { printLine(printable(test)); });
    }
    return ExitStatus::Fine;
}

Result<ExitStatus> runAgentFile(const std::string& path, const RunArguments& arguments)
{
    const AgentCheck check = loadWithSettings(path, arguments.settings);
    if (!check.agent) {
        // A report that an earlier run left must not pass for this one's.
        arguments.reports.write(ReportedRuns{{}, Verdict::OutOfOrder, describeErrors(check.problems)});
        return refuse(check.problems, arguments.json);
    }
    Interruptible interruptible;
    if (const Result<> checked = checkOptionsApply({&check.agent, 1}, arguments, interruptible.control); !checked) {
        return fail(checked.error());
    }
    const std::unique_ptr<Runnable> runnable = makeRunnable(check.agent, interruptible.control);
    if (arguments.list) {
        return printTests(runnable->listTests(false), arguments.json);
    }
    ProgressLine progress;
    RunReport report = runnable->run(requestFor(*check.agent, arguments), progress);
    printProgress("");
    // The files come before the printing, so that the verdict which is printed tells of a failed write.
    for (const Problem& failure : saveOutputs(arguments.reports, judged({&report, 1}, report.verdict, {}, arguments))) {
        if (report.problem) {
            printProblem(failure);
        } else {
            report.problem = failure;
            settleVerdict(report);
        }
    }
    printRun(report, arguments.json);
    if (arguments.against && report.verdict == Verdict::Passed && !arguments.json) {
        printLine("  No answer differed from that of " + printable(*arguments.against) + ".");
    }
    // A pass says nothing of what a draft has left out. Another target checks every result.
    if (report.verdict == Verdict::Passed && !arguments.json && report.agent) {
        const std::string& description = report.agent->description;
        const std::size_t at = std::min(description.find("Never called: "),
                                        arguments.against ? std::string::npos : description.find("Not checked: "));
        if (at != std::string::npos) {
            printLine(styled("  " + printable(elide(description.substr(at), 600)), Style::Warning));
        }
    }
    return exitStatusOf(judged({&report, 1}, report.verdict, {}, arguments).verdict);
}

/// As soon as it has ended. With `json`, only its warnings.
void printOneOfSeveral(const RunReport& report, bool json)
{
    if (json) {
        printProgress("");
        std::ranges::for_each(report.warnings, printWarning);
        return;
    }
    printRun(report, false);
    printLine();
    flushStandardOutput();
}

void printSeveral(const BatchReport& batch, bool json)
{
    std::ranges::for_each(batch.problems, printProblem);
    if (!batch.why.empty() && !hasErrors(batch.problems)) {
        printProblem({.message = batch.why});
    }
    if (json) {
        Value document = batchJson(batch);
        setJsonField(document, "problems", problemsJson(batch.problems));
        return printJson(document);
    }
    std::map<Verdict, std::vector<std::string>> names;
    for (const RunReport& report : batch.runs) {
        names[report.verdict].push_back(report.agent->name);
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(names.size());
    for (const auto& [verdict, agents] : names) {
        rows.push_back({grouped(agents.size()), verdictWords(verdict),
                        verdict == Verdict::Passed ? "" : printable(elide(join(agents, ", "), 400))});
    }
    printLine(styled(counted(batch.runs.size(), "agent") + " ran", Style::Bold) + ": " + verdictWords(batch.verdict));
    printTable(rows, "  ");
}

Result<ExitStatus> runSeveral(const RunArguments& arguments)
{
    if (arguments.reports.trace || arguments.list || !arguments.tests.empty()) {
        return fail(
            message("--trace, --list and --test take one agent's file; the history has the traces of the others"));
    }
    const Result<AgentSet> loaded
        = readOverrides(arguments.settings).and_then([&](const std::vector<NamedValue>& overrides) {
              return loadAgentSet(arguments.paths, overrides);
          });
    Interruptible interruptible;
    const Result<> checked = loaded.and_then([&](const AgentSet& set) {
        return set.agents.empty() ? Result<>() : checkOptionsApply(set.agents, arguments, interruptible.control);
    });
    if (!checked) {
        return fail(checked.error());
    }
    ProgressLine progress;
    BatchReport batch = runBatch(
        *loaded, [&](const Agent& agent) { return requestFor(agent, arguments); },
        [&](const RunReport& report) { printOneOfSeveral(report, arguments.json); }, progress, interruptible.control);
    const std::vector<Problem> failures
        = saveOutputs(arguments.reports, judged(batch.runs, batch.verdict, batch.why, arguments));
    for (const Problem& failure : failures) {
        batch.problems.push_back(failure);
        batch.verdict = worstOf(batch.verdict, Verdict::OutOfOrder);
    }
    printSeveral(batch, arguments.json);
    const Verdict verdict = judged(batch.runs, batch.verdict, {}, arguments).verdict;
    const bool isBadInput = failures.empty() && hasErrors(batch.problems) && verdict != Verdict::Failed;
    return isBadInput ? ExitStatus::BadInput : exitStatusOf(verdict);
}

Result<ExitStatus> runFromArguments(const RunArguments& arguments)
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
                {"--seed", "With --no-history, --steps and one job, the same seed gives the same run", &arguments->seed, "N"},
                {"--jobs", "Explore in so many workers at once; by default 1", &arguments->jobs, "N"},
                {"--episode-steps", "Reset after at most so many steps", &explore.episodeSteps, "N"},
                {"--set", "Override a constant", &arguments->settings, "NAME=JSON"},
                {"--skip", "Never run this command", &explore.skip, "COMMAND"},
                {"--against", "Make each call on this module, library or git revision too, and fail if the answers differ", &arguments->against, "OTHER"},
                {"--keep-going", "Go on after a failure, and collect those that differ", &arguments->options.keepGoing},
                {"--shrink-time", "Seconds to spend on shrinking a failure; by default 60", &arguments->shrinkSeconds, "S"},
                {"--trace", "Write the shrunk failure, or else the last episode, as a trace", &arguments->reports.trace, "OUT"},
                {"--coverage", "Measure which of the target's lines and branches run", &arguments->options.code.measure},
                {"--lcov", "Measure them, and write the counts as an LCOV file", &arguments->reports.lcov, "OUT"},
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
