#include "app/cli/history_options.h"
#include "app/cli/print_run.h"
#include "app/cli/print_team.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/features/ranking/budget_text.h"
#include "core/features/ranking/change.h"
#include "core/features/team/evidence.h"
#include "core/features/team/protocol/shards.h"
#include "core/features/team/regenerate.h"
#include "core/features/team/run_team.h"
#include "core/features/team/stored_cycles.h"
#include "core/features/team/team_json.h"

#include <fmt/format.h>

#include <random>
#include <thread>

namespace covey {
namespace {

void showTeamProgress(const team::Cycle& cycle)
{
    std::size_t working = 0;
    std::size_t done = 0;
    for (const team::Participant& member : cycle.members) {
        working += member.standing.state == team::LifeState::Execute ? 1 : 0;
        done += member.standing.ending ? 1 : 0;
    }
    printProgress(
        fmt::format("{} of {} have run, {} at work, {:.1f} s", done, cycle.members.size(), working, cycle.seconds));
}

struct TeamArguments {
    TeamOptions options;
    std::optional<std::string> budget;
    std::optional<std::uint64_t> jobs;
    std::optional<std::string> since;
    std::optional<std::string> shard;
    std::optional<std::uint64_t> seed;
    std::optional<std::uint64_t> steps;
    std::optional<double> seconds;
    bool alone = false;
    bool noCoverage = false;
    std::optional<std::string> evidence;
    bool log = false;
    std::optional<std::uint64_t> show;
    std::optional<std::uint64_t> accept;
    std::vector<std::string> whatIf;
    std::optional<std::uint64_t> cycles;
    ReportOptions reports;
    HistoryOptions history;
    bool json = false;

    Result<ExitStatus> run()
    {
        options.historyPath = history.path(options.folder);
        const auto modes = std::ranges::count(std::array{show.has_value(), accept.has_value(), !whatIf.empty()}, true);
        if (modes > 1 || (modes == 1 && !options.historyPath)) {
            return fail(message("--show, --accept and --what-if each need the history, and exclude one another"));
        }
        if (modes == 1 && (reports.junit || reports.html)) {
            return fail(message("--junit and --html report on a cycle that is run, and this command runs none"));
        }
        if (show) {
            return loadStoredCycle(*options.historyPath, static_cast<std::int64_t>(*show))
                .map([this](const team::Cycle& cycle) { return statusAfterWriting(report(cycle), ExitStatus::Fine); });
        }
        if (accept) {
            return acceptProposal(*options.historyPath, options.folder, *accept)
                .map([this](const team::ProposedEdit& done) {
                    json ? printJson(Value::record({{"accepted", Value::string(done.summary)}}))
                         : printLine("Done: " + printable(done.summary));
                    return ExitStatus::Fine;
                });
        }
        return readOptions().and_then([this] { return whatIf.empty() ? runCycle() : simulate(); });
    }

    Result<> readOptions()
    {
        if (jobs == 0U || jobs > mostTeamWorkers) {
            return fail(message("--jobs must be from 1 to %1", mostTeamWorkers));
        }
        options.workers = jobs.value_or(std::max(1U, std::thread::hardware_concurrency()));
        options.seed = seed ? *seed : std::random_device()();
        options.interaction = !alone;
        options.measureCode = !noCoverage;
        if (steps || seconds) {
            options.steps = steps;
            options.seconds = seconds;
        }
        if (since) {
            const auto files = filesChangedSince(*since, options.folder);
            if (!files) {
                return fail(files.error());
            }
            options.changedFiles.insert(options.changedFiles.end(), files->begin(), files->end());
            options.isUnchanged = options.changedFiles.empty();
        }
        return team::parseShard(shard.value_or("1/1")).and_then([this](team::Shard parsed) {
            options.shard = parsed;
            return budget ? parseBudget(*budget).map([this](const TimeBudget& limit) { options.budget = limit; })
                          : Result<>();
        });
    }

    Result<ExitStatus> runCycle() const
    {
        Interruptible interruptible;
        const Result<TeamReport> ran = runTeam(options, showTeamProgress, interruptible.control);
        printProgress("");
        return ran.map([this](const TeamReport& done) {
            std::ranges::for_each(done.problems, printProblem);
            const Result<> saved = report(done.cycle);
            if (!saved) {
                printProblem(saved.error());
            }
            return reports.write(
                ReportedRuns{done.runs, saved ? done.verdict : worstOf(done.verdict, Verdict::OutOfOrder), done.why});
        });
    }

    /// Prints it, and saves its evidence if that is asked for.
    Result<> report(const team::Cycle& cycle) const
    {
        json ? printJson(cycleJson(cycle)) : printCycle(cycle, log);
        return evidence ? saveEvidence(cycle, *evidence) : Result<>();
    }

    Result<ExitStatus> simulate() const
    {
        if (cycles == 0U || cycles > team::mostForecastCycles) {
            return fail(message("--cycles must be from 1 to %1", team::mostForecastCycles));
        }
        const Result<RecentCycles> recent = learnFromRecentCycles(*options.historyPath);
        if (!recent || recent->model.members.empty()) {
            return recent ? fail(message("the history holds no run of the team to learn from")) : fail(recent.error());
        }
        const team::TeamModel& model = recent->model;
        team::Scenario scenario = team::presentScenario(model);
        if (options.budget && !options.budget->isEverything()) {
            scenario.budgetShare = options.budget->amount / (options.budget->isShare ? 1 : team::secondsForAll(model));
        }
        scenario.interaction = options.interaction;
        for (const std::string& setting : whatIf) {
            if (const Result<> set = team::applySetting(scenario, model, setting); !set) {
                return fail(set.error());
            }
        }
        printForecasts(
            team::compareScenario(model, scenario, cycles.value_or(team::usualForecastCycles), seed.value_or(1)), json);
        return ExitStatus::Fine;
    }
};

} // namespace

Subcommand teamCommand()
{
    const auto given = std::make_shared<TeamArguments>();
    return {.name = "team",
            .help = "Let the agents and suites in a folder decide who runs, and help each other",
            .options = {
                {.names = "FOLDER", .help = "Where the agents are; with --accept, one agent's file", .variable = &given->options.folder, .required = true},
                {"--budget", "Seconds of work for all, or a share of what running everything takes", &given->budget, "S|P%"},
                {"--jobs", "How many run at once; by default one for each core", &given->jobs, "N"},
                {.names = "--changed", .help = "The files that have changed", .variable = &given->options.changedFiles, .placeholder = "FILE", .greedy = true},
                {"--since", "Also those that git shows to have changed since then", &given->since, "GIT_REF"},
                {"--shard", "Run the Ith of N parts, from 1, balanced by recorded durations", &given->shard, "I/N"},
                {"--steps", "Each agent's cap in steps. With no cap given: 1,000,000 steps or 10 s", &given->steps, "N"},
                {"--time", "Each agent's cap in seconds", &given->seconds, "S"},
                {"--seed", "For every agent's run", &given->seed, "N"},
                {"--alone", "Send no messages: each decides by itself", &given->alone},
                {"--no-coverage", "Measure code only for agents whose goals need it", &given->noCoverage},
                {"--evidence", "Write the helpers' traces here, for covey replay", &given->evidence, "FOLDER"},
                {"--log", "Print every decision and message", &given->log},
                {"--show", "Run nothing; print this stored team run", &given->show, "ID"},
                {"--accept", "Run nothing; make the edit that the agent proposed under this number", &given->accept, "N"},
                {"--what-if", "Run nothing; simulate with this slider, of one agent or of all", &given->whatIf, "[NAME.]SLIDER=VALUE"},
                {"--cycles", "How many cycles to simulate; by default 200", &given->cycles, "N"},
                given->reports.junitOption(),
                given->reports.htmlOption(),
                given->history.databaseOption(),
                given->history.noneOption(),
                jsonOption(given->json),
            },
            .run = [given] { return given->run(); }};
}

} // namespace covey
