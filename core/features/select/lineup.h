#pragma once

#include "core/features/ranking/selector.h"
#include "core/features/suite/suite_session.h"

namespace covey {

struct LineupSuite {
    std::shared_ptr<const Agent> agent;
    /// Its runner stays started, so that the tests are not collected twice.
    std::unique_ptr<SuiteSession> session;
    Result<SuiteListing> listing;
    /// `SUITE/TEST`, for each test whose name another suite has too. It is selected and stored under that.
    std::map<std::string, std::string> aliases;

    const std::string& nameOf(const std::string& test) const;
};

/// The suites and agents that a selection chooses among, as they are now.
class Lineup {
public:
    struct Wanted {
        bool suites = false;
        bool agents = false;
    };

    /// `control` must outlive it.
    Lineup(std::string workspace, RunControl& control)
        : m_workspace(std::move(workspace))
        , m_control(control)
    {
    }

    /// Lists its tests. Refuses a file that is not a sound suite agent.
    Result<> addSuite(const std::string& file);
    /// Adds those of the wanted kinds. A file with a mistake in it is one of problems().
    void add(std::span<const std::string> files, Wanted wanted);
    /// The same for the workspace's agent files, and for those elsewhere that the history knows and that still exist.
    Result<> addWorkspace(const std::string& historyPath, Wanted wanted);

    /// All of its tests and agents. With `tests`, which are named as their runners take them, only those tests.
    SelectionScope scope(const std::optional<std::vector<std::string>>& tests = {}) const;
    /// There are tests to choose from, but no file that is, or may be meant as, a suite to run them.
    bool lacksSuiteFor(const Selection& selection) const;
    /// Of the selected tests, as their runners take them.
    std::vector<std::string> runnerNames(std::span<const TestCase> selected) const;

    const std::vector<LineupSuite>& suites() const { return m_suites; }
    /// By name, which several may share.
    const std::multimap<std::string, std::shared_ptr<const Agent>>& agents() const { return m_agents; }
    const std::vector<Problem>& problems() const { return m_problems; }

private:
    bool isFirstSight(const std::string& file);
    void list(const std::shared_ptr<const Agent>& agent);
    void nameNamesakes();

    std::string m_workspace;
    RunControl& m_control;
    std::vector<LineupSuite> m_suites;
    std::multimap<std::string, std::shared_ptr<const Agent>> m_agents;
    std::vector<Problem> m_problems;
    std::set<std::string> m_files;
};

} // namespace covey
