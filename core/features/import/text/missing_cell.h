#pragma once

#include <string_view>

namespace covey {

/// As people, spreadsheets, R and pandas say that there is no value: nothing, a dash, "n/a", "NaN"...
bool isMissingCell(std::string_view cell);

} // namespace covey
