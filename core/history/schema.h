#pragma once

#include <array>
#include <span>

namespace covey {

class Database;

/// "Covy", as SQLite's `application_id`.
inline constexpr int historyApplicationId = 0x436F7679;

struct Migration {
    const char* script = "";
    /// Runs after it, for what SQL cannot do.
    void (*convert)(Database& database) = nullptr;
};

/// Migration N takes a history from version N to N + 1; `user_version` counts those that have run.
/// A released one never changes.
std::span<const Migration> historyMigrations();

/// The tables whose rows belong to a run, through their column `run`. Merging copies them.
inline constexpr std::array recordedTables
    = {"reports", "blocks", "failures", "output", "commands", "machine_speeds", "run_code"};
/// Those that the user adds to after the run, so that two copies of a run may differ in them.
inline constexpr std::array annotationTables = {"tags", "marks"};
/// Those that belong to no run. Their keys mean the same in every history, and merging a whole history copies them.
inline constexpr std::array importedTables = {"benchmarks", "corpus"};

} // namespace covey
