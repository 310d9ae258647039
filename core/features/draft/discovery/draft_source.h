#pragma once

#include "core/features/draft/discovery/discovery.h"

namespace covey {

/// An option of `covey new`, and a field of the New agent wizard.
struct DraftInput {
    /// The option without its dashes. Sources may share one.
    std::string name;
    Message label;
    Message help;
    /// Stands for the value in `covey new --help`: "FILE".
    std::string placeholder;
    /// If it can be a file, which: "*.json *.graphml".
    std::string filePatterns;
    bool required = false;
    /// The key of the agent's `target` that holds it, if any.
    std::string setting;
    /// It may be given several times, and then has a line for each.
    bool isRepeatable = false;
    /// It takes no value, and is "true" or empty.
    bool isFlag = false;
};

/// Where a new agent can come from. `covey new` and the wizard are both made from a list of these.
struct DraftSource {
    Message title;
    Message summary;
    /// The first one's name selects the source, as in `--python`.
    std::vector<DraftInput> inputs;
    /// May be slow, and is called off the window's thread.
    Result<Discovery> (*discover)(const DiscoveryRequest&) = nullptr;
    /// More commands can be discovered for an agent whose driver drafts with this source.
    bool canExtendAgent = false;

    const std::string& name() const { return inputs.front().name; }
};

} // namespace covey
