#include "core/features/suite/framework.h"

#include "core/base/install_folder.h"
#include "core/base/stopwatch.h"
#include "core/history/outside_tests.h"

#include <QStandardPaths>

#include <map>
#include <set>

namespace covey {
namespace {

constexpr double pytestPartingSeconds = 30;

/// One pytest runs test after test as it is told, through plugins/suite/covey_pytest.py. Only after a crash or a hang
/// is another started.
class Pytest final : public Framework {
public:
    using Framework::Framework;
    ~Pytest() override { finish(); }

    Result<std::vector<std::string>> list() override
    {
        std::vector<std::string> arguments = runner();
        arguments.insert(arguments.end(), {"-p", "covey_pytest", "--continue-on-collection-errors", m_testbed.path()});
        Result<std::unique_ptr<TestProcess>> started = m_testbed.start(arguments, {{"PYTHONPATH", pythonPath()}});
        if (!started) {
            return fail(started.error());
        }
        const TestProcess::Event event = (*started)->await(m_testbed.startSeconds());
        if (event != TestProcess::Event::Line) {
            return m_testbed.cannotList(**started, event);
        }
        m_process = std::move(*started);
        m_process->takeOutput();
        m_ran = 0;
        m_failed = 0;
        // The files that could not be collected, and then the tests.
        return parseJson(m_process->takeLine()).map([this](const Json& lists) {
            std::vector<std::string> tests;
            for (const Json& listed : lists.children) {
                m_brokenFiles = tests;
                std::ranges::transform(listed.children, std::back_inserter(tests), &Json::string);
            }
            return tests;
        });
    }

    std::vector<std::string> brokenFiles() const override { return m_brokenFiles; }
    bool sharesProcess() const override { return true; }

    /// By file: its tests may build on each other, and its fixtures are set up anew after each test of another.
    void regroup(std::vector<std::string>& tests, std::span<const std::string> listed) const override
    {
        const auto fileOf = [](const std::string& test) { return test.substr(0, test.find("::")); };
        std::map<std::string, std::size_t> ranks;
        for (const std::string& test : tests) {
            ranks.try_emplace(fileOf(test), ranks.size());
        }
        const std::set<std::string> wanted(tests.begin(), tests.end());
        std::vector<std::vector<std::string>> files(ranks.size());
        for (const std::string& test : listed) {
            if (wanted.contains(test)) {
                files[ranks.at(fileOf(test))].push_back(test);
            }
        }
        tests.clear();
        for (std::vector<std::string>& file : files) {
            std::ranges::move(file, std::back_inserter(tests));
        }
    }

    std::optional<SuiteResult> finish() override
    {
        const std::unique_ptr<TestProcess> process = std::move(m_process);
        if (!process) {
            return std::nullopt;
        }
        const Stopwatch parting;
        const TestProcess::Event event = process->hangUp(pytestPartingSeconds);
        const std::optional<int> status = event == TestProcess::Event::Exited ? process->exitStatus() : std::nullopt;
        if (m_ran == 0 || event == TestProcess::Event::Stopped || status == 0 || (m_failed > 0 && status == 1)) {
            return std::nullopt;
        }
        SuiteResult outcome
            = unfinishedTest(nameOutsideTests(m_testbed.agent.name), *process, event, parting.seconds());
        outcome.kind = status ? FailureKind::Exception : outcome.kind;
        outcome.result.message = (event == TestProcess::Event::TimedOut
                                      ? message("pytest did not end within %1 s of its last test", pytestPartingSeconds)
                                      : message("pytest failed after its last test: %1", process->howItEnded()))
                                     .text();
        return outcome;
    }

    Result<SuiteResult> run(const std::string& test, const std::string* next) override
    {
        if (const auto listed = m_process ? std::vector<std::string>() : list(); !listed) {
            return fail(listed.error());
        }
        const Stopwatch running;
        m_process->say("[" + quoteJson(test) + "," + (next != nullptr ? quoteJson(*next) : "null") + "]");
        const TestProcess::Event event = m_process->await(m_testbed.agent.target.timeoutSeconds);
        const Result<Json> answer = parseJson(event == TestProcess::Event::Line ? m_process->takeLine() : "");
        if (!answer || answer->children.size() != 5) {
            return unfinishedTest(test, *std::exchange(m_process, nullptr), event, running.seconds());
        }
        const std::vector<Json>& fields = answer->children;
        const auto verdict = static_cast<TestVerdict>(std::clamp<std::int64_t>(fields[0].integer, 0, 3));
        m_process->takeOutput();
        ++m_ran;
        m_failed += isFailure(verdict) ? 1 : 0;
        return SuiteResult{{test, verdict, fields[1].number, fields[2].string, fields[3].string},
                           verdict == TestVerdict::Error ? FailureKind::Exception : FailureKind::Assertion,
                           fields[4].string};
    }

private:
    std::vector<std::string> runner() const
    {
        const std::optional<std::string> named = m_testbed.setting("interpreter");
        if (!named && !QStandardPaths::findExecutable("pytest").isEmpty()) {
            return {"pytest"};
        }
        const std::string python = named.value_or("python3");
        const bool isRelative = python.find('/') != std::string::npos && !python.starts_with('/');
        return {isRelative ? m_testbed.agent.source.folder + "/" + python : python, "-m", "pytest"};
    }

    std::string pythonPath() const
    {
        const Json* environment = m_testbed.agent.target.settings.find("env");
        const Json* own = environment != nullptr ? environment->find("PYTHONPATH") : nullptr;
        const std::string before = own != nullptr ? own->string : qgetenv("PYTHONPATH").toStdString();
        return installFolder() + "/lib/covey/plugins/suite" + (before.empty() ? "" : ":" + before);
    }

    std::unique_ptr<TestProcess> m_process;
    std::vector<std::string> m_brokenFiles;
    /// Tests, in this process.
    std::size_t m_ran = 0;
    std::size_t m_failed = 0;
};

} // namespace

std::unique_ptr<Framework> makePytest(const Testbed& testbed)
{
    return std::make_unique<Pytest>(testbed);
}

} // namespace covey
