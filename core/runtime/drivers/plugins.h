#pragma once

#include "core/base/process.h"
#include "core/model/agent/agent.h"

namespace covey {

/// A folder with a manifest, `plugin.json`.
struct Plugin {
    std::string name;
    std::string title;
    std::string summary;
    std::string folder;
    /// The JSON Schema of its own settings. Every target also takes `driver` and the commonSettings().
    Json settings;
    Json manifest;

    /// False for a driver that agents may name, but that has no program to start.
    bool isAvailable() const { return manifest.find("worker") != nullptr || manifest.find("command") != nullptr; }
};

/// The schema of what every target takes. In every schema, a property has `title` and `description`, and may
/// have `default`, `enum`, `examples` and a `format`: "file-path", "directory-path", "c-prototype" or "c-declarations".
const Json& commonSettings();

/// Where a user drops plugins: `covey/plugins` in XDG_DATA_HOME.
std::string userPluginFolder();

/// Ours and the user's, by name. Reads manifests, and runs nothing.
std::vector<Plugin> findPlugins();

/// Why the folder of that name among the plugins' is not a plugin, if there is one.
std::optional<Problem> whyNoPlugin(std::string_view name);

/// An unknown driver, and settings that are unknown, missing or wrong, each with its span.
std::vector<Problem> checkTarget(const Json& target, std::span<const Plugin> plugins);

/// How to start the program that calls serveWorker(), as inTargetsSurroundings() does. For a pure model too.
Result<Launch> launchFor(const Agent& agent, const std::string& temporaryFolder);

/// Where the programs keep `lib/covey` and `share/covey`: the folder above their own.
std::string installFolder();

} // namespace covey
