#include "core/runtime/drivers/plugins.h"

#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/base/launch.h"
#include "core/base/text.h"
#include "core/runtime/drivers/plugins_schema.h"

#include <algorithm>
#include <cassert>
#include <filesystem>

namespace covey {
namespace {

constexpr std::size_t manifestSizeLimit = std::size_t{1} << 20;

// Unknown fields are let through, so that a plugin may be newer than Covey.
// The words of `export`, `debug`, `cover` and `jobs` are in the order of their enumerators in Capabilities.
constexpr std::string_view manifestSchemaText = R"({
  "type": "object",
  "required": ["covey_plugin", "name"],
  "additionalProperties": true,
  "properties": {
    "covey_plugin": {"enum": [1]},
    "name": {"type": "string", "minLength": 1},
    "title": {"type": "string"},
    "summary": {"type": "string"},
    "settings": {"type": "object"},
    "command": {"type": "array", "items": {"type": "string"}, "minItems": 1},
    "worker": {"type": "array", "items": {"type": "string"}, "minItems": 1},
    "capabilities": {
      "type": "object",
      "additionalProperties": true,
      "properties": {
        "draft": {"enum": ["python", "node", "header", "openapi"]},
        "export": {"enum": ["none", "python", "node", "native", "http", "shell"]},
        "debug": {"enum": ["none", "gdb", "pdb", "node-inspect"]},
        "cover": {"enum": ["gcov-files", "gcov-in-process", "coverage.py"]},
        "jobs": {"enum": ["one", "any", "own-port"]},
        "inspect": {"type": "boolean"},
        "lanes": {"type": "boolean"},
        "methods": {"type": "array", "items": {"type": "string", "minLength": 1}}
      }
    }
  }
})";

const Json& manifestSchema()
{
    static const Json schema = *parseJson(manifestSchemaText);
    return schema;
}

std::filesystem::path ourPluginHome()
{
    return installFolder() + "/lib/covey/plugins";
}

/// The first to have a name keeps it.
std::vector<std::filesystem::path> pluginHomes()
{
    std::vector<std::filesystem::path> homes;
    const std::string listed = environmentVariable("COVEY_PLUGIN_PATH");
    for (const std::string_view home : split(listed, ':')) {
        if (std::error_code ignored; !home.empty()) {
            homes.push_back(std::filesystem::absolute(home, ignored));
        }
    }
    const std::string data = environmentVariable("XDG_DATA_HOME");
    homes.emplace_back((data.empty() ? environmentVariable("HOME") + "/.local/share" : data) + "/covey/plugins");
    homes.push_back(ourPluginHome());
    return homes;
}

Json memberOrNull(const Json& object, std::string_view key)
{
    const Json* member = object.find(key);
    return member != nullptr ? *member : Json();
}

std::vector<std::string> wordsIn(const Json& list)
{
    std::vector<std::string> words;
    std::ranges::transform(list.children, std::back_inserter(words), &Json::string);
    return words;
}

template <typename Enum> Enum enumeratorAt(const Json& capabilities, std::string_view key)
{
    const Json* given = capabilities.find(key);
    if (given == nullptr) {
        return Enum();
    }
    const Json* schema = manifestSchema().find("properties")->find("capabilities")->find("properties")->find(key);
    const std::vector<Json>& words = schema->find("enum")->children;
    const auto word = std::ranges::find(words, given->string, &Json::string);
    assert(word != words.end());
    return static_cast<Enum>(word - words.begin());
}

Capabilities readCapabilities(const Json& given)
{
    return {.draft = memberOrNull(given, "draft").string,
            .exportAs = enumeratorAt<Capabilities::Export>(given, "export"),
            .debugger = enumeratorAt<Capabilities::Debugger>(given, "debug"),
            .coverage = enumeratorAt<Capabilities::Coverage>(given, "cover"),
            .jobs = enumeratorAt<Capabilities::Jobs>(given, "jobs"),
            .canInspect = memberOrNull(given, "inspect").boolean,
            .hasLanes = memberOrNull(given, "lanes").boolean,
            .methods = wordsIn(memberOrNull(given, "methods"))};
}

Result<Plugin> readPlugin(const std::filesystem::path& folder)
{
    thread_local const SchemaCheck checkManifest = compileCheck(manifestSchema());
    const std::string file = folder / "plugin.json";
    const Result<std::string> text = readFile(file, manifestSizeLimit);
    const Result<Json> manifest = text.and_then(parseJson);
    const std::vector<Problem> problems
        = manifest ? checkManifest(*manifest, "plugin.json") : std::vector{manifest.error()};
    if (!problems.empty()) {
        return fail(located(problems.front(), file, text.value_or("")));
    }
    Plugin plugin{.name = manifest->find("name")->string,
                  .summary = memberOrNull(*manifest, "summary").string,
                  .folder = folder,
                  .isWorker = manifest->find("worker") != nullptr};
    const Json* title = manifest->find("title");
    plugin.title = title != nullptr ? title->string : plugin.name;
    const Json* settings = manifest->find("settings");
    plugin.settings = settings != nullptr ? *settings : *parseJson(R"({"type": "object", "properties": {}})");
    plugin.program = wordsIn(memberOrNull(*manifest, plugin.isWorker ? "worker" : "command"));
    if (const Json* capabilities = manifest->find("capabilities")) {
        plugin.capabilities = readCapabilities(*capabilities);
    } else if (const std::filesystem::path ours = ourPluginHome() / plugin.name;
               folder.parent_path() != ourPluginHome() && ours.parent_path() == ourPluginHome()) {
        // It may take the place of one of ours.
        plugin.capabilities = readPlugin(ours).value_or(Plugin()).capabilities;
    }
    return plugin;
}

/// All of them if no name is `wanted`. Otherwise it skips ours of other names, whose folders are named as they are.
std::vector<Plugin> readPlugins(std::string_view wanted)
{
    std::vector<Plugin> plugins;
    for (const std::filesystem::path& home : pluginHomes()) {
        const bool skipsOthers = !wanted.empty() && home == ourPluginHome();
        std::error_code unreadable;
        for (const auto& entry : std::filesystem::directory_iterator(home, unreadable)) {
            if (skipsOthers && entry.path().filename() != wanted) {
                continue;
            }
            Result<Plugin> plugin = readPlugin(entry.path());
            if (plugin && std::ranges::find(plugins, plugin->name, &Plugin::name) == plugins.end()) {
                plugins.push_back(std::move(*plugin));
            }
        }
    }
    return plugins;
}

} // namespace

std::vector<Plugin> findPlugins()
{
    std::vector<Plugin> plugins = readPlugins({});
    std::ranges::sort(plugins, {}, &Plugin::name);
    return plugins;
}

std::optional<Plugin> findPlugin(std::string_view name)
{
    std::vector<Plugin> plugins = readPlugins(name);
    const auto plugin = std::ranges::find(plugins, name, &Plugin::name);
    return plugin != plugins.end() ? std::optional(std::move(*plugin)) : std::nullopt;
}

Capabilities capabilitiesOf(std::string_view driver)
{
    return findPlugin(driver).value_or(Plugin()).capabilities;
}

std::optional<Problem> whyNoPlugin(std::string_view name)
{
    for (const std::filesystem::path& home : pluginHomes()) {
        if (std::error_code ignored; exists(home / name / "plugin.json", ignored)) {
            if (const Result<Plugin> plugin = readPlugin(home / name); !plugin) {
                return plugin.error();
            }
        }
    }
    return std::nullopt;
}

} // namespace covey
