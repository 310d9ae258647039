#pragma once

#include "core/features/team/protocol/member.h"
#include "core/results/team/cycle.h"

namespace covey::team {

/// A member as the stored cycles show it.
struct Likeness {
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
    std::vector<Likeness> members;
    /// What can change together, such as the functions of a file; each as often as it was seen to, and once more.
    std::vector<Topics> changes;
    /// That a change brings a fault.
    double faultRate = 0.5;
};

inline constexpr std::size_t cyclesLearnedFrom = 100;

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
    std::uint32_t breakdowns = 0;
};

double meanCoverage(std::span<const Forecast> forecasts);

inline constexpr std::size_t usualForecastCycles = 200;
inline constexpr std::size_t mostForecastCycles = 10'000;

/// One for each cycle. A seed gives the same changes, faults and luck under any scenario, so that two forecasts differ
/// only by what the scenarios do.
std::vector<Forecast> forecast(const TeamModel& model, const Scenario& scenario, std::size_t cycles, std::uint64_t seed,
                               const std::function<bool()>& isCancelled = {});

} // namespace covey::team
