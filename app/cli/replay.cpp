#include "app/cli/history_commands.h"
#include "app/cli/history_options.h"
#include "app/cli/print_run.h"
#include "app/cli/report_options.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/against/second_target.h"
#include "core/features/replay/replay_run.h"
#include "core/features/run/debug_episode.h"
#include "core/features/workspace/traces.h"

namespace covey {
namespace {

struct ReplayArguments {
    std::string trace;
    std::optional<std::string> agent;
    std::optional<std::string> against;
    ReportOptions reports;
    bool debug = false;
    HistoryOptions history;
    bool json = false;
};

ExitStatus concludeReplay(const Replayed& replayed, const ReplayArguments& arguments)
{
    const ExitStatus status = arguments.reports.write(replayed.report);
    if (arguments.debug && !replayed.report.problem && !replayed.report.stopped) {
        flushStandardOutput();
        if (const Result<> debugged = debugEpisode(replayed); !debugged) {
            return refuse(debugged.error());
        }
    }
    return status;
}

Result<ExitStatus> replayTraceFile(const ReplayArguments& arguments)
{
    const Result<TraceFile> file = loadTrace(arguments.trace);
    if (!file) {
        return fail(file.error());
    }
    if (const Result<> playable = checkIsSequential(file->trace); !playable) {
        return fail({.message = playable.error().message, .file = arguments.trace});
    }
    if (!arguments.agent && file->agentFile.empty()) {
        return fail({.message = message("the trace names no agent; give one with --agent"), .file = arguments.trace});
    }
    const AgentCheck check = loadAgent(arguments.agent.value_or(file->agentFile), file->overrides);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    ProgressLine progress;
    Interruptible interruptible;
    const auto against = SecondTarget::prepare(check.agent, arguments.against, interruptible.control);
    if (!against) {
        return fail(against.error());
    }
    Replayed replayed = replayTrace(check.agent, file->trace, arguments.history.path(check.agent->source.file),
                                    progress, interruptible.control, file->failure, against->get());
    if (replayed.divergence && replayed.report.problem) {
        replayed.report.problem->file = arguments.trace;
    }
    printRun(replayed.report, arguments.json);
    return concludeReplay(replayed, arguments);
}

void printRunAgain(const Recording& recorded, const RunAgain& again, bool json)
{
    const RunReport& report = again.replayed.report;
    const std::uint64_t step = again.difference ? recorded.stepAt(again.difference->recorded) : 0;
    const std::string what = again.difference ? toValidUtf8(again.difference->what.text()) : "";
    if (json) {
        const Value difference
            = Value::record({{"step", Value::unsignedInteger(step)}, {"message", Value::string(what)}});
        return printRun(report, true, {{"difference", again.difference ? difference : Value()}});
    }
    printRun(report, false);
    if (again.difference) {
        printLine("Step " + grouped(step) + " is the first that differs from the stored run: " + printable(what));
    } else if (!report.problem && !report.stopped) {
        printLine("Nothing differs from the stored run.");
    }
}

Result<ExitStatus> replayStoredRun(const ReplayArguments& arguments)
{
    const std::string near = arguments.agent.value_or(".");
    const Result<Session> session
        = HistoryCommand{arguments.history.named.value_or(defaultHistoryPath(near))}.openSession(arguments.trace);
    if (!session) {
        return fail(session.error());
    }
    const SessionRecording line = recordingToReplay(*session);
    if (line.recording->empty()) {
        return fail(message("run %1 took no step", session->run->summary.id));
    }
    const AgentCheck named
        = arguments.agent ? loadAgent(*arguments.agent, session->agent->source.overrides) : AgentCheck();
    if (arguments.agent && !named.agent) {
        return refuse(named.problems, arguments.json);
    }
    const auto agent = named.agent ? named.agent : presentAgent(session->agent);
    Interruptible interruptible;
    const Result<std::unique_ptr<SecondTarget>> against
        = agent ? SecondTarget::prepare(*agent, arguments.against, interruptible.control) : fail(agent.error());
    const Result<RunAgain> again = against
        ? runAgain(line, line.recording->kept().front(), *agent, arguments.history.path(near), interruptible.control,
                   against->get())
        : fail(against.error());
    if (!again) {
        return fail(again.error());
    }
    printRunAgain(*line.recording, *again, arguments.json);
    return concludeReplay(again->replayed, arguments);
}

Result<ExitStatus> replayFromArguments(const ReplayArguments& arguments)
{
    if (arguments.debug && arguments.json) {
        return fail(message("--debug needs the terminal, so it cannot go with --json"));
    }
    return namesStoredRun(arguments.trace) ? replayStoredRun(arguments) : replayTraceFile(arguments);
}

} // namespace

Subcommand replayCommand()
{
    const auto arguments = std::make_shared<ReplayArguments>();
    return {.name = "replay",
            .help = "Run a trace or a stored run again against the target",
            .options = {
                {.names = "TRACE_OR_RUN", .help = "A trace file, or a run's number, its UUID or 'last'", .variable = &arguments->trace, .required = true},
                {"--agent", "Use this agent, and not the one that the trace names", &arguments->agent, "FILE"},
                {"--against", "Make each call on this module, library or git revision too, and fail if the answers differ", &arguments->against, "OTHER"},
                {"--debug", "Then run it under gdb, pdb or Node's inspector, stopped before the failing call", &arguments->debug},
                arguments->reports.junitOption(),
                arguments->reports.htmlOption(),
                arguments->history.databaseOption(),
                arguments->history.noneOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return replayFromArguments(*arguments); }};
}

} // namespace covey
