#pragma once

#include "core/model/agent/agent.h"

namespace covey {

enum class GraphKind : std::uint8_t {
    /// The modes if there are any, else the states if there are few, else the abstract states.
    Fitting,
    /// The state machine as it is drawn.
    Modes,
    /// Each reachable state of the pure model, with its values. Those that fail are marked.
    States,
    /// The mode, the enabled commands and the view, as in the workbench. Needs no pure model.
    Abstract,
};

struct DotFile {
    std::string text;
    /// What was left out, if anything.
    Message caveat;
};

/// For Graphviz. Starts no target.
Result<DotFile> writeDot(const Agent& agent, GraphKind kind);

} // namespace covey
