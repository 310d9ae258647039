#pragma once

#include "core/base/problem.h"

#include <QString>

namespace covey {

/// Copies the example, with its change made, to the user's folder unless it is there; builds it; and gives the folder.
Result<QString> prepareTeamExample();

} // namespace covey
