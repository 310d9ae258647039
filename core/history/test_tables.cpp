#include "core/history/parts.h"

namespace covey {
namespace {

constexpr const char* testTablesScript = R"sql(
CREATE TABLE tests (
    id   INTEGER PRIMARY KEY, -- from 1, without gaps
    name TEXT NOT NULL UNIQUE,
    file TEXT NOT NULL DEFAULT '' -- its source, where a report names it
);
)sql";

} // namespace

HistoryPart testTables()
{
    return {.secondVersion = testTablesScript};
}

} // namespace covey
