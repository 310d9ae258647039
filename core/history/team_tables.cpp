#include "core/history/parts.h"

namespace covey {

HistoryPart teamTables()
{
    return {};
}

} // namespace covey
