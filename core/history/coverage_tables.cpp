#include "core/history/parts.h"

namespace covey {

HistoryPart coverageTables()
{
    return {};
}

} // namespace covey
