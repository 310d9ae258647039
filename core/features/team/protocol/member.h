#pragma once

#include "core/base/problem.h"
#include "core/results/team/member_facts.h"

#include <functional>
#include <optional>

namespace covey::team {

bool holds(const Topics& topics, const std::string& topic);
std::size_t countShared(const Topics& some, const Topics& others);
/// Code is touched as "FILE" and as "FILE:FUNCTION". Gives the file if `topic` is a function among `touches`.
std::optional<std::string> fileOfFunction(const Topics& touches, const std::string& topic);

Topics topicsOf(const Gaps& gaps);
std::vector<std::string> namesOf(const Gaps& gaps);
/// The first few names, for a sentence.
std::string listOf(const Gaps& gaps);
/// Takes out of `gaps` those that `closed` has.
void close(Gaps& gaps, const Gaps& closed);
/// Takes out the gaps of each goal whose `at_least` allows that many.
void dropTolerated(Gaps& gaps);

/// All that a decision to ask or to give depends on, beside the sliders. Numbers go from 0 to 1.
struct HelpContext {
    /// The share of its own goals that it has not reached.
    double distance = 0;
    double budgetLeft = 1;
    /// How much of what is asked for the helper's runs touch, and its own goals are about.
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
using Rule = std::function<Result<bool>(const HelpContext&)>;

/// An agent or a test, as it enters a cycle.
struct Member {
    std::string name;
    /// A test runs whole or not at all, and has no test data to share.
    bool isTest = false;
    Sliders sliders;
    Rule askWhen;
    Rule giveWhen;
    MemberId superior = nobody;

    /// How much a run of it is worth now, from 0 to 1, and why. With 0 it does not bid.
    double priority = 1;
    Message why;
    /// It has been left out for so long that it goes before all bids.
    bool isDue = false;
    /// What a run of it is expected to take.
    double seconds = 1;

    /// Members with the same target can use each other's test data. Empty: none can.
    std::string target;
    /// What its runs touch; absent until a run has shown that.
    std::optional<Topics> touches;
    /// Of those topics: the ones that have changed, the ones that its goals are about, and the ones that had changed
    /// when it last found faults.
    Topics changed;
    Topics purposes;
    Topics faulty;
    /// The share of its goals that it missed last time.
    double distance = 0;
    HelpRecords records;

    /// It ended the last cycle out of order.
    bool wasOutOfOrder = false;
    /// Why it cannot even try, such as a mistake in its file.
    std::optional<Message> problem;

    /// Whether work that takes `cost` is worth starting with so much of the budget left. A test needs all of that
    /// time; an agent can stop early, and needs a quarter.
    bool canAfford(double cost, double left) const { return left >= cost * (isTest ? 1 : 0.25); }
};

} // namespace covey::team
