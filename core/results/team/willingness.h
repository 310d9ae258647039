#pragma once

#include "core/results/team/member.h"

#include <array>

namespace covey::team {

/// What moves willingness away from its slider.
enum class Factor : std::uint8_t { Distance, Budget, Urgency, Dedication, Overlap, Record, Rank };

inline constexpr std::array factorNames = {"distance", "budget", "urgency", "dedication", "overlap", "record", "rank"};

/// The slider's odds, multiplied by e to the sum of the factors. So a slider at 0 is never, and one at 1 always.
struct Inclination {
    double level = 0;
    std::array<double, factorNames.size()> factors{};

    bool isWilling() const { return level >= 0.5; }
    bool operator==(const Inclination&) const = default;
};

Inclination willingnessToAsk(const Temperament& temperament, const Situation& situation);
Inclination willingnessToGive(const Temperament& temperament, const Situation& situation);

} // namespace covey::team
