#include "core/formats/draft/discovery_program.h"

#include "core/authoring/json_path.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/supervisor/plugins.h"
#include "core/value/value_text.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QTemporaryFile>

namespace covey {
namespace {

constexpr int discoverySeconds = 60;
constexpr int keptOutputBytes = 1000;

Result<Discovery> readAnswer(const Json& answer)
{
    if (const Json* error = answer.find("error")) {
        const auto number = [&](const char* key) { return answer.find(key) ? int(answer.find(key)->integer) : 0; };
        return fail({.message = message("%1", error->string),
                     .file = stringOf(answer.find("file")),
                     .line = number("line"),
                     .column = number("column")});
    }
    const auto valueOf = [](const Json* json) { return json != nullptr ? fromJson(*json) : Value(); };
    Discovery discovery{.agent = valueOf(answer.find("agent"))};
    for (const Json& offer : itemsOf(answer.find("offers"))) {
        discovery.offers.push_back({stringOf(offer.find("name")), stringOf(offer.find("group")),
                                    stringOf(offer.find("signature")), stringOf(offer.find("summary")),
                                    stringOf(offer.find("remark")), valueOf(offer.find("part"))});
    }
    for (const std::string& note : stringsOf(answer.find("notes"))) {
        discovery.notes.push_back({.message = message("%1", note), .severity = Severity::Warning});
    }
    return discovery;
}

} // namespace

std::string discoveryProgram(const std::string& name)
{
    return installFolder() + "/lib/covey/discovery/" + name;
}

Result<Discovery> runDiscoveryProgram(const std::vector<std::string>& command, const DiscoveryRequest& request)
{
    QTemporaryFile answerFile;
    if (!answerFile.open()) {
        return fail(message("cannot make a temporary file: %1", answerFile.errorString().toStdString()));
    }
    QStringList arguments;
    for (const std::string& argument : std::span(command).subspan(1)) {
        arguments << QString::fromStdString(argument);
    }
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(request.folder));
    process.setStandardInputFile(QProcess::nullDevice());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(QString::fromStdString(command.front()), arguments << answerFile.fileName());
    if (!process.waitForStarted()) {
        return fail(message("cannot start '%1': %2", command.front(), process.errorString().toStdString()));
    }
    QByteArray output;
    for (const QDeadlineTimer deadline(discoverySeconds * 1000); process.state() != QProcess::NotRunning;) {
        process.waitForFinished(30);
        output = (output + process.readAll()).right(keptOutputBytes);
        if (deadline.hasExpired() || (request.cancelled != nullptr && *request.cancelled)) {
            process.kill();
            process.waitForFinished();
            return fail(deadline.hasExpired()
                            ? message("the target was still loading after %1 seconds", discoverySeconds)
                            : message("cancelled"));
        }
    }
    const Result<Json> answer = readFile(answerFile.fileName().toStdString()).and_then(parseJson);
    if (!answer) {
        return fail(message("the target ended the process that was loading it (status %1). %2", process.exitCode(),
                            toValidUtf8(output.trimmed().toStdString())));
    }
    return readAnswer(*answer);
}

} // namespace covey
