#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/search/search.h"
#include "core/base/text.h"
#include "core/features/run/run_agent.h"
#include "core/model/step/quality.h"

#include <random>

namespace covey {
namespace {

constexpr std::uint64_t largestPopulation = 10'000;

struct EvolveArguments {
    std::string agent;
    RunOptions options;
    std::optional<std::string> search;
    std::optional<std::uint64_t> evaluations;
    std::optional<std::uint64_t> population;
    std::optional<std::uint64_t> goal;
    std::optional<std::uint64_t> seed;
    std::optional<double> shrinkSeconds;
    std::vector<std::string> settings;
    ReportOptions reports;
    HistoryOptions history;
    bool json = false;
};

std::string searchNames()
{
    return join(std::vector<std::string>(searchMethodNames.begin(), searchMethodNames.end()), ", ");
}

Result<RunOptions> evolveOptionsFor(const Agent& agent, const EvolveArguments& arguments)
{
    const std::size_t goals = qualityGoalsOf(agent).size();
    const SearchMethod usual = goals > 1 && !arguments.goal ? SearchMethod::Nsga2 : SearchMethod::Genetic;
    const std::optional<SearchMethod> method = arguments.search ? findSearchMethod(*arguments.search) : usual;
    RunOptions options = arguments.options;
    options.shrinkSeconds = arguments.shrinkSeconds.value_or(options.shrinkSeconds);
    options.explore.seed = arguments.seed ? *arguments.seed : std::random_device()();
    options.explore.strategy = StrategyKind::Evolve;
    EvolveOptions& evolve = options.explore.evolve;
    evolve = {method.value_or(SearchMethod()),
              arguments.evaluations.value_or(options.explore.seconds ? UINT64_MAX : evolve.evaluations),
              arguments.population.value_or(evolve.population), arguments.goal.value_or(1) - 1};
    if (goals == 0) {
        return fail({.message = message("there is nothing to evolve toward; add a 'maximize' or 'minimize' goal"),
                     .file = agent.source.file});
    }
    if (!method) {
        return fail(message("--search: there is no search '%1'; choose one of %2", *arguments.search, searchNames()));
    }
    if (evolve.goal >= goals) {
        return fail(message("%1 must be from %2 to %3", "--goal", 1, goals));
    }
    if (evolve.population < 2 || evolve.population > largestPopulation) {
        return fail(message("%1 must be from %2 to %3", "--population", 2, largestPopulation));
    }
    if (evolve.evaluations == 0 || options.explore.episodeSteps == 0U) {
        return fail(message("%1 must be 1 or more", evolve.evaluations == 0 ? "--evaluations" : "--episode-steps"));
    }
    return options;
}

Result<ExitStatus> evolveFromArguments(const EvolveArguments& arguments)
{
    const AgentCheck check = loadWithSettings(arguments.agent, arguments.settings);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const Result<RunOptions> options = evolveOptionsFor(*check.agent, arguments);
    if (!options) {
        return fail(options.error());
    }
    ProgressLine progress;
    Interruptible interruptible;
    const RunReport report
        = runAgent(check.agent, *options, arguments.history.path(arguments.agent), progress, interruptible.control);
    printRun(report, arguments.json, {{"search", Value::string(searchMethodName(options->explore.evolve.method))}});
    return arguments.reports.write(report);
}

} // namespace

Subcommand evolveCommand()
{
    const auto arguments = std::make_shared<EvolveArguments>();
    ExploreOptions& explore = arguments->options.explore;
    return {.name = "evolve",
            .help = "Search for the tests that drive an agent's maximize and minimize goals furthest",
            .options = {
                {.names = "AGENT", .help = "The agent file", .variable = &arguments->agent, .required = true},
                {"--search", "One of " + searchNames() + ". By default genetic, or nsga2 for several goals", &arguments->search, "NAME"},
                {"--evaluations", "How many tests to run; by default 1,000", &arguments->evaluations, "N"},
                {"--time", "Stop after so many seconds", &explore.seconds, "S"},
                {"--population", "Tests in a generation; by default 20", &arguments->population, "N"},
                {"--goal", "Follow this one of several goals, counted from 1", &arguments->goal, "N"},
                {"--episode-steps", "The most steps in a test; by default 1,000", &explore.episodeSteps, "N"},
                {"--seed", "With --no-history, the same seed gives the same search", &arguments->seed, "N"},
                {"--set", "Override a constant", &arguments->settings, "NAME=JSON"},
                {"--keep-going", "Go on after a failure, and collect those that differ", &arguments->options.keepGoing},
                {"--shrink-time", "Seconds to spend on shrinking a failure; by default 60", &arguments->shrinkSeconds, "S"},
                {"--trace", "Write the shrunk failure, or else the hardest test, as a trace", &arguments->reports.trace, "OUT"},
                arguments->reports.junitOption(),
                arguments->reports.htmlOption(),
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return evolveFromArguments(*arguments); }};
}

} // namespace covey
