#pragma once

#include "core/agent/agent.h"

namespace covey {

/// A folder with a manifest, `plugin.json`.
struct Plugin {
    std::string name;
    std::string title;
    std::string summary;
    std::string folder;
    /// The JSON Schema of its own settings. Every target also takes `driver`, `timeout_s`, `env` and `directory`.
    Json settings;
    Json manifest;
};

/// Ours and the user's, by name. Reads manifests, and runs nothing.
std::vector<Plugin> findPlugins();

/// An unknown driver, and settings that are unknown, missing or wrong, each with its span.
std::vector<Problem> checkTarget(const Json& target, std::span<const Plugin> plugins);

/// How to start a program that calls serveWorker().
struct Launch {
    /// The first is a path, or a name on the PATH.
    std::vector<std::string> arguments;
    /// Added to our own environment; the target's `env` is included.
    std::vector<std::pair<std::string, std::string>> environment;
    std::string directory;
};

/// For a pure model too.
Result<Launch> launchFor(const Agent& agent);

/// Where the programs keep `lib/covey` and `share/covey`: the folder above their own.
std::string installFolder();

} // namespace covey
