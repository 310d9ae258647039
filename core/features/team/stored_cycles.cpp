#include "core/features/team/stored_cycles.h"

#include "core/history/team_store.h"

namespace covey {

Result<std::vector<team::ListedCycle>> listStoredCycles(const std::string& historyPath)
{
    constexpr std::size_t mostListed = 200;
    return listTeamRuns(historyPath, mostListed);
}

Result<team::Cycle> loadStoredCycle(const std::string& historyPath, std::int64_t id)
{
    return loadTeamRun(historyPath, id);
}

Result<RecentCycles> learnFromRecentCycles(const std::string& historyPath)
{
    constexpr std::size_t cyclesLearnedFrom = 100;
    return loadRecentTeamRuns(historyPath, cyclesLearnedFrom, TeamDetail::Events)
        .map([](std::vector<team::Cycle> cycles) {
            team::TeamModel model = team::learnModel(cycles);
            return RecentCycles{std::move(cycles), std::move(model)};
        });
}

} // namespace covey
