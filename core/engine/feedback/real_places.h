#pragma once

#include "core/model/value/value.h"

namespace covey {

/// Whether it is a text that names a host, a file that exists, or a place in a folder that does. A target may open,
/// overwrite or delete what it is given, so such a text is never taken from its code for a draw.
bool namesRealPlace(const Value& value, const std::string& agentFolder);

} // namespace covey
