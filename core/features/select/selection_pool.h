#pragma once

#include "core/features/ranking/selector.h"
#include "core/features/runnable/runnable.h"

namespace covey {

struct SelectionRequest {
    enum class AgentsFrom : std::uint8_t { None, History, Files };

    std::string workspace;
    std::string historyPath;
    TimeBudget budget;
    /// Absent if it is not known what has changed.
    std::optional<std::vector<std::string>> changedFiles;
    /// Only these tests, as their runners name them.
    std::optional<std::vector<std::string>> tests;
    /// With none, a selection that will run takes the suites among `files`.
    std::vector<std::string> suiteFiles;
    bool wantsTests = true;
    AgentsFrom agents = AgentsFrom::Files;
    /// Absent: the workspace's agent files, and those elsewhere that the history knows.
    std::optional<std::vector<std::string>> files;
    /// Then failing tests are selected whatever the budget, and a file or a suite with an error does not stop the rest.
    bool willRun = false;
};

struct ListedSuite {
    std::shared_ptr<const Agent> agent;
    /// Its runner stays up, so that the tests are not collected twice.
    std::unique_ptr<Runnable> runnable;
    Result<TestListing> listing;
    /// `SUITE/TEST`, for each test whose name another suite has too. It is selected and stored under that.
    std::map<std::string, std::string> aliases;

    std::span<const std::string> tests() const { return listing ? listing->tests : std::span<const std::string>(); }
    const std::string& nameOf(const std::string& test) const;
};

struct SelectionVerdict {
    Verdict verdict = Verdict::Passed;
    /// Whatever the runs do not tell: what is missing and what to do, or that there was no need to run anything.
    Message why;
};

/// The tests and agents that a selection chooses among, as they are now.
class SelectionPool {
public:
    /// Loads the agents and lists the suites' tests. `control` must outlive it.
    static Result<SelectionPool> gather(SelectionRequest request, RunControl& control);

    /// It has found no test or agent by itself, and will take those that the history knows.
    bool needsHistory() const { return !m_request.tests && m_suites.empty() && m_agents.empty(); }
    Result<Selection> select() const;
    /// There are tests to choose from, but no file that is, or may be meant as, a suite to run them.
    bool lacksSuiteFor(const Selection& selection) const;
    /// Of a selection that has no test in it. That passes only if it is known what has changed, none of that can bear
    /// on a test, and no test is failing.
    SelectionVerdict judgeEmpty(const Selection& selection) const;
    /// Of the selected tests, as their runners take them.
    std::vector<std::string> runnerNames(std::span<const RankedTest> selected) const;

    const SelectionRequest& request() const { return m_request; }
    RunControl& control() const { return *m_control; }
    const std::vector<ListedSuite>& suites() const { return m_suites; }
    /// By name, which several may share.
    const std::multimap<std::string, std::shared_ptr<const Agent>>& agents() const { return m_agents; }
    /// Of the files that could not be loaded.
    const std::vector<Problem>& problems() const { return m_problems; }

private:
    Result<> addNamedSuites();
    Result<> addFiles();
    void addSuite(const std::shared_ptr<const Agent>& agent, std::unique_ptr<Runnable> runnable);
    bool isNewFile(const std::string& file);
    void aliasDuplicates();
    std::vector<std::string> testsInScope(std::set<std::string>& required) const;

    SelectionRequest m_request;
    RunControl* m_control = nullptr;
    std::vector<ListedSuite> m_suites;
    std::multimap<std::string, std::shared_ptr<const Agent>> m_agents;
    std::vector<Problem> m_problems;
    std::set<std::string> m_files;
};

} // namespace covey
