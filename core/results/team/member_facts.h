#pragma once

#include "core/base/sort_unique.h"
#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace covey::team {

using MemberId = std::uint32_t;
inline constexpr MemberId nobody = UINT32_MAX;

/// Sorted names of what runs can touch: a function, a requirement, a goal on a target.
using Topics = std::vector<std::string>;

inline Topics toTopics(std::vector<std::string> names)
{
    sortUnique(names);
    return names;
}

/// A part of a goal that has not been reached, such as one branch.
struct Gap {
    std::string name;
    std::string topic;
    /// Which of its member's goals it belongs to, and how many gaps that goal can have and still be met.
    std::uint32_t goal = 0;
    std::uint32_t slack = 0;

    bool operator==(const Gap&) const = default;
};
using Gaps = std::vector<Gap>;

/// The numbers of an agent's `willingness`, each from 0 to 1.
struct Sliders {
    double ask = 0.5;
    double give = 0.5;
    double urgency = 0.5;
    double dedication = 0.5;

    bool operator==(const Sliders&) const = default;
};

inline constexpr std::array<std::pair<std::string_view, double Sliders::*>, 4> sliderFields
    = {{{"ask", &Sliders::ask},
        {"give", &Sliders::give},
        {"urgency", &Sliders::urgency},
        {"dedication", &Sliders::dedication}}};

/// What moves willingness away from its slider.
inline constexpr std::array factorNames = {"distance", "budget", "urgency", "dedication", "overlap", "record", "rank"};

/// How willing a member was to ask or to give: the slider's odds, multiplied by e to the sum of the factors.
/// So a slider at 0 is never, and one at 1 always.
struct WillingnessScore {
    double level = 0;
    std::array<double, factorNames.size()> factors{};

    bool isWilling() const { return level >= 0.5; }
    bool operator==(const WillingnessScore&) const = default;
};

/// How a peer has answered the requests that it was able to take.
struct HelpRecord {
    std::uint32_t asked = 0;
    std::uint32_t helped = 0;

    /// A half for a peer that was never asked.
    double reliability() const { return (helped + 1.0) / (asked + 2.0); }
    bool operator==(const HelpRecord&) const = default;
};
using HelpRecords = std::map<MemberId, HelpRecord>;

} // namespace covey::team
