#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// A FileSource: a file's bytes, or for Ecore what readEcore() makes of them.
Result<Value> readMetamodelFile(const std::string& path);

/// An InstanceOpener that reads the files which the agent's `any.instance` calls name.
std::vector<Problem> openInstanceFiles(Agent& agent);

} // namespace covey
