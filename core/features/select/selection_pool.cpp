#include "core/features/select/selection_pool.h"

#include "core/features/run/make_runnable.h"
#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <algorithm>
#include <unordered_map>

namespace covey {

namespace {

Result<std::vector<std::string>> knownAgentFiles(const SelectionRequest& request)
{
    return Selector::load(request.historyPath, {.tests = std::vector<std::string>()}).map([&](const Selector& known) {
        std::vector<std::string> files = agentFilesIn(request.workspace);
        for (const RankedTest& agent : known.cases()) {
            if (QFileInfo(QString::fromStdString(agent.file)).isFile()) {
                files.push_back(agent.file);
            }
        }
        return files;
    });
}

/// Prose, and what runs leave behind.
bool isNoCode(const std::string& file)
{
    static const QRegularExpression pattern(
        R"((^|/)((\.covey|\.pytest_cache|__pycache__)/|(README|LICEN[CS]E|COPYING|CHANGELOG)(\.txt)?$)|\.(md|rst|adoc)$)");
    return pattern.match(QString::fromStdString(file)).hasMatch();
}

} // namespace

const std::string& ListedSuite::nameOf(const std::string& test) const
{
    const auto alias = aliases.find(test);
    return alias != aliases.end() ? alias->second : test;
}

Result<SelectionPool> SelectionPool::gather(SelectionRequest request, RunControl& control)
{
    SelectionPool pool;
    pool.m_request = std::move(request);
    pool.m_control = &control;
    if (const Result<> added = pool.addNamedSuites().and_then([&] { return pool.addFiles(); }); !added) {
        return fail(added.error());
    }
    if (pool.m_suites.size() > 1) {
        pool.aliasDuplicates();
    }
    if (pool.m_request.willRun) {
        return pool;
    }
    for (const ListedSuite& suite : pool.m_suites) {
        if (!suite.listing) {
            return fail(suite.listing.error());
        }
    }
    if (!pool.m_problems.empty()) {
        return fail(pool.m_problems.front());
    }
    return pool;
}

Result<> SelectionPool::addNamedSuites()
{
    for (const std::string& file : m_request.suiteFiles) {
        const Result<std::shared_ptr<const Agent>> agent = loadAgent(file).result();
        if (!agent) {
            return fail(agent.error());
        }
        std::unique_ptr<Runnable> runnable = makeRunnable(*agent, *m_control);
        if (!runnable->hasTests()) {
            return fail({.message = message("this agent's driver is not 'suite'"), .file = file});
        }
        if (isNewFile(file)) {
            addSuite(*agent, std::move(runnable));
        }
    }
    return {};
}

Result<> SelectionPool::addFiles()
{
    const bool wantsSuites = m_request.wantsTests && m_request.willRun && m_request.suiteFiles.empty();
    const bool wantsAgents = m_request.agents == SelectionRequest::AgentsFrom::Files;
    if (!wantsSuites && !wantsAgents) {
        return {};
    }
    const Result<std::vector<std::string>> files = m_request.files ? *m_request.files : knownAgentFiles(m_request);
    if (!files) {
        return fail(files.error());
    }
    for (const std::string& file : *files) {
        if (!isNewFile(file)) {
            continue;
        }
        const Result<std::shared_ptr<const Agent>> agent = loadAgent(file).result();
        if (!agent) {
            m_problems.push_back(agent.error());
            continue;
        }
        std::unique_ptr<Runnable> runnable = makeRunnable(*agent, *m_control);
        if (!runnable->hasTests()) {
            if (wantsAgents) {
                m_agents.emplace((*agent)->name, *agent);
            }
        } else if (wantsSuites) {
            addSuite(*agent, std::move(runnable));
        }
    }
    return {};
}

void SelectionPool::addSuite(const std::shared_ptr<const Agent>& agent, std::unique_ptr<Runnable> runnable)
{
    Result<TestListing> listing = runnable->listTests(true);
    m_suites.push_back({agent, std::move(runnable), std::move(listing)});
}

bool SelectionPool::isNewFile(const std::string& file)
{
    const QString canonical = QFileInfo(QString::fromStdString(file)).canonicalFilePath();
    return canonical.isEmpty() || m_files.insert(canonical.toStdString()).second;
}

void SelectionPool::aliasDuplicates()
{
    std::unordered_map<std::string_view, int> owners;
    std::multiset<std::string> suiteNames;
    for (const ListedSuite& suite : m_suites) {
        suiteNames.insert(suite.agent->name);
        std::ranges::for_each(suite.tests(), [&](const std::string& test) { ++owners[test]; });
    }
    for (ListedSuite& suite : m_suites) {
        const Agent& agent = *suite.agent;
        const QDir workspace(QString::fromStdString(m_request.workspace));
        const QFileInfo file(QString::fromStdString(agent.source.file));
        const std::string prefix = suiteNames.count(agent.name) == 1
            ? agent.name
            : workspace.relativeFilePath(file.canonicalFilePath()).toStdString();
        for (const std::string& test : suite.tests()) {
            if (owners[test] > 1) {
                suite.aliases[test] = std::string(prefix).append("/").append(test);
            }
        }
    }
}

/// Adds the files that could not be loaded to `required`, since they may hide any test.
std::vector<std::string> SelectionPool::testsInScope(std::set<std::string>& required) const
{
    const std::span<const std::string> named = m_request.tests ? *m_request.tests : std::span<const std::string>();
    const std::set<std::string_view> asked(named.begin(), named.end());
    std::set<std::string_view> inNoSuite = asked;
    std::vector<std::string> tests;
    for (const ListedSuite& suite : m_suites) {
        for (const std::string& file : suite.listing ? suite.listing->brokenFiles : std::span<const std::string>()) {
            required.insert(suite.nameOf(file));
        }
        for (const std::string& test : suite.tests()) {
            if (!m_request.tests || asked.contains(test) || required.contains(suite.nameOf(test))) {
                tests.push_back(suite.nameOf(test));
                inNoSuite.erase(test);
            }
        }
    }
    std::ranges::copy_if(named, std::back_inserter(tests),
                         [&](const std::string& test) { return inNoSuite.contains(test); });
    return tests;
}

Result<Selection> SelectionPool::select() const
{
    SelectionScope scope{.changedFiles = m_request.changedFiles.value_or(std::vector<std::string>()),
                         .requiresFailing = m_request.willRun};
    if (!m_request.wantsTests) {
        scope.tests.emplace();
    } else if (m_request.tests || !m_suites.empty()) {
        scope.tests = testsInScope(scope.required);
    }
    if (m_request.agents != SelectionRequest::AgentsFrom::History) {
        scope.agents.emplace();
    }
    for (const auto& [name, agent] : m_agents) {
        if (scope.agents->empty() || scope.agents->back() != name) {
            scope.agents->push_back(name);
        } else {
            // The history cannot tell which of the agents with this name has run.
            scope.required.insert(name);
        }
    }
    return Selector::load(m_request.historyPath, scope).map([this](const Selector& selector) {
        return selector.select(m_request.budget);
    });
}

bool SelectionPool::lacksSuiteFor(const Selection& selection) const
{
    const auto isTest = [](const RankedTest& test) { return !test.isAgent && !test.isRemoved; };
    return m_suites.empty() && m_problems.empty()
        && (std::ranges::any_of(selection.selected, isTest) || std::ranges::any_of(selection.skipped, isTest));
}

SelectionVerdict SelectionPool::judgeEmpty(const Selection& selection) const
{
    if (std::ranges::all_of(selection.skipped, &RankedTest::isRemoved)) {
        return {Verdict::Inconclusive,
                message("there is no test or agent to choose from; add a suite agent for the project's tests")};
    }
    const auto isNeeded
        = [](const RankedTest& test) { return !test.isRemoved && (test.coversChange || test.isFailing); };
    if (m_request.changedFiles && std::ranges::all_of(*m_request.changedFiles, isNoCode)
        && std::ranges::none_of(selection.skipped, isNeeded)) {
        return {Verdict::Passed, message("nothing that bears on a test has changed, so none had to run")};
    }
    return {Verdict::Inconclusive, message("no test fits in the budget, so nothing was checked; raise the budget")};
}

std::vector<std::string> SelectionPool::runnerNames(std::span<const RankedTest> selected) const
{
    std::unordered_map<std::string_view, std::string_view> own;
    for (const ListedSuite& suite : m_suites) {
        for (const auto& [test, alias] : suite.aliases) {
            own.emplace(alias, test);
        }
    }
    std::vector<std::string> names;
    std::set<std::string_view> taken;
    for (const RankedTest& test : selected) {
        if (const auto found = own.find(test.name); found == own.end()) {
            names.push_back(test.name);
        } else if (taken.insert(found->second).second) {
            names.emplace_back(found->second);
        }
    }
    return names;
}

} // namespace covey
