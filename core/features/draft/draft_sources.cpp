#include "core/features/draft/draft_sources.h"

#include "core/base/install_folder.h"
#include "core/base/process.h"
#include "core/features/author/json_path.h"
#include "core/features/draft/confined_part.h"
#include "core/features/draft/discovery/discovery_program.h"
#include "core/features/draft/graphwalker/import_graphwalker.h"
#include "core/features/draft/native_source.h"
#include "core/features/draft/openapi/draft_openapi.h"
#include "core/features/draft/program/draft_program.h"
#include "core/features/draft/suite_source.h"
#include "core/model/value/json_values.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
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

/// The draft's target gains the settings; whatever is taken from it brings its confinement.
Result<Discovery> withSettings(Result<Discovery> found, const Value& settings, const DiscoveryRequest& request)
{
    return std::move(found).map([&](Discovery discovery) {
        Value agent = confinedPart(Value::record({{"target", settings}}), request);
        mergeInto(agent, discovery.agent);
        discovery.agent = agent;
        for (Offer& offer : discovery.offers) {
            offer.part = confinedPart(std::move(offer.part), request);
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
    return withSettings(runDiscoveryProgram(script, request), settings, request);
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
    Value settings = Value::record({{"driver", jsonText("native")}});
    if (!request.input("fail-allocations").empty()) {
        setJsonField(settings, "fail_allocations", Value::boolean(true));
    }
    return withSettings(discoverNative(request), settings, request);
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
        {.title = message("C or C++"),
         .summary = message("Reads a header or a source file, and lists its functions and classes."),
         .inputs
         = {{"header", message("File"), message("A header or a source file, or a header's name on the include path"),
             "HEADER", "*.h *.hpp *.hh *.hxx *.c *.cpp *.cc *.cxx", true},
            {"class", message("Classes"), message("If not all of the file's; a template with its arguments"), "TYPE",
             "", false, "", true},
            {"source", message("Sources"), message("What defines them, if not the file of the same name"), "FILE",
             "*.c *.cpp *.cc *.cxx", false, "sources", true},
            {"library", message("Library"), message("Or their library: a file, or a name such as libz.so.1"), "LIBRARY",
             "*.so *.so.* *.a", false, "library"},
            {"cflags", message("Compiler flags"),
             message("Such as -I, -D and -l, unless compile_commands.json has them"), "FLAGS", "", false, "cflags"},
            {.name = "fail-allocations",
             .label = message("Allocations"),
             .help = message("Make an allocation fail now and then"),
             .isFlag = true}},
         .discover = discoverHeader,
         .canExtendAgent = true},
        {.title = message("Command line"),
         .summary = message("Reads a program's --help, and lists its subcommands with their arguments."),
         .inputs = {{"command", message("Command"), message("A program, with what comes before its own arguments"),
                     "COMMAND", "*", true}},
         .discover = draftFromProgram},
        {.title = message("Test suite"),
         .summary = message("Stands for the tests that you have, so that Covey records them and selects among them."),
         .inputs = {{"suite", message("Tests"),
                     message("A CTest build, a GoogleTest or Catch2 program, or pytest's folder"), "PATH", "*", true},
                    interpreter},
         .discover = discoverSuite},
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
        request.inputs[input.name] = resolvedInput(inputInTarget(input, *target, "\n"), request.folder);
    }
    return &*source;
}

std::string inputInTarget(const DraftInput& input, const Json& target, std::string_view separator)
{
    const Json* setting = target.find(input.setting);
    if (setting == nullptr || !setting->isArray()) {
        return stringOf(setting);
    }
    std::vector<std::string> words = stringsOf(setting);
    if (!input.isRepeatable) {
        std::ranges::transform(words, words.begin(), shellQuoted);
    }
    return join(words, input.isRepeatable ? separator : " ");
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
