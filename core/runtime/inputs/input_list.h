#pragma once

#include "core/model/code/code_coverage.h"
#include "core/runtime/inputs/accesses.h"
#include "core/runtime/inputs/digests.h"
#include "core/runtime/inputs/module_graph.h"

#include <chrono>

namespace covey {

/// How long an agent may run. Absent is without end.
struct RunCaps {
    std::optional<std::uint64_t> steps;
    std::optional<double> seconds;

    std::string text() const;
    /// Whether a run with the caps of that text went at least as far.
    bool isWithin(const std::string& earlier) const;
};

/// A whole run that passed.
struct WatchedRun {
    /// The tests that shared a process share this.
    const Accesses* accesses = nullptr;
    /// Null if it was not measured.
    const CodeCoverage* coverage = nullptr;
    /// From digestOfAgent().
    std::string agentDigest;
    /// Of an agent.
    std::optional<RunCaps> caps;
    /// Of a test that shared a Python process: its name, which starts with its file.
    std::string pythonTest;
};

/// Turns what the runs of one cycle reached for into their inputs.
class InputList {
public:
    /// A file that others have changed since `started` may not be what a run saw, and will count as changed.
    InputList(InputDigests digests, std::chrono::system_clock::time_point started)
        : m_digests(std::move(digests))
        , m_started(started)
    {
    }

    /// In the order of the runs; absent for one whose accesses are not all known.
    std::vector<std::optional<team::InputIds>> add(const std::vector<WatchedRun>& runs);
    /// Takes over those of an earlier cycle.
    team::InputIds keep(const std::vector<team::Input>& inputs);
    std::vector<team::Input> take() && { return std::move(m_inputs); }

private:
    /// What all runs of one record have in common.
    struct Common {
        team::InputIds ids;
        /// Binaries whose every use gcov has counted.
        std::vector<std::string> binaries;
        std::optional<ModuleGraph> modules;
        /// By the end of its path, from each folder on.
        std::multimap<std::string, std::string> modulesByEnding;
    };

    Common commonTo(const Accesses& accesses, const std::set<std::string>& pythonTests);
    team::InputIds inputsOf(const WatchedRun& run, const Common& common);
    void addBinaries(team::InputIds& ids, const std::vector<std::string>& binaries, const CodeCoverage* coverage);
    bool isMeasuredBuild(const std::string& path);
    std::uint32_t idOf(team::Input::Kind kind, const std::string& path, bool isOwnOutput = false);
    bool hasEntriesAddedByOthers(const std::string& folder, const Accesses& accesses) const;

    InputDigests m_digests;
    std::chrono::system_clock::time_point m_started;
    std::vector<team::Input> m_inputs;
    std::map<std::tuple<team::Input::Kind, std::string, bool>, std::uint32_t> m_ids;
    std::map<std::tuple<team::Input::Kind, std::string, std::string>, std::uint32_t> m_keptIds;
    std::map<std::string, bool> m_measuredBuilds;
};

} // namespace covey
