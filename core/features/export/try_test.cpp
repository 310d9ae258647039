#include "core/features/export/try_test.h"

#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/features/export/regression/catch2_sources.h"
#include "core/features/workspace/save_file.h"
#include "core/model/step/secrets.h"
#include "core/runtime/drivers/launch_target.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <filesystem>

namespace covey {
namespace {

constexpr double secondsToCompileTest = 300;
/// For a runner and a server to start, on top of the time for the steps.
constexpr double secondsToStartTest = 70;
constexpr std::size_t keptRunnerBytes = 1 << 16;
constexpr std::size_t shownRunnerBytes = 3000;

class TestTrial {
public:
    TestTrial(const TestSubject& subject, TemporaryFolder& temporary, RunControl& control)
        : m_subject(subject)
        , m_temporary(temporary)
        , m_control(control)
    {
    }

    /// Throws a SavedTest for any ending but a run that is over.
    bool passes(const std::string& format)
    {
        std::string extension = std::filesystem::path(testFileName(m_subject.agent, format)).extension();
        if (format == "node-test" && !isEsModule(m_subject.path)) {
            extension = ".cjs";
        }
        m_subject.landmarks = m_temporary.path();
        m_subject.path = m_temporary.path() + "/test_on_trial" + extension;
        const Result<> written = exportTest(m_subject, format).and_then([&](const std::string& text) {
            return saveFile(m_subject.path, text);
        });
        if (!written) {
            throw SavedTest{.verdict = Verdict::OutOfOrder, .why = written.error().message};
        }
        if (format == "pytest") {
            return passesPytest();
        }
        if (format == "node-test") {
            return passesAsTarget({interpreter(), "--test", m_subject.path});
        }
        return format == "catch2" ? passesAsTarget({builtProgram()}) : passesAsTarget({"bash", m_subject.path});
    }

    bool hasPassed(std::string_view landmark) const
    {
        std::error_code ignored;
        return std::filesystem::exists(std::filesystem::path(m_temporary.path()) / landmark, ignored);
    }
    bool says(std::string_view words) const { return m_output.find(words) != std::string::npos; }

    SavedTest mismatch(Message why) const
    {
        const std::string hidden = Secrets(m_subject.agent).hide(m_output);
        return {.verdict = Verdict::OutOfOrder,
                .why = std::move(why),
                .output = toValidUtf8(hidden.substr(hidden.size() - std::min(hidden.size(), shownRunnerBytes)))};
    }

private:
    [[noreturn]] static void throwNotRun(const Message& missing)
    {
        throw SavedTest{
            .verdict = Verdict::Inconclusive,
            .why = message("the test was not run, so nothing shows that it does as the trace does: %1", missing)};
    }

    bool succeeds(Launch launch, double seconds)
    {
        launch.keeperLease = m_temporary.lease();
        const Result<ProgramResult> ran = runProgram(launch,
                                                     {.seconds = seconds,
                                                      .isCancelled = [this] { return m_control.isStopped(); },
                                                      .mergesStreams = true,
                                                      .keptBytes = keptRunnerBytes});
        if (!ran) {
            throwNotRun(ran.error().message);
        }
        m_output = ran->output;
        if (!ran->status && m_control.isStopped()) {
            throw SavedTest{.verdict = Verdict::Stopped, .why = message("stopped")};
        }
        if (!ran->status) {
            throw mismatch(message("the test did not end within %1 s, so it is not written", seconds));
        }
        return ran->status == 0;
    }

    bool passesAsTarget(std::vector<std::string> arguments)
    {
        const Agent& agent = m_subject.agent;
        Result<Launch> launch = launchAsTarget(std::move(arguments), agent, m_temporary);
        if (!launch) {
            throw mismatch(launch.error().message);
        }
        // The test finds its own way to the target's folder, whose files could shadow the runner's.
        launch->directory = m_temporary.path();
        launch->environment.insert(
            launch->environment.end(),
            {{"PYTHONDONTWRITEBYTECODE", "1"}, {"PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1"}, {"PYTEST_ADDOPTS", ""}});
        std::ranges::copy(secretVariablesOf(agent), std::back_inserter(launch->environment));
        return succeeds(*launch, secondsToStartTest + secondsForSteps(m_subject));
    }

    std::string interpreter() const
    {
        using enum Capabilities::Export;
        const Capabilities::Export kind = capabilitiesOf(m_subject.agent.target.driver).exportAs;
        const Result<Launch> worker = launchOfWorker(m_subject.agent, m_temporary);
        return worker && (kind == Python || kind == Node) ? worker->arguments[0] : "python3";
    }

    bool passesPytest()
    {
        std::vector<std::string> arguments{interpreter(),  "-m", "pytest",           "-q",
                                           "--tb=short",   "-c", "/dev/null",        "--rootdir=.",
                                           "--noconftest", "-p", "no:cacheprovider", m_subject.path};
        const bool passed = passesAsTarget(arguments);
        if (passed || !says("No module named pytest")) {
            return passed;
        }
        // An interpreter that the agent names has packages which no other has.
        if (m_subject.agent.target.settings.find("interpreter") != nullptr) {
            throwNotRun(message("'%1' has no pytest", arguments[0]));
        }
        arguments.erase(arguments.begin(), arguments.begin() + 2);
        return passesAsTarget(arguments);
    }

    /// For whichever Catch2 is installed: 3, or 2 with or without its library.
    std::vector<std::string> catch2Flags(const std::string& compiler)
    {
        const auto prints = [&](std::vector<std::string> arguments, std::string_view words) {
            arguments.insert(arguments.begin(), compiler);
            return succeeds({.arguments = std::move(arguments)}, secondsToCompileTest) && says(words);
        };
        const std::string probe = m_temporary.path() + "/probe.cpp";
        std::ignore = saveFile(probe,
                               "#if __has_include(<catch2/catch_test_macros.hpp>)\nversion_3\n"
                               "#elif __has_include(<catch2/catch.hpp>)\nversion_2\n#endif\n");
        if (prints({"-E", probe}, "version_3")) {
            return {"-lCatch2Main", "-lCatch2"};
        }
        if (!says("version_2")) {
            throwNotRun(message("'%1' finds no Catch2", compiler));
        }
        return {prints({"-print-file-name=libCatch2WithMain.a"}, "/") ? "-lCatch2WithMain" : "-DCATCH_CONFIG_MAIN"};
    }

    std::string builtProgram()
    {
        for (std::vector<std::string>& command : commandsForSources(m_subject.agent, m_subject.path, true)) {
            if (!succeeds({.arguments = std::move(command),
                           .environment = {{"TMPDIR", m_temporary.path()}},
                           .directory = m_temporary.path()},
                          secondsToCompileTest)) {
                throw mismatch(message("the test does not compile, so it is not written"));
            }
        }
        const char* chosen = std::getenv("CXX");
        const std::string compiler
            = chosen != nullptr && std::string_view(chosen).find(' ') == std::string_view::npos ? chosen : "c++";
        Launch build{.arguments = {compiler, m_subject.path, "-o", "program", "-Wl,--allow-shlib-undefined"},
                     .environment = {{"TMPDIR", m_temporary.path()}},
                     .directory = m_temporary.path()};
        std::ranges::copy(catch2BuildFlags(m_subject.agent, m_subject.path), std::back_inserter(build.arguments));
        std::ranges::copy(catch2Flags(compiler), std::back_inserter(build.arguments));
        if (!succeeds(build, secondsToCompileTest)) {
            throw mismatch(message("the test does not compile, so it is not written"));
        }
        return m_temporary.path() + "/program";
    }

    TestSubject m_subject;
    TemporaryFolder& m_temporary;
    RunControl& m_control;
    std::string m_output;
};

/// Whether it failed at the replay's line, and if that is an assertion, as one.
bool failsAsTheReplay(const TestTrial& trial, const TestSubject& subject, const std::string& format)
{
    const FailureKind kind = subject.failure->kind;
    // A crash may come from a thread, a moment later.
    if (!trial.hasPassed(landmarkBefore) || (trial.hasPassed(landmarkAfter) && kind != FailureKind::Crash)) {
        return false;
    }
    if (kind != FailureKind::Assertion && kind != FailureKind::Invariant) {
        return true;
    }
    if (format == "pytest") {
        return trial.says("\nE   assert") || trial.says("AssertionError") || trial.says("EvaluationError");
    }
    return trial.says(format == "node-test" ? "ERR_ASSERTION" : "FAILED");
}

} // namespace

SavedTest tryTest(const TestSubject& subject, const std::string& format, RunControl& control)
{
    const bool fails = subject.fails;
    const Result<std::unique_ptr<TemporaryFolder>> temporary = TemporaryFolder::make();
    if (!temporary) {
        return {.verdict = Verdict::OutOfOrder, .why = temporary.error().message};
    }
    TestTrial trial(subject, **temporary, control);
    SavedTest outcome;
    try {
        const bool passes = trial.passes(format);
        if (fails && passes) {
            outcome = trial.mismatch(message("the test passes although the trace fails, so it is not written; keep the "
                                             "trace, and run it with covey replay"));
        } else if (fails && !failsAsTheReplay(trial, subject, format)) {
            outcome
                = trial.mismatch(message("the test does not fail where and as the trace does, so it is not written"));
        } else if (!fails && !(passes && trial.hasPassed(landmarkAfter))) {
            outcome = trial.mismatch(message("the test does not pass although the trace does, so it is not written"));
        }
    } catch (const SavedTest& ending) {
        outcome = ending;
    }
    outcome.fails = fails;
    return outcome;
}

} // namespace covey
