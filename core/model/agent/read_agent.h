#pragma once

#include "core/model/agent/agent.h"

#include <functional>

namespace covey {

struct AgentCheck {
    /// Null if any problem is an error.
    std::shared_ptr<const Agent> agent;
    /// All of them, located, in the order of the text.
    std::vector<Problem> problems;

    /// The agent, or else the first error.
    Result<std::shared_ptr<const Agent>> result() const;
};

/// Checks a `target` object against the drivers that are installed.
using TargetCheck = std::function<std::vector<Problem>(const Json& target)>;

/// Gives each of the agent's `instanceUses` its source. core/engine/data has those that a worker and a front end use.
using InstanceOpener = std::vector<Problem> (*)(Agent& agent);

/// Runs nothing, and reads no file but through `openInstances`, without which `any.instance` can only replay. With no
/// `checkTarget` the agent is one that was accepted before, as in a history, and is refused only if it cannot run.
AgentCheck readAgent(AgentSource source, const TargetCheck& checkTarget = {}, InstanceOpener openInstances = nullptr);

/// A pure expression over an agent's state, constants and definitions, for Stepper::query. Spans are within `source`.
Result<Line> compileQuery(const Agent& agent, std::string_view source);

} // namespace covey
