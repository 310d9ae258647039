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
/// Takes out the gaps of goals that are met in spite of them.
void dropTolerated(Gaps& gaps);

/// All that a decision to ask or to give depends on, beside the sliders. Numbers go from 0 to 1.
struct HelpContext {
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
