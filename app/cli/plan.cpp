#include "app/cli/history_options.h"
#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/plan/plan_agent.h"
#include "core/features/plan/plan_class.h"
#include "core/features/plan/plan_pddl.h"
#include "core/features/replay/replay_run.h"
#include "core/features/run/report_json.h"
#include "core/features/workspace/save_file.h"
#include "core/features/workspace/traces.h"
#include "core/model/value/json_values.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

const std::vector<std::string> plannerNames{"heuristic", "random", "graphplan", "pop"};

struct PlanArguments {
    std::vector<std::string> files;
    std::string className;
    std::vector<std::string> goals;
    bool all = false;
    std::optional<std::string> junit;
    std::string junitVersion = "4";
    std::optional<std::string> toAgent;
    bool pddl = false;
    std::optional<std::string> planFile;
    std::optional<std::string> reach;
    std::vector<std::string> settings;
    std::optional<std::string> trace;
    bool noRun = false;
    HistoryOptions history;
    std::string planner = "heuristic";
    std::optional<std::uint64_t> seed;
    std::optional<double> seconds;
    std::optional<std::uint64_t> megabytes;
    planning::PlanOptions options;
    bool json = false;
};

void printObstacles(const PlanReport& report)
{
    constexpr std::size_t most = 20;
    for (const planning::Obstacle& obstacle :
         std::span(report.obstacles).first(std::min(most, report.obstacles.size()))) {
        printLine("  " + styled(printable(planning::listed(obstacle.goals)), Style::Bold) + ": "
                  + printable(obstacle.why.text()));
    }
    if (report.obstacles.size() > most) {
        printLine("  and " + counted(report.obstacles.size() - most, "more goal"));
    }
}

void printPlan(const PlanReport& report, const PlanArguments& arguments)
{
    if (!report.solved()) {
        printLine(styled(outcomeMessage(report.outcome, arguments.options.limits).text(), Style::Bad)
                  + (arguments.options.rules.empty() ? "" : " under these rules"));
        return printObstacles(report);
    }
    std::vector<std::vector<std::string>> rows;
    for (const PlanRow& row : report.rows) {
        rows.push_back({styled(std::to_string(rows.size() + 1), Style::Faint), printable(row.call)});
        if (!row.changes.empty()) {
            rows.back().push_back(styled(printable(elide(report.changesText(row), 100)), Style::Faint));
        }
    }
    const double milliseconds = static_cast<double>(static_cast<std::int64_t>(report.searchSeconds * 1e5)) / 100;
    printLine(styled(rows.empty() ? "The goal holds from the start" : "A plan of " + counted(rows.size(), "step"),
                     Style::Good)
              + (report.cost ? " that costs " + shortestDecimal(*report.cost) : "") + ", found in "
              + shortestDecimal(milliseconds) + " ms");
    printTable(rows, "  ");
}

/// Collects the files that a plan is written to, and ends the command.
struct PlanOutput {
    const PlanArguments& arguments;
    std::vector<std::string> files;
    std::vector<Problem> problems;

    void wrote(const Result<std::string>& path) { path ? files.push_back(*path) : problems.push_back(path.error()); }
    void write(const std::string& path, const std::string& text)
    {
        wrote(saveFile(path, text).map([&] { return path; }));
    }

    ExitStatus finish(Value document, ExitStatus status) const
    {
        if (arguments.json) {
            setJsonField(document, "files", jsonList(files, jsonText));
            printJson(document);
        } else {
            std::ranges::for_each(files, [](const std::string& file) { printLine("Wrote " + printable(file)); });
        }
        std::ranges::for_each(problems, printProblem);
        if (std::ranges::any_of(problems, &Problem::isFailedWrite)) {
            return status == ExitStatus::Finding ? status : ExitStatus::OutOfOrder;
        }
        return problems.empty() ? status : ExitStatus::BadInput;
    }

    /// For people, shows the plan; and writes it if that was asked for.
    void show(const PlanReport& report)
    {
        if (!arguments.json) {
            printPlan(report, arguments);
        }
        if (arguments.planFile && report.solved()) {
            write(*arguments.planFile, planFileText(report));
        }
    }
};

ExitStatus statusOfPlan(const PlanReport& report)
{
    return report.solved() ? ExitStatus::Fine : ExitStatus::Finding;
}

Result<ExitStatus> planFromPddl(const PlanArguments& arguments)
{
    if (arguments.files.size() != 2) {
        return fail(message("--pddl takes two files: the domain, then the problem"));
    }
    const Result<PlanReport> report = planPddl(arguments.files[0], arguments.files[1], arguments.options);
    if (!report) {
        return fail(report.error());
    }
    PlanOutput output{arguments};
    output.show(*report);
    return output.finish(planJson(*report), statusOfPlan(*report));
}

Result<ExitStatus> planFromAgent(const PlanArguments& arguments)
{
    if (arguments.files.size() != 1 || !arguments.reach) {
        return fail(message("name one agent, and its goal with --reach, such as --reach 'size(model) == 3'"));
    }
    Result<std::vector<NamedValue>> overrides = readOverrides(arguments.settings);
    const AgentCheck check
        = overrides ? loadAgent(arguments.files[0], *overrides) : AgentCheck{nullptr, {overrides.error()}};
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const Result<AgentPlan> plan = planAgent(*check.agent, *arguments.reach, arguments.options);
    if (!plan) {
        return fail(plan.error());
    }
    PlanOutput output{arguments};
    output.show(*plan);
    Value document = planJson(*plan);
    ExitStatus status = statusOfPlan(*plan);
    const Trace& trace = plan->trace;
    std::optional<Failure> failure;
    if (plan->solved() && !arguments.noRun) {
        ProgressLine progress;
        Interruptible interruptible;
        const Replayed replayed = replayTrace(check.agent, trace, arguments.history.path(arguments.files[0]), progress,
                                              interruptible.control);
        const bool reached = reachedGoal(*check.agent, *plan, replayed);
        setJsonField(document, "reached", Value::boolean(reached));
        setJsonField(document, "run", reportJson(replayed.report));
        if (replayed.report.verdict != Verdict::Passed && !arguments.json) {
            printRun(replayed.report, false);
        } else if (!arguments.json) {
            printLine(reached ? "It ran, passed every assertion, and reached the goal."
                              : styled("It ran, but did not reach the goal.", Style::Bad));
        }
        status = reached ? ExitStatus::Fine : std::max(ExitStatus::Finding, exitStatusOf(replayed.report.verdict));
        if (!replayed.report.findings.empty()) {
            failure = replayed.report.findings.front().failure;
        }
    }
    if (arguments.trace && plan->solved()) {
        output.wrote(saveTrace(*arguments.trace, *check.agent, trace, failure).map([&] { return *arguments.trace; }));
    }
    return output.finish(document, status);
}

void writeTests(const java::AnnotatedClass& subject, std::span<const ClassPlan> plans, const PlanArguments& arguments,
                PlanOutput& output)
{
    if (arguments.junit && std::ranges::any_of(plans, &ClassPlan::solved)) {
        output.wrote(testSourceOf(subject, plans, std::stoi(arguments.junitVersion)).and_then([&](const auto& source) {
            return saveTestSource(source, *arguments.junit);
        }));
    }
}

Result<ExitStatus> planAllMethods(const java::AnnotatedClass& subject, const PlanArguments& arguments,
                                  PlanOutput& output)
{
    const Result<std::vector<ClassPlan>> plans = planEveryMethod(subject, arguments.options);
    if (!plans) {
        return fail(plans.error());
    }
    PlanReport whole;
    Value tests = Value::list();
    for (const ClassPlan& plan : *plans) {
        const std::string& method = subject.contract.methods[*plan.test.goal.call].name;
        whole.searchSeconds += plan.searchSeconds;
        whole.outcome = std::max(whole.outcome, plan.outcome);
        whole.obstacles.insert(whole.obstacles.end(), plan.obstacles.begin(), plan.obstacles.end());
        Value test = planJson(plan);
        setJsonField(test, "method", jsonText(method));
        tests.editList().append(test);
        if (!arguments.json) {
            printLine(styled(printable(method), Style::Bold) + ": "
                      + (plan.solved()
                             ? printable(elide(join(plan.calls, ", "), 200))
                             : styled(outcomeMessage(plan.outcome, arguments.options.limits).text(), Style::Bad)));
            printObstacles(plan);
        }
    }
    writeTests(subject, *plans, arguments, output);
    Value document = planJson(whole);
    setJsonField(document, "tests", tests);
    return output.finish(document, statusOfPlan(whole));
}

Result<ExitStatus> planFromJava(const PlanArguments& arguments)
{
    const Result<java::AnnotatedClass> subject = java::readAnnotatedClass(arguments.files, arguments.className);
    if (!subject) {
        return fail(subject.error());
    }
    std::ranges::for_each(subject->warnings, printProblem);
    if (arguments.all ? !arguments.goals.empty() : arguments.goals.empty() && !arguments.toAgent) {
        return fail(message("give either --goal, such as --goal 'opened=true,count=2', or --all"));
    }
    planning::ContractGoal goal;
    if (!arguments.goals.empty()) {
        auto conditions = java::readGoal(*subject, join(arguments.goals, ","));
        if (!conditions) {
            return fail(conditions.error());
        }
        goal.conditions = std::move(*conditions);
    }
    PlanOutput output{arguments};
    if (std::error_code ignored; arguments.toAgent && std::filesystem::is_regular_file(*arguments.toAgent, ignored)) {
        return fail({.message = message("this file exists; remove it, or name another"), .file = *arguments.toAgent});
    }
    if (arguments.toAgent) {
        const Result<std::string> text = agentTextOf(*subject, goal);
        text ? output.write(*arguments.toAgent, *text) : output.wrote(text);
    }
    if (arguments.all) {
        return planAllMethods(*subject, arguments, output);
    }
    if (goal.conditions.empty()) {
        return output.finish(Value::map(), ExitStatus::Fine);
    }
    const Result<ClassPlan> plan = planClass(*subject, goal, arguments.options);
    if (!plan) {
        return fail(plan.error());
    }
    output.show(*plan);
    writeTests(*subject, {&*plan, 1}, arguments, output);
    return output.finish(planJson(*plan), statusOfPlan(*plan));
}

/// Empty if the options go together.
Message mistakeIn(const PlanArguments& arguments, bool isPddl, bool isAgent)
{
    const planning::PlanOptions& options = arguments.options;
    if (options.planner != planning::Planner::Heuristic && options.optimal) {
        return message("--optimal goes only with the heuristic planner");
    }
    if (options.planner != planning::Planner::Heuristic && isAgent) {
        return message("--planner is for Java and PDDL; an agent's model is searched directly");
    }
    if ((isPddl || isAgent)
        && (!arguments.className.empty() || !arguments.goals.empty() || arguments.all || arguments.junit
            || arguments.toAgent)) {
        return message("--class, --goal, --all, --junit and --to-agent are for Java classes");
    }
    if (!isAgent && (arguments.reach || arguments.trace || arguments.noRun || !arguments.settings.empty())) {
        return message("--reach, --set, --trace and --no-run are for agents");
    }
    return options.limits.seconds > 0 && options.limits.megabytes > 0 ? Message()
                                                                      : message("--time and --memory must be above 0");
}

Result<ExitStatus> planFromArguments(PlanArguments& arguments)
{
    planning::PlanOptions& options = arguments.options;
    options.planner
        = static_cast<planning::Planner>(std::ranges::find(plannerNames, arguments.planner) - plannerNames.begin());
    options.seed = arguments.seed.value_or(options.seed);
    options.limits.seconds = arguments.seconds.value_or(options.limits.seconds);
    options.limits.megabytes = arguments.megabytes.value_or(options.limits.megabytes);
    const bool isPddl = arguments.pddl || arguments.files[0].ends_with(".pddl");
    const bool isAgent = !isPddl && (arguments.reach || arguments.files[0].ends_with(".json"));
    if (const Message mistake = mistakeIn(arguments, isPddl, isAgent); !mistake.empty()) {
        return fail(mistake);
    }
    if (isPddl) {
        return planFromPddl(arguments);
    }
    return isAgent ? planFromAgent(arguments) : planFromJava(arguments);
}

} // namespace

Subcommand planCommand()
{
    const auto arguments = std::make_shared<PlanArguments>();
    return {.name = "plan",
            .help = "Find the calls that reach a goal, and write the test",
            .options = {
                {.names = "FILE", .help = "Java files or folders; an agent; or a PDDL domain and problem", .variable = &arguments->files, .required = true},
                {"--class", "The Java class, if several have tags", &arguments->className, "NAME"},
                {"--goal", "What its fields should hold: 'opened=true,count>=2'", &arguments->goals, "FIELDS"},
                {"--all", "Plan a test of each annotated method", &arguments->all},
                {"--junit", "Write the test below this folder of sources", &arguments->junit, "FOLDER"},
                {.names = "--junit-version", .help = "4 by default", .variable = &arguments->junitVersion, .placeholder = "N", .choices = {"4", "5"}},
                {"--to-agent", "Write the class as an agent", &arguments->toAgent, "OUT"},
                {"--reach", "What an agent's state should be: 'size(model) == 3'", &arguments->reach, "EXPR"},
                {"--set", "Override one of the agent's constants", &arguments->settings, "NAME=JSON"},
                {"--trace", "Write the agent's plan as a trace, to replay or export", &arguments->trace, "OUT"},
                {"--no-run", "Do not run the agent's plan on its target", &arguments->noRun},
                {"--pddl", "The files are a PDDL domain and problem", &arguments->pddl},
                {"--plan-file", "Write the plan, an action to a line", &arguments->planFile, "OUT"},
                {"--optimal", "Find a shortest plan, or with action costs a cheapest", &arguments->options.optimal},
                {.names = "--planner", .help = "The other three are for comparison; pop is partial-order planning", .variable = &arguments->planner, .placeholder = "NAME", .choices = plannerNames},
                {"--rule", "A control rule: 'after lock only read, write'", &arguments->options.rules, "RULE"},
                {"--seed", "For the random planner", &arguments->seed, "N"},
                {"--time", "Give up after this many seconds; 300 by default", &arguments->seconds, "S"},
                {"--memory", "Give up at this many megabytes; 2048 by default", &arguments->megabytes, "MB"},
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return planFromArguments(*arguments); }};
}

} // namespace covey
