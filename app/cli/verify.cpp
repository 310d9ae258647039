#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/print_verification.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/features/replay/replay_run.h"
#include "core/features/verify/verification_json.h"
#include "core/features/workspace/traces.h"

#include <random>

namespace covey {
namespace {

constexpr std::uint64_t mostThreads = 1024;
constexpr std::uint64_t mostMegabytes = std::uint64_t{1} << 30;

struct VerifyArguments {
    std::string agent;
    std::string on;
    bool bridge = false;
    VerifyOptions options;
    std::optional<std::uint64_t> megabytes;
    std::optional<std::uint64_t> threads;
    std::optional<std::uint64_t> testSteps;
    std::optional<std::uint64_t> seed;
    std::string strategy = "adaptive";
    bool requireGoal = false;
    bool forbidDeadEnds = false;
    std::vector<std::string> settings;
    std::optional<std::string> trace;
    HistoryOptions history;
    bool json = false;
};

Result<VerifyOptions> verifyOptionsFor(const VerifyArguments& arguments)
{
    VerifyOptions options = arguments.options;
    const std::uint64_t megabytes = arguments.megabytes.value_or(options.scope.memoryBytes >> 20);
    if (megabytes == 0 || megabytes > mostMegabytes) {
        return fail(message("%1 must be from %2 to %3", "--memory", 1, mostMegabytes));
    }
    if (arguments.threads == 0U || arguments.threads > mostThreads) {
        return fail(message("%1 must be from %2 to %3", "--jobs", 1, mostThreads));
    }
    if (arguments.bridge && !arguments.on.empty()) {
        return fail(message("%1 does not go with %2", "--bridge", "--on"));
    }
    if (options.countsPaths && (arguments.bridge || arguments.on == "target")) {
        return fail(message("%1 needs %2", "--count-paths", "--on model"));
    }
    if (options.scope.everySequence && !arguments.bridge && arguments.on != "target") {
        return fail(message("%1 needs %2", "--every-sequence", "--on target"));
    }
    options.scope.memoryBytes = megabytes << 20;
    options.threads = arguments.threads.value_or(0);
    options.onProgress = [](const SearchStatistics& soFar) { printProgress(statisticsText(soFar)); };
    return options;
}

/// Whether what `--require-goal` and `--forbid-dead-ends` ask for is missed.
bool missesDemands(const Verification& verification, const VerifyArguments& arguments)
{
    bool missed = arguments.forbidDeadEnds && verification.statistics.deadEnds > 0;
    for (std::size_t index = 0; const Goal& goal : verification.agent->goals) {
        const bool isReached = verification.canReach(index++) == true;
        missed = missed || (arguments.requireGoal && goal.type == Goal::Type::Reach && !isReached);
    }
    return missed;
}

/// `searched` is the search that tells of goals and dead ends, if one was made.
ExitStatus statusOfSearch(Verdict verdict, const std::optional<Verification>& searched,
                          const VerifyArguments& arguments)
{
    const bool fallsShort = verdict <= Verdict::Inconclusive && searched && missesDemands(*searched, arguments);
    return fallsShort ? ExitStatus::Finding : exitStatusOf(verdict);
}

/// Replays a failure of the code into the history, where Replay finds it and later runs try it first.
Value storeCounterexample(const std::shared_ptr<const Agent>& agent, const Finding* finding,
                          const VerifyArguments& arguments, RunControl& control)
{
    const std::optional<std::string> history = arguments.history.path(arguments.agent);
    if (finding == nullptr || !history || control.isStopped()) {
        return {};
    }
    RunObserver nobody;
    const RunReport report = replayTrace(agent, finding->trace, history, nobody, control).report;
    std::ranges::for_each(report.warnings, printWarning);
    return report.runId ? Value::integer(*report.runId) : Value();
}

/// What the two kinds of search leave to be reported.
struct VerifyOutcome {
    Value json;
    std::function<void()> print;
    ExitStatus status = ExitStatus::Fine;
    std::optional<Problem> problem;
    std::optional<Finding> counterexample;
    /// It may be replayed without starting a target that the user did not ask for.
    bool isOfCode = false;
};

Result<VerifyOutcome> searchOne(const std::shared_ptr<const Agent>& agent, const VerifyOptions& options,
                                const VerifyArguments& arguments, RunControl& control)
{
    const bool onTarget = arguments.on == "target";
    const Result<Verification> found
        = onTarget ? verifyTarget(agent, options, control) : verifyModel(*agent, options, control);
    if (!found) {
        return fail(found.error());
    }
    return VerifyOutcome{verificationJson(*found),
                         [found] { printVerification(*found); },
                         statusOfSearch(found->verdict(), *found, arguments),
                         found->problem,
                         found->findings.empty() ? std::nullopt : std::optional(found->findings[0]),
                         onTarget || agent->target.driver.empty()};
}

Result<VerifyOutcome> searchBridge(const std::shared_ptr<const Agent>& agent, const VerifyOptions& verify,
                                   const VerifyArguments& arguments, RunControl& control)
{
    BridgeOptions options{.scope = verify.scope, .threads = verify.threads};
    options.tests.steps = arguments.testSteps ? arguments.testSteps : options.tests.steps;
    options.tests.seed = arguments.seed ? *arguments.seed : std::random_device()();
    options.tests.strategy = arguments.strategy == "random" ? StrategyKind::Random : StrategyKind::Adaptive;
    options.onProgress = [](BridgeCheck check, const SearchStatistics& soFar) {
        printProgress(titleOf(check).text() + ": "
                      + (check == BridgeCheck::Tests ? counted(soFar.transitions, "step") : statisticsText(soFar)));
    };
    const Result<Bridge> bridge = crossBridge(agent, options, control);
    if (!bridge) {
        return fail(bridge.error());
    }
    VerifyOutcome outcome{bridgeJson(*bridge), [bridge] { printBridge(*bridge); },
                          statusOfSearch(bridge->verdict(), bridge->search(BridgeCheck::WholeModel), arguments),
                          bridge->problem()};
    if (!bridge->issues.empty()) {
        outcome.counterexample = bridge->issues[0].in(bridge->issues[0].clearest());
        outcome.isOfCode = true;
    }
    return outcome;
}

Result<ExitStatus> verifyFromArguments(const VerifyArguments& arguments)
{
    const AgentCheck check = loadWithSettings(arguments.agent, arguments.settings);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    Interruptible interruptible;
    Result<VerifyOutcome> outcome = verifyOptionsFor(arguments).and_then([&](const VerifyOptions& options) {
        return (arguments.bridge ? searchBridge : searchOne)(check.agent, options, arguments, interruptible.control);
    });
    printProgress("");
    if (!outcome) {
        return fail(outcome.error());
    }
    const std::optional<Finding>& found = outcome->counterexample;
    const Value runId = storeCounterexample(check.agent, found && outcome->isOfCode ? &*found : nullptr, arguments,
                                            interruptible.control);
    outcome->json.editMap().set(Value::string("run_id"), runId);
    arguments.json ? printJson(outcome->json) : outcome->print();
    if (!arguments.json && !runId.isNull()) {
        printLine(styled("\nStored as run " + std::to_string(runId.asInt()) + ".", Style::Faint));
    }
    if (outcome->problem) {
        printProblem(*outcome->problem);
    }
    return arguments.trace && found
        ? statusAfterWriting(saveTrace(*arguments.trace, *check.agent, found->trace, found->failure), outcome->status)
        : outcome->status;
}

} // namespace

Subcommand verifyCommand()
{
    const auto arguments = std::make_shared<VerifyArguments>();
    SearchScope& scope = arguments->options.scope;
    return {.name = "verify",
            .help = "Try every sequence of an agent's commands, on its model or on its target",
            .options = {
                {.names = "AGENT", .help = "The agent file", .variable = &arguments->agent, .required = true},
                {.names = "--on", .help = "What to search; by default the model", .variable = &arguments->on, .choices = {"model", "target"}},
                {"--bridge", "Compare four checks, from tests on the code to the whole model", &arguments->bridge},
                {"--depth", "The most steps in a sequence. No limit by default; 6 for the bridge", &scope.depth, "N"},
                {"--time", "Stop after so many seconds. For the bridge, each check; by default 10", &scope.seconds, "S"},
                {"--memory", "Stop at so many megabytes; by default 2,048", &arguments->megabytes, "MB"},
                {"--jobs", "Threads for the model; by default one for each core", &arguments->threads, "N"},
                {"--keep-going", "Go on after a failure, and collect those that differ", &scope.keepGoing},
                {"--every-sequence", "On the target, go on even from a state that was seen before, as --depth does", &scope.everySequence},
                {"--count-paths", "Count the sequences that the model allows", &arguments->options.countsPaths},
                {"--require-goal", "Exit with 1 if a reach goal is not reached", &arguments->requireGoal},
                {"--forbid-dead-ends", "Exit with 1 if a state has no enabled command", &arguments->forbidDeadEnds},
                {"--steps", "For the bridge: the tests' steps; by default 100,000", &arguments->testSteps, "N"},
                {.names = "--strategy", .help = "For the bridge: how the tests choose steps", .variable = &arguments->strategy, .choices = {"adaptive", "random"}},
                {"--seed", "For the bridge: the tests' seed", &arguments->seed, "N"},
                {"--set", "Override a constant", &arguments->settings, "NAME=JSON"},
                {"--trace", "Write the shortest counterexample as a trace", &arguments->trace, "OUT"},
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return verifyFromArguments(*arguments); }};
}

} // namespace covey
