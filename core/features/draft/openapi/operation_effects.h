#pragma once

#include "core/features/draft/openapi/api.h"

namespace covey {

/// Whether its name or its path says that it destroys something, whatever its method.
bool soundsDestructive(const ApiOperation& operation);

/// Whether it is a POST that, by its description, only reads or adds. In doubt it is not.
bool onlyAdds(const ApiOperation& operation);

/// Whether making an item, or one that holds it, may overwrite another or leave a mark on somebody else's.
bool isRiskyToCreate(const Api& api, const ApiResource* resource);

} // namespace covey
