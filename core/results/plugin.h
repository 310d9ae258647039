#pragma once

#include "core/base/json.h"

namespace covey {

/// What a driver offers besides calls, from `capabilities` in its manifest. Nothing else tells one driver from another.
/// docs/plugins.md gives the meaning of each.
struct Capabilities {
    enum class Export : std::uint8_t { None, Python, Node, Native, Http, Shell };
    enum class Debugger : std::uint8_t { None, Gdb, Pdb, NodeInspect };
    enum class Coverage : std::uint8_t { GcovFiles, GcovInProcess, CoveragePy };

    enum class Jobs : std::uint8_t { One, Any, OwnPort };

    /// The name of a DraftSource, or empty.
    std::string draft;
    Export exportAs = Export::None;
    Debugger debugger = Debugger::None;
    Coverage coverage = Coverage::GcovFiles;
    Jobs jobs = Jobs::One;
    bool canInspect = false;
    bool hasLanes = false;
    /// The signatures of the methods that every `sut` of this driver has.
    std::vector<std::string> methods;

    bool operator==(const Capabilities&) const = default;
};

/// A folder with a manifest, `plugin.json`.
struct Plugin {
    std::string name;
    std::string title;
    std::string summary;
    std::string folder;
    /// The JSON Schema of its own settings, besides those that every target takes.
    Json settings;
    /// With its placeholders. Empty for a driver that agents may name, but that has no program to start.
    std::vector<std::string> program;
    /// The program is a worker itself. Otherwise it speaks the process protocol.
    bool isWorker = false;
    Capabilities capabilities;
};

} // namespace covey
