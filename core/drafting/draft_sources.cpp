#include "core/drafting/draft_sources.h"

#include "core/authoring/json_path.h"
#include "core/formats/draft/discovery_program.h"
#include "core/formats/graphwalker/import_graphwalker.h"
#include "core/formats/openapi/draft_openapi.h"
#include "core/supervisor/plugins.h"

#include <QProcess>

#include <filesystem>

namespace covey {
namespace {

/// A name is for a loader to find; a path is spelt from the agent's folder.
std::string nameOrPath(const std::string& input, const DiscoveryRequest& request)
{
    std::error_code ignored;
    const bool isPath = input.find('/') != std::string::npos || std::filesystem::is_regular_file(input, ignored);
    return isPath ? request.fromAgent(input) : input;
}

/// Has the user's interpreter, or else `usual`, run `script` on the module that the input `source` names.
Result<Discovery> discoverModule(const DiscoveryRequest& request, const std::string& source, const std::string& usual,
                                 std::vector<std::string> script)
{
    const std::string interpreter = request.input("interpreter");
    const bool isPath = interpreter.find('/') != std::string::npos;
    script.insert(script.begin(),
                  interpreter.empty() ? usual
                      : isPath        ? std::filesystem::absolute(interpreter).string()
                                      : interpreter);
    script.insert(script.end(),
                  {nameOrPath(request.input(source), request), isPath ? request.fromAgent(interpreter) : interpreter});
    return runDiscoveryProgram(script, request);
}

Result<Discovery> discoverPython(const DiscoveryRequest& request)
{
    return discoverModule(request, "python", "python3", {"-B", discoveryProgram("python_module.py")});
}

Result<Discovery> discoverHeader(const DiscoveryRequest& request)
{
    std::error_code ignored;
    const std::string header = request.input("header");
    std::vector<std::string> command = {discoveryProgram("covey-read-header"),
                                        std::filesystem::exists(header, ignored) ? request.fromAgent(header) : header,
                                        nameOrPath(request.input("library"), request),
                                        "-working-directory=" + std::filesystem::current_path(ignored).string()};
    for (const QString& flag : QProcess::splitCommand(QString::fromStdString(request.input("cflags")))) {
        command.push_back(flag.toStdString());
    }
    return runDiscoveryProgram(command, request);
}

DraftSource pythonSource()
{
    return {.title = message("Python module"),
            .summary = message("Imports a module and lists its functions, classes and methods."),
            .inputs = {{"python", message("Module"), message("A Python module's name, or its file"), "MODULE", "*.py",
                        true, "module"},
                       {"interpreter", message("Interpreter"), message("The interpreter, if not the one on the PATH"),
                        "PROGRAM", "*", false, "interpreter"}},
            .discover = discoverPython,
            .driver = "python"};
}

DraftSource headerSource()
{
    return {
        .title = message("C library"),
        .summary = message("Reads a header and lists the functions that the library has."),
        .inputs
        = {{"header", message("Header"), message("A C header's file, or its name on the include path"), "HEADER", "*.h",
            true},
           {"library", message("Library"), message("The header's shared library: a file, or a name such as libz.so.1"),
            "LIBRARY", "*.so *.so.*", true, "library"},
           {"cflags", message("Compiler flags"), message("What the header needs, such as -I and -D"), "FLAGS"}},
        .discover = discoverHeader,
        .driver = "native"};
}

DraftSource nodeSource()
{
    return {.title = message("Node.js module"),
            .summary = message("Loads a CommonJS or ES module and lists its functions, classes and methods."),
            .inputs = {{"node", message("Module"), message("A package that is installed beside the agent, or a file"),
                        "MODULE", "*.js *.cjs *.mjs", true, "module"},
                       {"interpreter", message("Interpreter"), message("The interpreter, if not the one on the PATH"),
                        "PROGRAM", "*", false, "interpreter"}},
            .discover =
                [](const DiscoveryRequest& request) {
                    return discoverModule(request, "node", "node",
                                          {installFolder() + "/lib/covey/plugins/node/discover.cjs"});
                },
            .driver = "node"};
}

DraftSource openApiSource()
{
    return {.title = message("OpenAPI document"),
            .summary = message("Makes a command of each operation, and keeps track of what is created and deleted."),
            .inputs = {{"openapi", message("Document"), message("OpenAPI 2.0, 3.0 or 3.1, as JSON or YAML"), "FILE",
                        "*.json *.yaml *.yml", true},
                       {"base-url", message("Base URL"),
                        message("A server that is yours to test; by default one on this machine"), "URL"},
                       {"start", message("Start command"),
                        message("What starts the server, with ${port} for a free port"), "COMMAND"}},
            .discover = draftFromOpenApi};
}

DraftSource graphWalkerSource()
{
    return {.title = message("GraphWalker model"),
            .summary = message("Converts vertices, edges, guards and actions into modes and commands."),
            .inputs = {{"graphwalker", message("Model"), message("A GraphWalker model, as JSON or yEd GraphML"), "FILE",
                        "*.json *.graphml", true}},
            .discover
            = [](const DiscoveryRequest& request) { return importGraphWalker(request.input("graphwalker")); }};
}

} // namespace

const std::vector<DraftSource>& draftSources()
{
    static const std::vector<DraftSource> sources = {
        pythonSource(), nodeSource(), headerSource(), openApiSource(), graphWalkerSource(),
    };
    return sources;
}

const DraftSource* sourceOfTarget(const Json* target, DiscoveryRequest& request)
{
    const std::string driver = stringOf(target != nullptr ? target->find("driver") : nullptr);
    const auto source = std::ranges::find(draftSources(), driver, &DraftSource::driver);
    if (driver.empty() || source == draftSources().end()) {
        return nullptr;
    }
    for (const DraftInput& input : source->inputs) {
        request.inputs[input.name] = resolvedInput(stringOf(target->find(input.setting)), request.folder);
    }
    return &*source;
}

std::string resolvedInput(const std::string& input, const std::string& folder)
{
    std::error_code ignored;
    const std::filesystem::path path = (std::filesystem::path(folder) / input).lexically_normal();
    const bool isPath = input.find('/') != std::string::npos ? exists(path, ignored) : is_regular_file(path, ignored);
    return isPath ? path.string() : input;
}

Result<Discovery> discover(const DraftSource& source, const DiscoveryRequest& request)
{
    for (const DraftInput& input : source.inputs) {
        if (input.required && request.input(input.name).empty()) {
            return fail(message("--%1 is missing. %2", input.name, input.help));
        }
    }
    if (std::error_code ignored; !std::filesystem::is_directory(request.folder, ignored)) {
        return fail(message("there is no folder '%1' to put the agent in", request.folder));
    }
    return source.discover(request);
}

} // namespace covey
