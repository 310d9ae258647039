#pragma once

#include "core/base/problem.h"

#include <array>
#include <functional>
#include <map>
#include <optional>

/// How agents decide among themselves who runs and who helps. Nothing here starts a target or reads a clock, so real
/// runs, simulations and tests share all of it.
namespace covey::team {

using MemberId = std::uint32_t;
inline constexpr MemberId nobody = UINT32_MAX;

/// Sorted names of what runs can touch: a function, a requirement, a goal on a target.
using Topics = std::vector<std::string>;

bool holds(const Topics& topics, const std::string& topic);
std::size_t countShared(const Topics& some, const Topics& others);
/// Code is touched as "FILE" and as "FILE:FUNCTION". Gives the file if `topic` is a function among `touches`.
std::optional<std::string> fileOfFunction(const Topics& touches, const std::string& topic);
/// Sorts, and drops repeats.
Topics toTopics(std::vector<std::string> names);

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

Topics topicsOf(const Gaps& gaps);
std::vector<std::string> namesOf(const Gaps& gaps);
/// The first few names, for a sentence.
std::string listOf(const Gaps& gaps);
/// Takes out of `gaps` those that `closed` has.
void close(Gaps& gaps, const Gaps& closed);
/// Takes out the gaps of goals that are met in spite of them.
void dropTolerated(Gaps& gaps);

/// The sliders, each from 0 to 1.
struct Temperament {
    double ask = 0.5;
    double give = 0.5;
    double urgency = 0.5;
    double dedication = 0.5;

    bool operator==(const Temperament&) const = default;
};

inline constexpr std::array<std::pair<std::string_view, double Temperament::*>, 4> sliders
    = {{{"ask", &Temperament::ask},
        {"give", &Temperament::give},
        {"urgency", &Temperament::urgency},
        {"dedication", &Temperament::dedication}}};

/// How a peer has answered the requests that it was able to take.
struct HelpRecord {
    std::uint32_t asked = 0;
    std::uint32_t helped = 0;

    /// A half for a stranger.
    double reliability() const { return (helped + 1.0) / (asked + 2.0); }
    bool operator==(const HelpRecord&) const = default;
};

using HelpRecords = std::map<MemberId, HelpRecord>;

/// All that a decision to ask or to give depends on, beside the sliders. Numbers go from 0 to 1.
struct Situation {
    /// The share of its own goals that it has not reached.
    double distance = 0;
    double budgetLeft = 1;
    /// How much of the need the helper reaches, and has as a purpose of its own.
    double overlap = 0;
    /// The other's reliability, and its urgency.
    double record = 0.5;
    double peerUrgency = 0.5;
    /// The request is for work, and not only for an answer.
    bool isForWork = true;
    bool isEscalated = false;
    bool touchesChange = false;
    std::string peer;
};

/// `ask_when` or `give_when`.
using Rule = std::function<Result<bool>(const Situation&)>;

/// An agent or a test, as it enters a cycle.
struct Member {
    std::string name;
    /// A test runs whole or not at all, and has no test data to share.
    bool isTest = false;
    Temperament temperament;
    Rule askWhen;
    Rule giveWhen;
    MemberId superior = nobody;

    /// How much a run of it is worth now, from 0 to 1, and why. With 0 it does not bid.
    double claim = 1;
    Message why;
    /// It has been left out for so long that it goes before all bids.
    bool isDue = false;
    /// What a run of it is expected to take.
    double seconds = 1;

    /// Members with the same target can use each other's test data. Empty: none can.
    std::string target;
    /// What its runs touch; absent until a run has shown that.
    std::optional<Topics> touches;
    /// Those of them that have changed, that its goals are about, and whose last changes it found faults after.
    Topics changed;
    Topics purposes;
    Topics faulty;
    double distance = 0;
    HelpRecords records;

    /// It ended the last cycle out of order.
    bool wasOutOfOrder = false;
    /// Why it cannot even try, such as a mistake in its file.
    std::optional<Message> breakdown;
};

} // namespace covey::team
