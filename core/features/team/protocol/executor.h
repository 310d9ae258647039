#pragma once

#include "core/features/team/protocol/member.h"
#include "core/results/team/event.h"

namespace covey::team {

/// A turn on a worker. A member has one at a time.
struct Job {
    MemberId member = nobody;
    /// It is the member's run of this cycle. Otherwise only evidence is wanted: from that run if it has been, and
    /// else from a short errand.
    bool isOwn = true;
    /// The most seconds that the budget has for it; infinite without a budget.
    double cap = 0;
    /// What others have asked it to reach.
    Gaps wanted;
};

struct JobResult {
    Verdict ending = Verdict::Passed;
    double seconds = 0;
    /// What put it out of order, or left it inconclusive.
    Message problem;
    std::vector<std::string> faults;
    std::vector<Evidence> evidence;
    // These are read only of a member's own run.
    Topics touches;
    Gaps gaps;
    double distance = 0;
    /// It was stopped or capped, so that what it missed says little.
    bool wasCutShort = false;
};

/// Does the work that a team decides on: with real targets, or in a simulation.
class Executor {
public:
    virtual ~Executor() = default;

    /// Returns at once. Every job is answered by Team::finish(), later.
    virtual void start(const Job& job) = 0;
    /// Makes that answer come soon.
    virtual void stop(MemberId member) = 0;
    /// The chance that a member can close a gap in a topic that it touches, from 0 to 1.
    virtual double chance(MemberId member, const Gap& gap) = 0;
    /// Hands over traces for the other's next run to start with, and gives their number.
    virtual std::size_t shareData(MemberId from, MemberId to) = 0;
};

} // namespace covey::team
