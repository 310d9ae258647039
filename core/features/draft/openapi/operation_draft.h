#pragma once

#include "core/features/draft/discovery/discovery.h"
#include "core/features/draft/openapi/api.h"

namespace covey {

/// The command for an operation; for one that reads an item or lists them, also one that looks for deleted items.
Offer draftOperation(const ApiNode& root, const Api& api, const ApiOperation& operation);

/// The environment variable from which a security scheme's secret is read.
std::string secretVariable(const std::string& scheme);
/// By name.
ApiNode securitySchemes(const ApiNode& root);

} // namespace covey
