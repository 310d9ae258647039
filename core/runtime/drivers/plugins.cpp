#include "core/runtime/drivers/plugins.h"

#include "core/base/files.h"
#include "core/runtime/drivers/plugins_schema.h"

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace covey {
namespace {

constexpr std::size_t manifestSizeLimit = std::size_t{1} << 20;

// Unknown fields are let through, so that a plugin may be newer than Covey.
constexpr std::string_view manifestSchema = R"({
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
    "worker": {"type": "array", "items": {"type": "string"}, "minItems": 1}
  }
})";

/// The first to have a name keeps it.
std::vector<std::filesystem::path> pluginHomes()
{
    std::vector<std::filesystem::path> homes;
    const char* listed = std::getenv("COVEY_PLUGIN_PATH");
    std::istringstream path(listed != nullptr ? listed : "");
    for (std::string home; std::getline(path, home, ':');) {
        if (std::error_code ignored; !home.empty()) {
            homes.push_back(std::filesystem::absolute(home, ignored));
        }
    }
    homes.emplace_back(userPluginFolder());
    homes.emplace_back(installFolder() + "/lib/covey/plugins");
    return homes;
}

Result<Plugin> readPlugin(const std::filesystem::path& folder)
{
    static const Json schema = *parseJson(manifestSchema);
    const std::string file = folder / "plugin.json";
    const Result<std::string> text = readFile(file, manifestSizeLimit);
    if (!text) {
        return fail(located(text.error(), file, ""));
    }
    Result<Json> manifest = parseJson(*text);
    if (!manifest) {
        return fail(located(manifest.error(), file, *text));
    }
    if (const std::vector<Problem> problems = checkAgainstSchema(*manifest, schema, "plugin.json"); !problems.empty()) {
        return fail(located(problems.front(), file, *text));
    }
    const auto field = [&](std::string_view key, const std::string& otherwise) {
        const Json* found = manifest->find(key);
        return found != nullptr ? found->string : otherwise;
    };
    Plugin plugin{.name = field("name", ""), .summary = field("summary", ""), .folder = folder};
    plugin.title = field("title", plugin.name);
    const Json* settings = manifest->find("settings");
    plugin.settings = settings != nullptr ? *settings : *parseJson(R"({"type": "object", "properties": {}})");
    plugin.manifest = std::move(*manifest);
    return plugin;
}

} // namespace

std::string userPluginFolder()
{
    if (const char* data = std::getenv("XDG_DATA_HOME"); data != nullptr && *data != '\0') {
        return std::string(data) + "/covey/plugins";
    }
    const char* home = std::getenv("HOME");
    return std::string(home != nullptr ? home : "") + "/.local/share/covey/plugins";
}

std::vector<Plugin> findPlugins()
{
    std::vector<Plugin> plugins;
    for (const std::filesystem::path& home : pluginHomes()) {
        std::error_code unreadable;
        for (const auto& entry : std::filesystem::directory_iterator(home, unreadable)) {
            Result<Plugin> plugin = readPlugin(entry.path());
            if (plugin && std::ranges::find(plugins, plugin->name, &Plugin::name) == plugins.end()) {
                plugins.push_back(std::move(*plugin));
            }
        }
    }
    std::ranges::sort(plugins, {}, &Plugin::name);
    return plugins;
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
