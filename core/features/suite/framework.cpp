#include "core/features/suite/framework.h"

#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/runtime/drivers/launch_target.h"

#include <QDir>
#include <QXmlStreamReader>

namespace covey {

std::optional<std::string> Testbed::setting(std::string_view name) const
{
    const Json* value = agent.target.settings.find(name);
    return value != nullptr ? std::optional(value->string) : std::nullopt;
}

std::string Testbed::path() const
{
    const QDir folder(QString::fromStdString(agent.source.folder));
    return QDir::cleanPath(folder.absoluteFilePath(QString::fromStdString(setting("path").value_or("")))).toStdString();
}

std::string Testbed::freshReport() const
{
    std::string file = temporary.path() + "/.covey-report.xml";
    std::remove(file.c_str());
    return file;
}

double Testbed::startSeconds() const
{
    constexpr double leastSeconds = 120;
    return std::max(leastSeconds, agent.target.timeoutSeconds);
}

Result<std::unique_ptr<TestProcess>> Testbed::start(std::vector<std::string> arguments, const ProcessEnvironment& more,
                                                    std::size_t keptBytes) const
{
    if (const Json* own = agent.target.settings.find("arguments")) {
        // The runner's last word on an option holds, and that must be ours; an interpreter's own options come first.
        const auto after = arguments.begin() + (arguments.size() > 2 && arguments[1] == "-m" ? 3 : 1);
        std::ranges::transform(own->children, std::inserter(arguments, after), &Json::string);
    }
    return launchAsTarget(std::move(arguments), agent, temporary).and_then([&](Launch launch) {
        launch.environment.insert(launch.environment.end(), environment.begin(), environment.end());
        launch.environment.insert(launch.environment.end(), more.begin(), more.end());
        return TestProcess::start(launch, control, keptBytes);
    });
}

namespace {

/// Passes over what a program that is not ours may write on the line.
TestProcess::Event awaitEnd(TestProcess& process, double seconds)
{
    for (const Stopwatch waited;; process.takeLine()) {
        if (const TestProcess::Event event = process.await(seconds - waited.seconds());
            event != TestProcess::Event::Line) {
            return event;
        }
    }
}

} // namespace

Result<std::string> Testbed::listing(std::vector<std::string> arguments) const
{
    constexpr std::size_t longestListing = std::size_t{256} << 20;
    return start(std::move(arguments), {}, longestListing)
        .and_then([&](const std::unique_ptr<TestProcess>& process) -> Result<std::string> {
            const TestProcess::Event event = awaitEnd(*process, startSeconds());
            // Catch2 2 exits with the number of its tests.
            const bool mayCount = setting("framework") == "catch2";
            if (event != TestProcess::Event::Exited || !process->exitStatus()
                || (process->exitStatus() != 0 && !mayCount)) {
                return cannotList(*process, event);
            }
            return process->takeOutput();
        });
}

tl::unexpected<Problem> Testbed::cannotList(TestProcess& process, TestProcess::Event event) const
{
    constexpr std::size_t shownBytes = 4000;
    const std::string said = process.takeOutput();
    return fail(
        message("the tests cannot be listed: %1%2",
                event == TestProcess::Event::TimedOut ? message("it did not load within %1 s", startSeconds())
                                                      : process.howItEnded(),
                said.empty() ? "" : "\n" + toValidUtf8(said.substr(said.size() - std::min(said.size(), shownBytes)))));
}

SuiteResult unfinishedTest(const std::string& test, TestProcess& process, TestProcess::Event event, double seconds)
{
    const bool hung = event == TestProcess::Event::TimedOut;
    return {.result
            = {test, TestVerdict::Error, seconds,
               (hung ? message("it did not end in time; 'timeout_s' gives it longer") : process.howItEnded()).text()},
            .kind = hung ? FailureKind::Hang : FailureKind::Crash,
            .output = process.takeOutput()};
}

Result<SuiteResult> runTestProgram(const Testbed& testbed, const std::string& test, std::vector<std::string> arguments,
                                   double timeout, const std::function<bool(SuiteResult&, int& exitStatus)>& judge)
{
    const Stopwatch running;
    return testbed.start(std::move(arguments)).map([&](const std::unique_ptr<TestProcess>& process) {
        const TestProcess::Event event = awaitEnd(*process, timeout);
        SuiteResult unfinished = unfinishedTest(test, *process, event, running.seconds());
        SuiteResult judged{.result = {test, TestVerdict::Passed, unfinished.result.seconds},
                           .output = unfinished.output};
        std::optional<int> status = event == TestProcess::Event::Exited ? process->exitStatus() : std::nullopt;
        if (!status || !judge(judged, *status)) {
            return unfinished;
        }
        // A fixture around the test has failed, or a leak checker after it.
        if (status != 0 && !isFailure(judged.result.verdict)) {
            judged.result.verdict = TestVerdict::Error;
            judged.result.message = message("its runner failed outside the test: %1", process->howItEnded()).text();
            judged.kind = FailureKind::Exception;
        }
        return judged;
    });
}

void visitElements(const std::string& xml, const std::function<void(QXmlStreamReader&)>& visit)
{
    // Runners copy a test's output into their reports without much care.
    std::string sound = toValidUtf8(xml);
    std::ranges::replace_if(sound, [](unsigned char byte) { return byte < ' ' && byte != '\n' && byte != '\t'; }, ' ');
    for (QXmlStreamReader reader(QByteArray::fromStdString(sound)); !reader.atEnd();) {
        if (reader.readNext() == QXmlStreamReader::StartElement) {
            visit(reader);
        }
    }
}

bool isElement(const QXmlStreamReader& xml, const char* name)
{
    return xml.name() == QLatin1String(name);
}

std::string attributeOf(const QXmlStreamReader& xml, const char* name)
{
    return xml.attributes().value(QLatin1String(name)).toUtf8().toStdString();
}

std::string textOf(QXmlStreamReader& xml)
{
    return xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed().toStdString();
}

} // namespace covey
