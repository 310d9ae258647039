#pragma once

#include "core/engine/data/metamodel.h"
#include "core/model/agent/agent.h"

namespace covey {

/// Gives each `any.instance` of the agent its source. The files that are read are kept in the agent's source.
std::vector<Problem> openInstanceUses(Agent& agent, const FileSource& readFile);

/// An InstanceOpener that takes the files from the agent's source, as a worker must. An agent from a history has none
/// there, and can then only replay.
std::vector<Problem> reopenInstanceUses(Agent& agent);

} // namespace covey
