#pragma once

#include "core/base/json.h"
#include "core/model/value/value.h"

namespace covey {

/// As one would write it in CEL, cut at about `limit` characters. A handle reads `<label>`.
std::string toDisplay(const Value& value, std::size_t limit = 200);
/// The same, never cut, for code that is generated.
std::string toSource(const Value& value);

/// JSON for reports and for targets that take JSON. Keys, bytes (in base64), NaN, the infinities, times and handles
/// become strings. With an `indent`, a container that is too wide for one line takes several.
std::string toJson(const Value& value, int indent = 0);
Value fromJson(const Json& json);

/// "2009-02-13T23:31:30.5Z" and "1.5s".
std::string timestampText(Time time);
std::string durationText(Time time);

} // namespace covey
