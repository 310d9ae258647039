#pragma once

#include "core/model/agent/field_reader.h"
#include "core/model/agent/read_agent.h"

namespace covey {

/// Gives each `any.instance` its source. What `readMetamodel` reads is kept in the agent's source, from where a worker,
/// which has no reader, takes it. With neither, as in a history, the agent can only replay.
void openInstanceUses(Agent& agent, MetamodelReader readMetamodel, FieldReader& fields);

} // namespace covey
