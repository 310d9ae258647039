#pragma once

#include "core/features/suite/test_process.h"
#include "core/model/agent/agent.h"
#include "core/results/suite_run.h"
#include "core/runtime/drivers/temporary_folder.h"

#include <functional>

class QXmlStreamReader;

namespace covey {

/// What all frameworks need to start a suite's programs.
struct Testbed {
    const Agent& agent;
    RunControl& control;
    TemporaryFolder& temporary;
    /// Added to each program's.
    ProcessEnvironment environment;

    /// The setting `path`, made absolute.
    std::string path() const;
    /// Absent if the agent does not give it.
    std::optional<std::string> setting(std::string_view name) const;
    /// Where a runner is to write its report. Nothing is there yet.
    std::string freshReport() const;

    /// With the agent's own `arguments` after the first of these.
    Result<std::unique_ptr<TestProcess>> start(std::vector<std::string> arguments, const ProcessEnvironment& more = {},
                                               std::size_t keptBytes = std::size_t{64} << 10) const;
    /// The output of a program that lists tests.
    Result<std::string> listing(std::vector<std::string> arguments) const;
    /// Says why a runner that should have listed the tests has not.
    tl::unexpected<Problem> cannotList(TestProcess& process, TestProcess::Event event) const;
    /// Listing and starting up may take this long.
    double startSeconds() const;
};

/// Lists and runs the tests of one kind of suite.
class Framework {
public:
    explicit Framework(const Testbed& testbed)
        : m_testbed(testbed)
    {
    }
    virtual ~Framework() = default;
    virtual Result<std::vector<std::string>> list() = 0;
    /// Brings together, in the order of the `listed`, tests that share state. A group goes where its first one was.
    virtual void regroup(std::vector<std::string>& /*tests*/, std::span<const std::string> /*listed*/) const {}
    /// Moves each test that another must follow ahead of that one.
    virtual void putInOrder(std::vector<std::string>& /*tests*/) const {}
    /// `next` is null after the last. What this gives once the run has been stopped means nothing.
    virtual Result<SuiteResult> run(const std::string& test, const std::string* next) = 0;
    /// Lets it run the first of these together with some that follow, in any order, and keep their results for run().
    virtual void runAhead(std::span<const std::string> /*upcoming*/) {}
    /// Of those listed, the files that stand for their tests, since they could not be loaded.
    virtual std::vector<std::string> brokenFiles() const { return {}; }
    virtual bool sharesProcess() const { return false; }
    /// Ends a runner that outlives its tests. Gives how it failed, if their results do not account for that.
    virtual std::optional<SuiteResult> finish() { return std::nullopt; }

protected:
    const Testbed& m_testbed;
};

std::unique_ptr<Framework> makeCtest(const Testbed& testbed);
std::unique_ptr<Framework> makeGoogleTest(const Testbed& testbed);
std::unique_ptr<Framework> makeCatch2(const Testbed& testbed);
std::unique_ptr<Framework> makePytest(const Testbed& testbed);

/// The result of a test whose process ended, or was ended, before it gave one.
SuiteResult unfinishedTest(const std::string& test, TestProcess& process, TestProcess::Event event, double seconds);

/// Runs a program to its end, and has `judge` read its report into the result. That gives false if there is no
/// verdict in it, which makes the test a crash. It clears an exit status that is not this test's doing.
Result<SuiteResult> runTestProgram(const Testbed& testbed, const std::string& test, std::vector<std::string> arguments,
                                   double timeout, const std::function<bool(SuiteResult&, int& exitStatus)>& judge);

/// Calls `visit` at each start tag, as far as the text is well formed.
void visitElements(const std::string& xml, const std::function<void(QXmlStreamReader&)>& visit);
bool isElement(const QXmlStreamReader& xml, const char* name);
std::string attributeOf(const QXmlStreamReader& xml, const char* name);
std::string textOf(QXmlStreamReader& xml);

} // namespace covey
