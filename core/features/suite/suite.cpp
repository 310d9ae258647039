#include "core/features/suite/suite.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/engine/feedback/code/code_folder.h"
#include "core/features/ranking/test_history.h"
#include "core/features/suite/framework.h"
#include "core/history/code_store.h"
#include "core/model/code/code_goals.h"
#include "core/model/code/measured_code.h"
#include "core/model/step/secrets.h"
#include "core/runtime/workers/code_collector.h"

#include <cassert>
#include <set>

namespace covey {
namespace {

constexpr double suiteSnapshotSeconds = 0.05;
/// Tests' coverage is stored this often, so that little of it is held.
constexpr double coverageBatchSeconds = 10;
/// Of the tests that fail, so many keep their output.
constexpr std::size_t mostOutputs = 200;
constexpr std::size_t longestTestMessage = 2000;

std::unique_ptr<Framework> makeFramework(const Testbed& testbed)
{
    static const std::map<std::string, decltype(&makeCtest)> makers{
        {"ctest", makeCtest}, {"gtest", makeGoogleTest}, {"catch2", makeCatch2}, {"pytest", makePytest}};
    const auto maker = makers.find(testbed.setting("framework").value_or(""));
    assert(maker != makers.end() && "the driver's schema allows no other framework");
    return maker->second(testbed);
}

/// A suite's started runner, and the tests that it has listed.
struct OpenSuite {
    std::unique_ptr<TemporaryFolder> temporary;
    std::optional<Testbed> testbed;
    std::optional<Secrets> secrets;
    std::unique_ptr<Framework> framework;
    std::vector<std::string> tests;
    /// Absent until listing has been tried.
    std::optional<Result<>> opened;

    Result<> open(const Agent& agent, RunControl& control, bool measuresCode)
    {
        return opened ? *opened : opened.emplace(list(agent, control, measuresCode));
    }

    Result<> list(const Agent& agent, RunControl& control, bool measuresCode)
    {
        Result<std::unique_ptr<TemporaryFolder>> started = TemporaryFolder::make();
        if (!started) {
            return fail(started.error());
        }
        temporary = std::move(*started);
        secrets.emplace(agent);
        testbed.emplace(Testbed{agent, control, *temporary,
                                measuresCode ? CodeFolder::environment(codeFolder()) : ProcessEnvironment()});
        framework = makeFramework(*testbed);
        Result<std::vector<std::string>> listed = framework->list();
        if (!listed) {
            return fail(atTarget(listed.error()));
        }
        std::set<std::string> seen;
        std::ranges::copy_if(*listed, std::back_inserter(tests),
                             [&](const std::string& test) { return seen.insert(test).second; });
        return {};
    }

    std::string codeFolder() const { return codeFolderIn(temporary->path()); }

    Problem atTarget(Problem problem) const
    {
        const Agent& agent = testbed->agent;
        problem.message = secrets->hide(problem.message);
        problem.span = problem.file.empty() ? agent.target.settings.span : problem.span;
        return problem.file.empty() ? located(std::move(problem), agent.source.file, agent.source.text) : problem;
    }
};

class SuiteRunner {
public:
    SuiteRunner(const std::shared_ptr<const Agent>& agent, const RunRequest& request, RunObserver& observer,
                RunControl& control, OpenSuite& suite)
        : m_report{.agent = agent, .strategy = "suite"}
        , m_request(request)
        , m_options(request.tests)
        , m_observer(observer)
        , m_control(control)
        , m_suite(suite)
        , m_run{std::make_shared<std::vector<std::string>>()}
    {
    }

    RunReport run() &&
    {
        m_observer.onSnapshot({});
        const bool measuresCode = m_request.options.code.measure || hasCodeGoals(*m_report.agent);
        const Result<> done = m_suite.open(*m_report.agent, m_control, measuresCode).and_then([&] {
            plan();
            if (measuresCode) {
                m_folder.emplace(m_suite.codeFolder(), *m_report.agent);
                takeCoverage();
            }
            return runPlan();
        });
        if (!m_options.keepsRunner) {
            endRunner();
        }
        m_report.stopped = m_control.isStopped();
        m_report.problem = done || m_report.stopped ? std::nullopt : std::optional(done.error());
        m_report.why = done ? whatIsMissing() : Message();
        settleVerdict(m_report);
        m_report.counts.steps = m_run.results.size();
        concludeCoverage();
        record();
        m_report.suite = std::make_shared<SuiteRun>(std::move(m_run));
        return std::move(m_report);
    }

private:
    void plan()
    {
        const std::set<std::string> known(m_suite.tests.begin(), m_suite.tests.end());
        std::set<std::string> taken(m_options.skip.begin(), m_options.skip.end());
        for (const std::string& test : m_options.only ? *m_options.only : m_suite.tests) {
            if (taken.insert(test).second) {
                (known.contains(test) ? m_tests : m_missing).push_back(test);
            }
        }
        std::vector<std::string> unknown = m_missing;
        std::ranges::copy_if(m_options.skip, std::back_inserter(unknown),
                             [&](const std::string& test) { return !known.contains(test); });
        if (!unknown.empty()) {
            m_report.warnings.push_back(message("the suite lacks %n test(s): %1", unknown.size(),
                                                elide(toValidUtf8(join(unknown, ", ")), 200)));
        }
        if (m_options.mayRegroup) {
            m_suite.framework->regroup(m_tests, m_suite.tests);
        }
        m_suite.framework->putInOrder(m_tests);
        m_tests.resize(std::min<std::uint64_t>(m_tests.size(), m_options.mostTests.value_or(UINT64_MAX)));
        std::vector<std::string> planned;
        std::ranges::transform(m_tests, std::back_inserter(planned), [&](const std::string& test) {
            const auto alias = m_options.aliases.find(test);
            return alias != m_options.aliases.end() ? alias->second : test;
        });
        m_run.planned = std::make_shared<std::vector<std::string>>(std::move(planned));
    }

    Result<> runPlan()
    {
        if (m_options.only && !m_missing.empty() && m_missing.size() == m_options.only->size()) {
            return fail(m_suite.atTarget({message("the suite has none of the tests that were asked for")}));
        }
        const Stopwatch running;
        for (std::size_t index = 0; index < m_tests.size() && !isOver(); ++index) {
            publish(index);
            // Coverage, and stopping in time, need each test on its own.
            if (!m_folder && !m_options.stopAtFailure && !m_options.seconds) {
                m_suite.framework->runAhead(std::span(m_tests).subspan(index));
            }
            Result<SuiteResult> outcome
                = m_suite.framework->run(m_tests[index], index + 1 < m_tests.size() ? &m_tests[index + 1] : nullptr);
            m_report.seconds = running.seconds();
            if (!outcome) {
                return fail(m_suite.atTarget(outcome.error()));
            }
            if (!m_control.isStopped()) {
                outcome->result.test = m_run.planned->at(index);
                add(std::move(*outcome));
            }
        }
        return {};
    }

    void endRunner()
    {
        const std::unique_ptr<Framework> framework = std::move(m_suite.framework);
        if (std::optional<SuiteResult> fault = framework ? framework->finish() : std::nullopt) {
            std::vector<std::string> planned = *m_run.planned;
            planned.insert(planned.begin() + std::ssize(m_run.results), fault->result.test);
            m_run.planned = std::make_shared<std::vector<std::string>>(std::move(planned));
            add(std::move(*fault));
        }
    }

    /// Empty if what was asked for has been checked.
    Message whatIsMissing() const
    {
        if (m_suite.tests.empty()) {
            return message("the suite has no tests; check its 'path' and 'arguments'");
        }
        if (m_run.results.empty()) {
            return message("no test ran; the options leave none");
        }
        if (!m_missing.empty()) {
            return message("the suite lacks %n of the test(s) that were asked for; --list names its tests",
                           m_missing.size());
        }
        const std::size_t skipped = m_run.count(TestVerdict::Skipped);
        if (skipped == (m_options.isPart ? m_suite.tests.size() : m_run.results.size())) {
            return message("every test was skipped, so nothing was checked; give them what they need to run");
        }
        return {};
    }

    bool isOver() const
    {
        return m_control.isStopped() || (m_options.stopAtFailure && !m_report.findings.empty())
            || (m_options.seconds && m_report.seconds >= *m_options.seconds);
    }

    /// A snapshot copies the results, so with many of them it is made less often.
    void publish(std::size_t done)
    {
        constexpr std::size_t fewTests = 200;
        if (done < fewTests
            || m_sinceSnapshot.seconds() > suiteSnapshotSeconds * (1 + static_cast<double>(done) / 5000)) {
            m_sinceSnapshot = {};
            m_observer.onSnapshot({.phase = RunPhase::Exploring,
                                   .seconds = m_report.seconds,
                                   .suite = std::make_shared<SuiteRun>(m_run)});
        }
    }

    void add(SuiteResult outcome)
    {
        TestResult& result = outcome.result;
        const bool failed = isFailure(result.verdict);
        const auto shown = [&](const std::string& text) { return toValidUtf8(m_suite.secrets->hide(text)); };
        result.message = result.verdict != TestVerdict::Passed ? elide(shown(result.message), longestTestMessage) : "";
        outcome.output = failed && m_report.findings.size() < mostOutputs ? shown(outcome.output) : "";
        if (failed) {
            const std::string name = toValidUtf8(result.test);
            m_report.findings.push_back(
                {.failure = {.kind = outcome.kind, .command = name, .message = result.message, .cause = name},
                 .foundAtStep = m_run.results.size() + 1});
        }
        if (m_folder) {
            const CodeCoverage coverage = takeCoverage();
            outcome.code = coverage.totals();
            // One that crashed or was skipped has not shown what it covers.
            if (result.verdict <= TestVerdict::Failed && m_request.historyPath) {
                m_batch.add(CodeSubject::Kind::Test, result.test, coverage);
            }
            if (m_sinceStored.seconds() > coverageBatchSeconds) {
                storeCoverage();
            }
        }
        m_run.results.push_back(std::move(outcome));
    }

    CodeCoverage takeCoverage()
    {
        CodeCoverage coverage = m_folder->read();
        m_folder->clear();
        m_covered.merge(coverage, Combine::Sum);
        return coverage;
    }

    void concludeCoverage()
    {
        if (!m_folder) {
            return;
        }
        for (const CodeCoverage scripts = m_folder->scriptsSoFar(); FileCoverage & file : m_covered.files) {
            const FileCoverage* script = scripts.find(file.path);
            file = script != nullptr ? *script : file;
        }
        if (!m_folder->problems().empty()) {
            m_report.warnings.push_back(leftOutOfCoverage(m_folder->problems().front()));
        }
        const bool isPytest = m_suite.testbed->setting("framework") == "pytest";
        std::ranges::move(unmeasuredCode(*m_report.agent, m_covered, isPytest), std::back_inserter(m_report.warnings));
        addCodeGoals(m_report.goals, *m_report.agent, m_covered);
        if (m_run.results.size() == m_suite.tests.size() && m_request.historyPath) {
            m_batch.add(CodeSubject::Kind::Agent, m_report.agent->name, m_covered);
        }
        m_report.code = std::make_shared<MeasuredCode>(MeasuredCode{std::move(m_covered)});
    }

    void storeCoverage()
    {
        if (const CoverageBatch batch = std::exchange(m_batch, {}); !batch.empty() && m_stored) {
            m_stored = batch.store(*m_request.historyPath);
        }
        m_sinceStored = {};
    }

    void record()
    {
        if (!m_request.historyPath || m_run.results.empty()) {
            return;
        }
        TestCycle cycle{{.label = m_options.cycleLabel, .source = *m_suite.testbed->setting("framework")}};
        cycle.origin.source += m_report.code ? withCoverageSuffix : "";
        std::ranges::transform(m_run.results, std::back_inserter(cycle.results), &SuiteResult::result);
        const Result<std::int64_t> number = recordCycle(*m_request.historyPath, cycle);
        m_run.cycle = number ? std::optional(*number) : std::nullopt;
        storeCoverage();
        if (!number || !m_stored) {
            m_report.warnings.push_back(message("this run was not stored in %1: %2", *m_request.historyPath,
                                                (number ? m_stored.error() : number.error()).message));
        }
    }

    RunReport m_report;
    const RunRequest& m_request;
    const TestOptions& m_options;
    RunObserver& m_observer;
    RunControl& m_control;
    OpenSuite& m_suite;
    SuiteRun m_run;
    /// Those planned, by their own names, and those that were asked for but do not exist.
    std::vector<std::string> m_tests;
    std::vector<std::string> m_missing;
    Stopwatch m_sinceSnapshot;

    /// Absent unless code is measured.
    std::optional<CodeFolder> m_folder;
    CodeCoverage m_covered;
    CoverageBatch m_batch;
    Stopwatch m_sinceStored;
    Result<> m_stored;
};

class Suite final : public Runnable {
public:
    Suite(std::shared_ptr<const Agent> agent, RunControl& control)
        : m_agent(std::move(agent))
        , m_control(control)
    {
    }

    bool hasTests() const override { return true; }
    bool mayContain(const std::string& /*name*/) const override { return true; }

    Result<TestListing> listTests(bool keepsRunner) override
    {
        const Result<> opened = m_open->open(*m_agent, m_control, keepsRunner && hasCodeGoals(*m_agent));
        Result<TestListing> listing = opened.and_then([&]() -> Result<TestListing> {
            if (m_open->tests.empty()) {
                return fail(m_open->atTarget({message("the suite has no tests")}));
            }
            return TestListing{m_open->tests, m_open->framework->brokenFiles(), m_open->framework->sharesProcess()};
        });
        closeUnless(keepsRunner);
        return listing;
    }

    RunReport run(const RunRequest& request, RunObserver& observer) override
    {
        RunReport report = SuiteRunner(m_agent, request, observer, m_control, *m_open).run();
        closeUnless(request.tests.keepsRunner);
        return report;
    }

private:
    void closeUnless(bool keepsRunner)
    {
        if (!keepsRunner) {
            m_open = std::make_unique<OpenSuite>();
        }
    }

    std::shared_ptr<const Agent> m_agent;
    RunControl& m_control;
    std::unique_ptr<OpenSuite> m_open = std::make_unique<OpenSuite>();
};

} // namespace

std::unique_ptr<Runnable> makeSuite(std::shared_ptr<const Agent> agent, RunControl& control)
{
    return std::make_unique<Suite>(std::move(agent), control);
}

} // namespace covey
