#include "core/features/draft/draft_sources.h"

#include "core/base/install_folder.h"
#include "core/features/author/json_path.h"
#include "core/features/draft/class_binding.h"
#include "core/features/draft/discovery/discovery_program.h"
#include "core/features/draft/graphwalker/import_graphwalker.h"
#include "core/features/draft/openapi/draft_openapi.h"
#include "core/model/value/json_values.h"
#include "core/runtime/drivers/plugins.h"

#include <QProcess>

#include <cassert>
#include <filesystem>

namespace covey {
namespace {

/// The input's file, if it names one; otherwise it is a name for a loader to find.
std::optional<std::string> fileNamed(const std::string& input, const DiscoveryRequest& request)
{
    std::error_code ignored;
    const std::string path = request.absolute(input);
    const bool isPath = input.find('/') != std::string::npos || std::filesystem::is_regular_file(path, ignored);
    return isPath ? std::optional(path) : std::nullopt;
}

/// The first of the paths that exists where the user stands, unless the agent would find it by name from its own
/// folder.
std::optional<std::string> pathIfAgentWouldMiss(const std::vector<std::string>& paths, const DiscoveryRequest& request,
                                                bool looksAbove)
{
    namespace fs = std::filesystem;
    std::error_code ignored;
    const std::string way = fs::relative(request.absolute("."), request.folder, ignored);
    const bool isSeen = way == "." || (looksAbove && way.find_first_not_of("./") == std::string::npos);
    const auto isThere = [&](const fs::path& path) { return fs::exists(path, ignored); };
    for (const std::string& path : paths) {
        if (!isSeen && isThere(request.absolute(path)) && !isThere(fs::path(request.folder) / path)) {
            return request.absolute(path);
        }
    }
    return std::nullopt;
}

/// Runs a discovery program. The draft's target gains the settings; whatever is taken from it brings its confinement.
Result<Discovery> discoverTarget(const std::vector<std::string>& command, const Value& settings,
                                 const DiscoveryRequest& request)
{
    return runDiscoveryProgram(command, request).map([&](Discovery discovery) {
        const Value confinement
            = Value::record({{"target", Value::record({{"confined", Value::boolean(request.isConfined)}})}});
        Value agent = Value::record({{"target", settings}});
        mergeInto(agent, confinement);
        mergeInto(agent, discovery.agent);
        discovery.agent = agent;
        for (Offer& offer : discovery.offers) {
            mergeInto(offer.part, confinement);
        }
        return discovery;
    });
}

/// Has the user's interpreter, or else the script's first word, run the script on a module.
Result<Discovery> discoverModule(const DiscoveryRequest& request, std::vector<std::string> script,
                                 const std::string& name, const std::optional<std::string>& file)
{
    Value settings = Value::record({{"module", Value::string(file ? request.fromAgent(*file) : name)}});
    if (const std::string interpreter = request.input("interpreter"); !interpreter.empty()) {
        const bool isPath = interpreter.find('/') != std::string::npos;
        script[0] = isPath ? request.absolute(interpreter) : interpreter;
        setJsonField(settings, "interpreter", Value::string(isPath ? request.fromAgent(interpreter) : interpreter));
    }
    script.insert(script.end(), {file.value_or(name), std::filesystem::absolute(request.folder).lexically_normal()});
    return discoverTarget(script, settings, request);
}

Result<Discovery> discoverPython(const DiscoveryRequest& request)
{
    const std::string name = request.input("python");
    std::string stem = name;
    std::ranges::replace(stem, '.', '/');
    const std::optional<std::string> file = fileNamed(name, request);
    return discoverModule(request, {"python3", "-B", discoveryProgram("python_module.py")}, name,
                          file ? file : pathIfAgentWouldMiss({stem + "/__init__.py", stem + ".py"}, request, false));
}

Result<Discovery> discoverNode(const DiscoveryRequest& request)
{
    const std::string name = request.input("node");
    std::optional<std::string> file = fileNamed(name, request);
    // A package's name may hold a slash too: "@scope/name", "fs/promises".
    std::error_code ignored;
    if (!file
        || (name[0] != '.' && name[0] != '/' && !std::filesystem::exists(*file, ignored)
            && !std::filesystem::exists(*file + ".js", ignored))) {
        file = pathIfAgentWouldMiss({"node_modules/" + name}, request, true);
    }
    return discoverModule(request, {"node", installFolder() + "/lib/covey/plugins/node/discover.cjs"}, name, file);
}

Result<Discovery> discoverHeader(const DiscoveryRequest& request)
{
    if (!request.input("class").empty()) {
        if (!request.takenNames.empty()) {
            return fail(message("a class cannot be added to an agent that has its target; draft a new agent"));
        }
        return discoverTarget(classReaderCommand(request), Value::map(), request).map([&](Discovery discovery) {
            placeBinding(discovery, request);
            return discovery;
        });
    }
    if (request.input("library").empty()) {
        return fail(message("--library is missing. A C header needs its shared library, and a C++ header a --class"));
    }
    std::error_code ignored;
    const std::string header = request.input("header");
    const std::string library = request.input("library");
    const std::optional<std::string> file = fileNamed(library, request);
    std::vector<std::string> command
        = {discoveryProgram("covey-read-header"),
           std::filesystem::exists(request.absolute(header), ignored) ? request.absolute(header) : header,
           file.value_or(library), "-working-directory=" + request.absolute(".")};
    for (const QString& flag : QProcess::splitCommand(QString::fromStdString(request.input("cflags")))) {
        command.push_back(flag.toStdString());
    }
    return discoverTarget(
        command, Value::record({{"library", Value::string(file ? request.fromAgent(*file) : library)}}), request);
}

} // namespace

const std::vector<DraftSource>& draftSources()
{
    static const DraftInput interpreter{
        "interpreter", message("Interpreter"), message("The interpreter, if not the one on the PATH"), "PROGRAM", "*",
        false,         "interpreter"};
    static const std::vector<DraftSource> sources = {
        {.title = message("Python module"),
         .summary = message("Imports a module and lists its functions, classes and methods."),
         .inputs = {{"python", message("Module"), message("A Python module's name, or its file"), "MODULE", "*.py",
                     true, "module"},
                    interpreter},
         .discover = discoverPython,
         .canExtendAgent = true},
        {.title = message("Node.js module"),
         .summary = message("Loads a CommonJS or ES module and lists its functions, classes and methods."),
         .inputs = {{"node", message("Module"), message("A package that is installed beside the agent, or a file"),
                     "MODULE", "*.js *.cjs *.mjs", true, "module"},
                    interpreter},
         .discover = discoverNode,
         .canExtendAgent = true},
        {.title = message("C library"),
         .summary = message("Reads a header and lists the functions that the library has."),
         .inputs
         = {{"header", message("Header"), message("A C header's file, or its name on the include path"), "HEADER",
             "*.h", true},
            {"library", message("Library"), message("The header's shared library: a file, or a name such as libz.so.1"),
             "LIBRARY", "*.so *.so.*", false, "library"},
            {.name = "class",
             .label = message("C++ class"),
             .help = message("A class of the header, or an instance of a template; may be repeated"),
             .placeholder = "TYPE",
             .isRepeatable = true},
            {"cflags", message("Compiler flags"), message("What the header needs, such as -I and -D"), "FLAGS"}},
         .discover = discoverHeader,
         .canExtendAgent = true},
        {.title = message("OpenAPI document"),
         .summary = message("Makes a command of each operation, and keeps track of what is created and deleted."),
         .inputs = {{"openapi", message("Document"), message("OpenAPI 2.0, 3.0 or 3.1, as JSON or YAML"), "FILE",
                     "*.json *.yaml *.yml", true},
                    {"base-url", message("Base URL"),
                     message("A server that is yours to test; by default one on this machine"), "URL"},
                    {"start", message("Start command"), message("What starts the server, with ${port} for a free port"),
                     "COMMAND"}},
         .discover = draftFromOpenApi},
        {.title = message("GraphWalker model"),
         .summary = message("Converts vertices, edges, guards and actions into modes and commands."),
         .inputs = {{"graphwalker", message("Model"), message("A GraphWalker model, as JSON or yEd GraphML"), "FILE",
                     "*.json *.graphml", true}},
         .discover = [](const DiscoveryRequest& request) { return importGraphWalker(request.input("graphwalker")); }},
    };
    return sources;
}

const DraftSource* sourceOfTarget(const Json* target, DiscoveryRequest& request)
{
    const std::string driver = stringOf(target != nullptr ? target->find("driver") : nullptr);
    const auto source = std::ranges::find(draftSources(), capabilitiesOf(driver).draft, &DraftSource::name);
    if (source == draftSources().end() || !source->canExtendAgent) {
        return nullptr;
    }
    const Json* confined = target->find("confined");
    request.isConfined = confined == nullptr || confined->boolean;
    request.origin = request.folder;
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
    if (request.driver.empty()) {
        return source.discover(request);
    }
    if (capabilitiesOf(request.driver).draft != source.name()) {
        return fail(message("no driver named '%1' can be drafted with --%2", request.driver, source.name()));
    }
    return source.discover(request).map([&](Discovery discovery) {
        Value* target = discovery.agent.editMap().find(Value::string("target"));
        assert(target != nullptr);
        target->editMap().set(Value::string("driver"), Value::string(request.driver));
        return discovery;
    });
}

} // namespace covey
