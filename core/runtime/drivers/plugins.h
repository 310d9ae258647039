#pragma once

#include "core/results/plugin.h"

#include <optional>
#include <span>

namespace covey {

/// Ours and the user's, sorted by name. Reads manifests, and runs nothing.
std::vector<Plugin> findPlugins();
std::optional<Plugin> findPlugin(std::string_view name);
/// None if there is no such driver.
Capabilities capabilitiesOf(std::string_view driver);

/// What is wrong with the manifest in the plugin folder of that name, if there is such a folder.
std::optional<Problem> whyNoPlugin(std::string_view name);

/// The schema of what every target takes. In every schema, a property has `title` and `description`, and may
/// have `default`, `enum`, `examples` and a `format`: "file-path", "directory-path", "c-prototype", "c-declarations"
/// or "c-sources".
const Json& commonSettings();
/// Empty if it has none.
std::string formatOfSetting(const Plugin& plugin, std::string_view setting);
/// The settings of which a target takes exactly one: those that its schema's `oneOf` requires.
std::vector<std::string> alternativeSettings(const Plugin& plugin);

/// An unknown driver, and settings that are unknown, missing or wrong, each with its span.
std::vector<Problem> checkTarget(const Json& target, std::span<const Plugin> plugins);

} // namespace covey
