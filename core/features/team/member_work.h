#pragma once

#include "core/features/runnable/runnable.h"
#include "core/features/team/roster.h"

namespace covey {

class AccessWatch;
struct Accesses;

/// One job, with all that its thread needs.
struct Assignment {
    team::Job job;
    const MemberSetup& setup;
    const TopicNamer& namer;
    const TeamOptions& options;
    /// What any member was known to touch when the cycle began.
    const team::Topics& knownTopics;
    /// Tests' results are recorded as one cycle of this name.
    const std::string& cycleLabel;
    /// For job.wanted, by name.
    std::map<std::string, GapTarget> gapTargets;
    /// From peers.
    std::vector<Trace> testData;
    /// The member's own run, if that has been.
    std::shared_ptr<const RunReport> report;
    /// No test has run in this suite's runner yet.
    bool isFirstInRunner = false;
    /// Records the files that its own run opens; null if they would not be stored.
    AccessWatch* watch = nullptr;
};

struct WorkDone {
    team::JobResult result;
    std::shared_ptr<const RunReport> report;
    /// For result.gaps, by name.
    std::map<std::string, GapTarget> gapTargets;
    /// Of its own run, if that was watched, was complete, and passed.
    std::shared_ptr<const Accesses> accesses;
};

/// Runs the member if it has not run, and gathers evidence for what is wanted of it.
WorkDone doAssignment(Assignment assignment, Runnable& runnable, RunControl& control);

} // namespace covey
