#include "app/cli/history_options.h"
#include "app/cli/print_run.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/workspace/traces.h"

namespace covey {
namespace {

struct ReplayArguments {
    std::string trace;
    std::optional<std::string> agent;
    HistoryOptions history;
    bool json = false;
};

ExitStatus replayFromArguments(const ReplayArguments& arguments)
{
    const Result<TraceFile> file = loadTrace(arguments.trace);
    if (!file) {
        return refuse(file.error(), arguments.json);
    }
    if (!arguments.agent && file->agentFile.empty()) {
        return refuse({.message = message("the trace names no agent; give one with --agent"), .file = arguments.trace},
                      arguments.json);
    }
    const AgentCheck check = loadAgent(arguments.agent.value_or(file->agentFile), file->overrides);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    ProgressLine progress;
    Interruptible interruptible;
    Replayed replayed = superviseReplay(check.agent, file->trace, progress, interruptible.control);
    // A trace that the agent can no longer follow shows nothing about the target, and must not pass for a mended fault.
    if (replayed.divergence && replayed.report.verdict == Verdict::Passed) {
        replayed.report.verdict = Verdict::OutOfOrder;
        replayed.report.problem = {.message = *replayed.divergence, .file = arguments.trace};
    }
    printRun(replayed.report, arguments.json);
    return exitStatusOf(replayed.report);
}

} // namespace

Subcommand replayCommand()
{
    const auto arguments = std::make_shared<ReplayArguments>();
    return {.name = "replay",
            .help = "Run a trace again against the target",
            .options = {
                {.names = "TRACE", .help = "A trace file", .variable = &arguments->trace, .required = true},
                {"--agent", "Use this agent, and not the one that the trace names", &arguments->agent, "FILE"},
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return replayFromArguments(*arguments); }};
}

} // namespace covey
