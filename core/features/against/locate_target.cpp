#include "core/features/against/locate_target.h"

#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/runtime/drivers/launch_target.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>

namespace covey {
namespace {

namespace fs = std::filesystem;

/// Prints where a top-level module is, or "-", and then the search path. A dotted name would import its parents.
constexpr const char* pythonLocator = R"(
import importlib.util, os, sys
sys.path[:1] = [sys.argv[2], os.getcwd()]
spec = importlib.util.find_spec(sys.argv[1]) if sys.argv[1].isidentifier() else None
places = [*(spec.submodule_search_locations or []), spec.origin if spec.has_location else ""] if spec else ["-"]
sys.stdout.buffer.write(b"\0".join(map(os.fsencode, ["", places[0], *sys.path[2:]])))
)";

TargetLocation locationAt(const fs::path& path)
{
    std::error_code ignored;
    const fs::path real = weakly_canonical(path, ignored);
    return {real.has_filename() ? real : real.parent_path(), exists(path, ignored)};
}

TargetLocation locateInPython(const Agent& agent, const std::string& name)
{
    constexpr double askingSeconds = 30;
    const Result<std::unique_ptr<TemporaryFolder>> folder = TemporaryFolder::make();
    Result<Launch> launch = folder ? launchOfWorker(agent, **folder) : fail(folder.error());
    if (!launch) {
        return {};
    }
    launch->arguments
        = {launch->arguments[0], "-c", pythonLocator, name.substr(0, name.find('.')), agent.source.folder};
    const std::string output = runProgram(*launch, {.seconds = askingSeconds}).value_or(ProgramResult()).output;
    // The first is whatever the interpreter printed as it started.
    const std::vector<std::string_view> parts = split(output, '\0');
    if (parts.size() < 2) {
        return {};
    }
    TargetLocation location
        = parts[1].starts_with('/') ? locationAt(parts[1]) : TargetLocation{.exists = parts[1] != "-"};
    location.searchPath = {parts.begin() + 2, parts.end()};
    if (!location.path.empty()) {
        location.searchPath.insert(location.searchPath.begin(), location.path.parent_path());
    }
    return location;
}

TargetLocation locateInNode(const Agent& agent, const std::string& name)
{
    const std::string package = name.substr(0, name.find('/', name.starts_with('@') ? name.find('/') + 1 : 0));
    for (fs::path folder = agent.source.folder; folder != folder.parent_path(); folder = folder.parent_path()) {
        if (TargetLocation location = locationAt(folder / "node_modules" / package); location.exists) {
            return location;
        }
    }
    return {.exists = name.starts_with("node:")};
}

} // namespace

const Json* codeSettingOf(const Agent& agent)
{
    const Plugin plugin = findPlugin(agent.target.driver).value_or(Plugin());
    std::vector<std::string> names = alternativeSettings(plugin);
    if (const Json* required = plugin.settings.find("required")) {
        std::ranges::transform(required->children, std::back_inserter(names), &Json::string);
    }
    for (const std::string& name : names) {
        if (formatOfSetting(plugin, name).ends_with("-path")) {
            return agent.target.settings.find(name);
        }
    }
    return nullptr;
}

TargetLocation locateTarget(const Agent& agent, const std::string& name)
{
    TargetLocation beside = locationAt(fs::path(agent.source.folder) / name);
    const bool hasSlash = name.find('/') != std::string::npos;
    switch (capabilitiesOf(agent.target.driver).exportAs) {
    case Capabilities::Export::Python: {
        const bool isPath = hasSlash || name.ends_with(".py");
        TargetLocation named = locateInPython(agent, isPath ? "" : name);
        beside.searchPath = named.searchPath;
        return isPath ? beside : named;
    }
    case Capabilities::Export::Node:
        if (!name.starts_with('.') && !name.starts_with('/') && !(beside.exists && beside.path.has_extension())) {
            return locateInNode(agent, name);
        }
        for (const char* suffix : {".js", ".json", ".node"}) {
            if (TargetLocation file = locationAt(beside.path.string() + suffix); !beside.exists && file.exists) {
                return file;
            }
        }
        return beside;
    case Capabilities::Export::Native:
        return hasSlash ? beside : TargetLocation{.exists = name.find(".so") != std::string::npos};
    default: return beside;
    }
}

} // namespace covey
