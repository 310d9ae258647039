#pragma once

#include <array>
#include <span>

namespace covey {

/// "Covy", as SQLite's `application_id`.
inline constexpr int historyApplicationId = 0x436F7679;

/// Script N takes a history from version N to N + 1; `user_version` counts those that have run.
/// A released script never changes.
std::span<const char* const> historyMigrations();

/// The tables whose rows belong to a run, through their column `run`. Merging copies them.
inline constexpr std::array recordedTables
    = {"reports", "blocks", "failures", "output", "commands", "machine_speeds", "run_code"};
/// Those that the user adds to after the run, so that two copies of a run may differ in them.
inline constexpr std::array annotationTables = {"tags", "marks"};
/// Those that belong to no run. Their keys mean the same in every history, and merging a whole history copies them.
inline constexpr std::array importedTables = {"benchmarks"};

} // namespace covey
