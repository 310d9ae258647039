#pragma once

#include "core/features/team/protocol/member.h"
#include "core/results/team/cycle.h"
#include <atomic>

namespace covey::team {

/// A member as the stored cycles show it.
struct MemberModel {
    Member member;
    /// That its run fails, given a fault in code that it touches.
    double detection = 0.5;
    /// That it closes a gap in code that it touches.
    double helpfulness = 0.5;
    /// What each of its stored runs missed, and by how much; most often nothing.
    std::vector<std::pair<Gaps, double>> misses;
};

/// What is needed to make up more cycles like the stored ones.
struct TeamModel {
    std::vector<MemberModel> members;
    /// Sets of topics that change together: each file's functions once, and each stored cycle's change.
    std::vector<Topics> changes;
    /// That a change brings a fault.
    double faultRate = 0.5;
};

/// From cycles with their events, oldest first.
TeamModel learnModel(std::span<const Cycle> cycles);
double secondsForAll(const TeamModel& model);

struct Scenario {
    /// For each of the model's members.
    std::vector<Sliders> sliders;
    /// Of what running everything takes; absent for no budget.
    std::optional<double> budgetShare;
    bool interaction = true;
};

/// As the members last were.
Scenario presentScenario(const TeamModel& model);
/// "parser.give=0.2", or for every member "give=0.2".
Result<> applySetting(Scenario& scenario, const TeamModel& model, const std::string& setting);

struct Forecast {
    /// The mean share of their goals that the members have reached. One whose code changed and that did not run has
    /// reached none.
    double coverage = 0;
    // These add up from the first cycle.
    std::uint32_t faultsSeeded = 0;
    std::uint32_t faultsFound = 0;
    double seconds = 0;
    std::uint64_t messages = 0;
    std::uint32_t outOfOrder = 0;
};

double meanCoverage(std::span<const Forecast> forecasts);

inline constexpr std::size_t usualForecastCycles = 200;
inline constexpr std::size_t mostForecastCycles = 10'000;

/// A forecast for each cycle, of the team as it is and under a scenario.
struct ForecastPair {
    std::vector<Forecast> present;
    std::vector<Forecast> whatIf;
};

/// Both have the scenario's budget. The seed gives both the same changes, faults and luck, so that they differ only by
/// what the scenario does.
ForecastPair compareScenario(const TeamModel& model, const Scenario& scenario, std::size_t cycles, std::uint64_t seed,
                             const std::atomic<bool>& cancelled = false);

} // namespace covey::team
