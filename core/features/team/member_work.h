#pragma once

#include "core/features/team/roster.h"

namespace covey {

class AccessWatch;
class SuiteSession;
struct Accesses;

/// One job, with all that its thread needs.
struct Assignment {
    team::Job job;
    const Recruit& recruit;
    const TopicNamer& namer;
    const TeamOptions& options;
    /// What any member was known to touch when the cycle began.
    const team::Topics& knownTopics;
    /// Tests' results are recorded as one cycle of this name.
    const std::string& cycleLabel;
    /// For job.wanted, by name.
    std::map<std::string, Errand> errands;
    /// From peers.
    std::vector<Trace> testData;
    /// The member's own run, if that has been.
    std::shared_ptr<const RunReport> report;
    /// Null unless the member is a test.
    SuiteSession* session = nullptr;
    bool isFirstInSession = false;
    /// For its own run; null if nobody would keep what it sees.
    AccessWatch* watch = nullptr;
};

struct WorkDone {
    team::JobResult result;
    std::shared_ptr<const RunReport> report;
    /// For result.gaps, by name.
    std::map<std::string, Errand> errands;
    /// Of its own run, if that was watched, was whole, and passed.
    std::shared_ptr<const Accesses> accesses;
};

/// Whether a suite's tests run in one process.
bool sharesProcess(const Agent& suite);

/// Runs the member if it has not run, and gathers evidence for what is wanted of it.
WorkDone doAssignment(Assignment assignment, RunControl& control);

} // namespace covey
