#include "core/base/text.h"
#include "core/runtime/c_interface/c_interface.h"
#include "core/runtime/drivers/plugins.h"
#include "core/runtime/drivers/plugins_schema.h"

#include <algorithm>

namespace covey {
namespace {

constexpr std::string_view commonSchema = R"({
  "type": "object",
  "properties": {
    "timeout_s": {
      "title": "Time limit",
      "description": "Seconds that one call may take before it counts as a hang.",
      "type": "number", "exclusiveMinimum": 0, "default": 10
    },
    "env": {
      "title": "Environment",
      "description": "Variables to set for the target.",
      "type": "object", "additionalProperties": {"type": "string"}
    },
    "directory": {
      "title": "Working folder",
      "description": "Where the target runs, if not in the agent's folder.",
      "type": "string", "format": "directory-path"
    },
    "exclusive": {
      "title": "Exclusive",
      "description": "The target cannot run twice at once, so a run has one worker however many are asked for.",
      "type": "boolean", "default": false
    },
    "confined": {
      "title": "Confined",
      "description": "Runs in a scratch folder and home, and can write nowhere else. By default only a draft does.",
      "type": "boolean"
    }
  }
})";

/// The plugin's schema with the settings that every target takes.
Json wholeSchemaOf(const Plugin& plugin)
{
    Json schema = plugin.settings;
    auto properties = std::ranges::find(schema.children, "properties", &Json::key);
    if (properties == schema.children.end()) {
        properties = schema.children.insert(properties, {.kind = Json::Kind::Object, .key = "properties"});
    }
    const std::vector<Json>& common = commonSettings().find("properties")->children;
    properties->children.insert(properties->children.end(), common.begin(), common.end());
    properties->children.push_back({.kind = Json::Kind::Object, .key = "driver"});
    return schema;
}

bool takesCPrototypes(const Plugin& plugin)
{
    const Json* schema = &plugin.settings;
    for (const char* key : {"properties", "functions", "items", "format"}) {
        schema = schema != nullptr ? schema->find(key) : nullptr;
    }
    return schema != nullptr && schema->string == "c-prototype";
}

std::vector<Problem> checkAlternatives(const Json& target, const Plugin& plugin)
{
    const std::vector<std::string> names = alternativeSettings(plugin);
    const Json* chosen = nullptr;
    for (const Json& setting : target.children) {
        if (std::ranges::count(names, setting.key) == 0) {
            continue;
        }
        if (chosen != nullptr) {
            return {{message("give '%1' or '%2', not both", chosen->key, setting.key), setting.keySpan}};
        }
        chosen = &setting;
    }
    if (chosen == nullptr && !names.empty()) {
        return {{message("'%1' needs the setting '%2'", plugin.name, join(names, "' or '")), {target.span.offset, 1}}};
    }
    return {};
}

Message unknownDriver(const std::string& name, std::span<const std::string> names)
{
    if (const std::optional<Problem> broken = whyNoPlugin(name)) {
        return message("the plugin '%1' cannot be used: %2", name, broken->text());
    }
    if (const std::optional<std::string> nearest = nearestName(name, names)) {
        return message("unknown driver '%1'; did you mean '%2'?", name, *nearest);
    }
    return message("unknown driver '%1'; use one of: %2", name, join(names, ", "));
}

} // namespace

const Json& commonSettings()
{
    static const Json schema = *parseJson(commonSchema);
    return schema;
}

std::string formatOfSetting(const Plugin& plugin, std::string_view setting)
{
    const Json* properties = plugin.settings.find("properties");
    const Json* property = properties != nullptr ? properties->find(setting) : nullptr;
    const Json* format = property != nullptr ? property->find("format") : nullptr;
    return format != nullptr ? format->string : "";
}

std::vector<std::string> alternativeSettings(const Plugin& plugin)
{
    const Json* choices = plugin.settings.find("oneOf");
    std::vector<std::string> names;
    // In a plugin of any other sort, `oneOf` is not Covey's to check.
    if (choices != nullptr && formatOfSetting(plugin, "sources") == "c-sources") {
        for (const Json& choice : choices->children) {
            if (const Json* required = choice.find("required"); required != nullptr && !required->children.empty()) {
                names.push_back(required->children[0].string);
            }
        }
    }
    return names;
}

std::vector<Problem> checkTarget(const Json& target, std::span<const Plugin> plugins)
{
    std::vector<std::string> names;
    for (const Plugin& plugin : plugins) {
        names.push_back(plugin.name);
    }
    const Json* driver = target.find("driver");
    if (driver == nullptr || !driver->isString()) {
        return {{.message = message("a target needs a 'driver', one of: %1", join(names, ", ")),
                 .span = driver != nullptr ? driver->span : Span{target.span.offset, 1}}};
    }
    const auto plugin = std::ranges::find(plugins, driver->string, &Plugin::name);
    if (plugin == plugins.end()) {
        return {{.message = unknownDriver(driver->string, names), .span = driver->span}};
    }
    std::vector<Problem> problems = compileCheck(wholeSchemaOf(*plugin))(target, plugin->name);
    if (problems.empty()) {
        problems = checkAlternatives(target, *plugin);
    }
    return problems.empty() && takesCPrototypes(*plugin) ? CInterface(target).problems : problems;
}

} // namespace covey
