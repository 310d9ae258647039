#pragma once

#include "core/features/team/protocol/team.h"
#include "core/features/team/team_options.h"
#include "core/features/team/topics.h"
#include "core/results/run_control.h"

#include <chrono>

namespace covey {

/// What it takes to run a member.
struct MemberSetup {
    /// Null if its file has mistakes.
    std::shared_ptr<const Agent> agent;
    /// Its name within its suite, if it is a test.
    std::string test;
    /// As TestListing::sharesProcess.
    bool sharesProcess = false;
    /// Its share of the budget, if nobody knows how long it takes.
    std::optional<double> mostSeconds;
    /// The traces with which it has helped before.
    std::vector<Trace> evidence;
    /// The inputs of an agent's earlier run, if none has changed. Its file accesses then need no watching.
    std::vector<team::Input> currentInputs;

    bool isTest() const { return !test.empty(); }
};

/// A folder's team, ready for a cycle. The three lists are in the same order.
struct Roster {
    TopicNamer namer;
    std::vector<MemberSetup> setups;
    std::vector<team::Member> members;
    std::vector<team::Participant> participants;
    team::CycleSettings settings;
    /// Mistakes in agents' files, and warnings.
    std::vector<Problem> problems;
    /// From before any file was read, so that a later change to one is noticed.
    std::chrono::system_clock::time_point assembled = std::chrono::system_clock::now();
};

/// Reads the agents, lists the tests of suites, recalls what each knows, and keeps those of the shard.
Result<Roster> assembleTeam(const TeamOptions& options, RunControl& control);

} // namespace covey
