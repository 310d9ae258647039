#include "core/features/select/lineup.h"

#include "core/features/workspace/agent_files.h"
#include "core/features/workspace/load_agent.h"

#include <QDir>

#include <unordered_map>

namespace covey {
namespace {

Result<std::shared_ptr<const Agent>> soundAgent(const std::string& path)
{
    const AgentCheck check = loadAgent(path);
    if (!check.agent) {
        return fail(*std::ranges::find(check.problems, Severity::Error, &Problem::severity));
    }
    return check.agent;
}

std::span<const std::string> testsOf(const LineupSuite& suite)
{
    return suite.listing ? suite.listing->tests : std::span<const std::string>();
}

} // namespace

const std::string& LineupSuite::nameOf(const std::string& test) const
{
    const auto alias = aliases.find(test);
    return alias != aliases.end() ? alias->second : test;
}

bool Lineup::isFirstSight(const std::string& file)
{
    const QString canonical = QFileInfo(QString::fromStdString(file)).canonicalFilePath();
    return canonical.isEmpty() || m_files.insert(canonical.toStdString()).second;
}

void Lineup::list(const std::shared_ptr<const Agent>& agent)
{
    auto session = std::make_unique<SuiteSession>(agent, &m_control);
    Result<SuiteListing> listing = session->list();
    m_suites.push_back({agent, std::move(session), std::move(listing)});
    if (m_suites.size() > 1) {
        nameNamesakes();
    }
}

void Lineup::nameNamesakes()
{
    std::unordered_map<std::string_view, int> owners;
    std::multiset<std::string> suiteNames;
    for (const LineupSuite& suite : m_suites) {
        suiteNames.insert(suite.agent->name);
        std::ranges::for_each(testsOf(suite), [&](const std::string& test) { ++owners[test]; });
    }
    for (LineupSuite& suite : m_suites) {
        const Agent& agent = *suite.agent;
        const QDir workspace(QString::fromStdString(m_workspace));
        const QFileInfo file(QString::fromStdString(agent.source.file));
        const std::string prefix = suiteNames.count(agent.name) == 1
            ? agent.name
            : workspace.relativeFilePath(file.canonicalFilePath()).toStdString();
        for (const std::string& test : testsOf(suite)) {
            if (owners[test] > 1) {
                suite.aliases[test] = std::string(prefix).append("/").append(test);
            }
        }
    }
}

Result<> Lineup::addSuite(const std::string& file)
{
    return soundAgent(file).and_then([&](const std::shared_ptr<const Agent>& agent) -> Result<> {
        if (!isSuite(*agent)) {
            return fail({.message = message("this agent's driver is not 'suite'"), .file = file});
        }
        if (isFirstSight(file)) {
            list(agent);
        }
        return {};
    });
}

void Lineup::add(std::span<const std::string> files, Wanted wanted)
{
    for (const std::string& file : files) {
        if (!isFirstSight(file)) {
            continue;
        }
        const Result<std::shared_ptr<const Agent>> agent = soundAgent(file);
        if (!agent) {
            m_problems.push_back(agent.error());
        } else if (isSuite(**agent) && wanted.suites) {
            list(*agent);
        } else if (!isSuite(**agent) && wanted.agents) {
            m_agents.emplace((*agent)->name, *agent);
        }
    }
}

Result<> Lineup::addWorkspace(const std::string& historyPath, Wanted wanted)
{
    return Selector::load(historyPath, {.tests = std::vector<std::string>()}).map([&](const Selector& known) {
        std::vector<std::string> files = agentFilesIn(m_workspace);
        for (const TestCase& agent : known.cases()) {
            if (QFileInfo(QString::fromStdString(agent.file)).isFile()) {
                files.push_back(agent.file);
            }
        }
        add(files, wanted);
    });
}

SelectionScope Lineup::scope(const std::optional<std::vector<std::string>>& tests) const
{
    SelectionScope scope{std::vector<std::string>(), std::vector<std::string>()};
    std::set<std::string_view> unclaimed;
    if (tests) {
        unclaimed.insert(tests->begin(), tests->end());
    }
    const std::set<std::string_view> asked = unclaimed;
    for (const LineupSuite& suite : m_suites) {
        for (const std::string& file : suite.listing ? suite.listing->brokenFiles : std::span<const std::string>()) {
            scope.required.insert(suite.nameOf(file));
        }
        for (const std::string& test : testsOf(suite)) {
            if (!tests || asked.contains(test) || scope.required.contains(suite.nameOf(test))) {
                scope.tests->push_back(suite.nameOf(test));
                unclaimed.erase(test);
            }
        }
    }
    if (tests) {
        std::ranges::copy_if(*tests, std::back_inserter(*scope.tests),
                             [&](const std::string& test) { return unclaimed.contains(test); });
    }
    for (const auto& [name, agent] : m_agents) {
        if (scope.agents->empty() || scope.agents->back() != name) {
            scope.agents->push_back(name);
        } else {
            // The history cannot tell which of them has run.
            scope.required.insert(name);
        }
    }
    return scope;
}

bool Lineup::lacksSuiteFor(const Selection& selection) const
{
    const auto isTest = [](const TestCase& test) { return !test.isAgent && !test.isRemoved; };
    return m_suites.empty() && m_problems.empty()
        && (std::ranges::any_of(selection.selected, isTest) || std::ranges::any_of(selection.skipped, isTest));
}

std::vector<std::string> Lineup::runnerNames(std::span<const TestCase> selected) const
{
    std::unordered_map<std::string_view, std::string_view> own;
    for (const LineupSuite& suite : m_suites) {
        for (const auto& [test, alias] : suite.aliases) {
            own.emplace(alias, test);
        }
    }
    std::vector<std::string> names;
    std::set<std::string_view> taken;
    for (const TestCase& test : selected) {
        if (const auto found = own.find(test.name); found == own.end()) {
            names.push_back(test.name);
        } else if (taken.insert(found->second).second) {
            names.emplace_back(found->second);
        }
    }
    return names;
}

} // namespace covey
