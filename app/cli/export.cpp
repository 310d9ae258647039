#include "app/cli/export_model.h"
#include "app/cli/print_run.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/export/regression/export_test.h"
#include "core/features/export/save_test.h"
#include "core/features/replay/session.h"
#include "core/features/workspace/load_agent.h"

#include <filesystem>

namespace covey {
namespace {

struct ExportArguments {
    std::string trace;
    std::string format;
    std::optional<std::string> output;
    std::optional<std::string> agent;
    std::optional<std::string> history;
    ModelExport model;
    bool json = false;
};

void printSavedTest(const SavedTest& saved, const TraceFile& file, const std::string& path, const std::string& format,
                    bool json)
{
    const bool wasRun = saved.verdict == Verdict::Passed;
    if (json) {
        printJson(Value::record({{"file", saved.isWritten() ? Value::string(toValidUtf8(path)) : Value()},
                                 {"format", Value::string(format)},
                                 {"verdict", Value::string(verdictName(saved.verdict))},
                                 {"why", wasRun ? Value() : Value::string(toValidUtf8(saved.why.text()))},
                                 {"test", wasRun ? Value::string(saved.fails ? "fails" : "passes") : Value()},
                                 {"output", Value::string(saved.output)}}));
    } else if (saved.isWritten()) {
        printLine("Wrote " + printable(path) + ", a " + format + " test of " + counted(file.trace.steps.size(), "step")
                  + ".");
    }
    if (wasRun && !json) {
        printLine(saved.fails ? "It was run once, and fails where the trace does."
                              : "It was run once, and passes, as the trace does.");
    }
    if (saved.isWritten() && file.failure && !saved.fails) {
        printWarning(message("the trace no longer fails, so nothing shows that the test would catch the fault"));
    }
    if (!wasRun) {
        printProblem({.message = saved.output.empty() || json ? saved.why : message("%1\n%2", saved.why, saved.output),
                      .file = path});
    }
}

ExitStatus exportFromArguments(const ExportArguments& arguments)
{
    if (std::ranges::count(ModelExport::formats(), arguments.format) > 0) {
        return arguments.model.run(arguments.trace, arguments.format, arguments.output, arguments.json);
    }
    const Result<TraceFile> file = loadTraceOrFailure(
        arguments.trace, arguments.history.value_or(defaultHistoryPath(arguments.agent.value_or("."))));
    if (!file || (!arguments.agent && file->agentFile.empty())) {
        return refuse(file ? Problem{.message = message("the trace names no agent; give one with --agent"),
                                     .file = arguments.trace}
                           : file.error(),
                      arguments.json);
    }
    const AgentCheck check = loadAgent(arguments.agent.value_or(file->agentFile), file->overrides);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const Result<std::string> format = chooseTestFormat(*check.agent, arguments.format);
    if (!format) {
        return refuse(format.error(), arguments.json);
    }
    const std::string path = arguments.output.value_or(testFileName(*check.agent, *format));
    if (std::error_code ignored; !arguments.output && std::filesystem::exists(path, ignored)) {
        return refuse({.message = message("it exists; name it, or another file, with -o"), .file = path},
                      arguments.json);
    }
    Interruptible interruptible;
    const Result<SavedTest> saved = saveTest(check.agent, *file, *format, path, interruptible.control);
    if (!saved) {
        return refuse(saved.error(), arguments.json);
    }
    printSavedTest(*saved, *file, path, *format, arguments.json);
    return exitStatusOf(saved->verdict);
}

} // namespace

Subcommand exportCommand()
{
    const auto arguments = std::make_shared<ExportArguments>();
    std::vector<std::string> formats = testFormats();
    std::ranges::copy(ModelExport::formats(), std::back_inserter(formats));
    return {.name = "export",
            .help = "Write a trace as a regression test that needs no Covey, or an agent's model as Promela or DOT",
            .options = {
                {.names = "TRACE_OR_RUN", .help = "A trace file, or a failed run's number, its UUID or 'last'; for promela and dot, an agent", .variable = &arguments->trace, .required = true},
                {.names = "--as", .help = "By default, the one that fits the driver", .variable = &arguments->format, .choices = formats},
                {"-o,--output", "By default, a file here that is named for the agent; for promela and dot, standard output", &arguments->output, "OUT"},
                {"--agent", "Use this agent, and not the one that the trace names", &arguments->agent, "FILE"},
                {"--history", "The database that holds the run", &arguments->history, "DB"},
                arguments->model.graphOption(),
                arguments->model.setOption(),
                jsonOption(arguments->json),
            },
            .run = [arguments] { return exportFromArguments(*arguments); }};
}

} // namespace covey
