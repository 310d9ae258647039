#pragma once

#include <QString>

namespace covey {

/// As people, spreadsheets, R and pandas say that there is no value: nothing, a dash, "n/a", "NaN"...
bool isMissingCell(const QString& cell);

} // namespace covey
