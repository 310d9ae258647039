#include "app/cli/overrides.h"
#include "app/cli/print_run.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/features/export/regression/export_test.h"
#include "core/features/export/save_test.h"
#include "core/features/graphviz/write_dot.h"
#include "core/features/replay/session.h"
#include "core/features/verify/promela/write_promela.h"
#include "core/features/workspace/load_agent.h"
#include "core/features/workspace/save_file.h"

#include <filesystem>
#include <map>

namespace covey {
namespace {

struct ExportArguments {
    std::string trace;
    std::string format;
    std::optional<std::string> output;
    std::optional<std::string> agent;
    std::optional<std::string> history;
    std::string graph;
    std::vector<std::string> settings;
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

/// Here the first argument is an agent, and not a trace.
Result<ExitStatus> exportModel(const ExportArguments& arguments)
{
    const std::optional<std::string>& output = arguments.output;
    const AgentCheck check = loadWithSettings(arguments.trace, arguments.settings);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const std::map<std::string, GraphKind> kinds{
        {"modes", GraphKind::Modes}, {"states", GraphKind::States}, {"abstract", GraphKind::Abstract}};
    const GraphKind kind = kinds.contains(arguments.graph) ? kinds.at(arguments.graph) : GraphKind::Fitting;
    const Result<std::string> text = arguments.format == "promela"
        ? writePromela(*check.agent)
        : writeDot(*check.agent, kind).map([](const DotFile& file) {
              if (!file.caveat.empty()) {
                  printWarning(file.caveat);
              }
              return file.text;
          });
    if (const Result<> saved
        = text.and_then([&](const std::string& all) { return output ? saveFile(*output, all) : Result<>(); });
        !saved) {
        return fail(saved.error());
    }
    if (arguments.json) {
        printJson(Value::record({{output ? "file" : "text", Value::string(toValidUtf8(output.value_or(*text)))},
                                 {"format", Value::string(arguments.format)}}));
    } else {
        printLine(output ? "Wrote " + printable(*output) + "." : text->substr(0, text->size() - 1));
    }
    return ExitStatus::Fine;
}

Result<ExitStatus> exportFromArguments(const ExportArguments& arguments)
{
    if (isOneOf(arguments.format, {"promela", "dot"})) {
        return exportModel(arguments);
    }
    const Result<TraceFile> file = loadTraceOrFailure(
        arguments.trace, arguments.history.value_or(defaultHistoryPath(arguments.agent.value_or("."))));
    if (!file) {
        return fail(file.error());
    }
    if (!arguments.agent && file->agentFile.empty()) {
        return fail({.message = message("the trace names no agent; give one with --agent"), .file = arguments.trace});
    }
    const AgentCheck check = loadAgent(arguments.agent.value_or(file->agentFile), file->overrides);
    if (!check.agent) {
        return refuse(check.problems, arguments.json);
    }
    const Result<std::string> format = chooseTestFormat(*check.agent, arguments.format);
    if (!format) {
        return fail(format.error());
    }
    const std::string path = arguments.output.value_or(testFileName(*check.agent, *format));
    if (std::error_code ignored; !arguments.output && std::filesystem::exists(path, ignored)) {
        return fail({.message = message("it exists; name it, or another file, with -o"), .file = path});
    }
    Interruptible interruptible;
    const Result<SavedTest> saved = saveTest(check.agent, *file, *format, path, interruptible.control);
    if (!saved) {
        return fail(saved.error());
    }
    printSavedTest(*saved, *file, path, *format, arguments.json);
    return exitStatusOf(saved->verdict);
}

} // namespace

Subcommand exportCommand()
{
    const auto arguments = std::make_shared<ExportArguments>();
    std::vector<std::string> formats = testFormats();
    formats.insert(formats.end(), {"promela", "dot"});
    return {.name = "export",
            .help = "Write a trace as a regression test that needs no Covey, or an agent's model as Promela or DOT",
            .options = {
                {.names = "TRACE_OR_RUN", .help = "A trace file, or a failed run's number, its UUID or 'last'; for promela and dot, an agent", .variable = &arguments->trace, .required = true},
                {.names = "--as", .help = "By default, the one that fits the driver", .variable = &arguments->format, .choices = formats},
                {"-o,--output", "By default, a file here that is named for the agent; for promela and dot, standard output", &arguments->output, "OUT"},
                {"--agent", "Use this agent, and not the one that the trace names", &arguments->agent, "FILE"},
                {"--history", "The database that holds the run", &arguments->history, "DB"},
                {.names = "--graph", .help = "For dot: what the nodes are. By default, whichever fits", .variable = &arguments->graph, .choices = {"modes", "states", "abstract"}},
                {"--set", "For promela and dot: override a constant", &arguments->settings, "NAME=JSON"},
                jsonOption(arguments->json),
            },
            .run = [arguments] { return exportFromArguments(*arguments); }};
}

} // namespace covey
