#include "core/features/draft/discovery/discovery_program.h"

#include "core/base/files.h"
#include "core/base/install_folder.h"
#include "core/base/run_program.h"
#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/confine.h"
#include "core/runtime/drivers/launch_target.h"

namespace covey {
namespace {

constexpr int discoverySeconds = 60;
constexpr std::size_t keptOutputBytes = 1000;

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
    Discovery discovery{.agent = valueOf(answer.find("agent")),
                        .api = readApiDescription(answer),
                        .binding = stringOf(answer.find("binding")),
                        .cLibrary = valueOf(answer.find("c_library"))};
    for (const Json& offer : itemsOf(answer.find("offers"))) {
        discovery.offers.push_back({stringOf(offer.find("name")), stringOf(offer.find("group")),
                                    stringOf(offer.find("signature")), stringOf(offer.find("summary")),
                                    stringOf(offer.find("remark")), valueOf(offer.find("part"))});
        if (const Json* callable = offer.find("callable")) {
            discovery.offers.back().callable = readApiCallable(*callable);
        }
    }
    for (const std::string& note : stringsOf(answer.find("notes"))) {
        discovery.notes.push_back({.message = message("%1", note), .severity = Severity::Warning});
    }
    return discovery;
}

Result<Launch> launchAsAsked(const std::vector<std::string>& command, const DiscoveryRequest& request,
                             const TemporaryFolder& temporary)
{
    const std::string folder = request.absoluteFolder();
    const Launch launch{.arguments = command,
                        .environment = {{"TMPDIR", temporary.path()}},
                        .directory = request.isConfined ? "" : folder,
                        .keeperLease = temporary.lease()};
    return request.isConfined ? confine(launch, temporary.path(), folder) : launch;
}

/// Gives how it ended and the last that it printed, for when it leaves no answer.
Result<Message> runToItsEnd(const Launch& launch, const DiscoveryRequest& request)
{
    const auto isCancelled = [&] { return request.isCancelled(); };
    const Result<ProgramResult> ran = runProgram(
        launch,
        {.seconds = discoverySeconds, .isCancelled = isCancelled, .mergesStreams = true, .keptBytes = keptOutputBytes});
    if (!ran) {
        return fail(ran.error());
    }
    if (!ran->status) {
        return fail(isCancelled() ? message("cancelled")
                                  : message("the target was still loading after %1 seconds", discoverySeconds));
    }
    return message("the target ended the process that was loading it (%1). %2", howItEnded(*ran->status),
                   toValidUtf8(trimmed(ran->output)));
}

} // namespace

std::string discoveryProgram(const std::string& name)
{
    return installFolder() + "/lib/covey/discovery/" + name;
}

Result<Discovery> runDiscoveryProgram(const std::vector<std::string>& command, const DiscoveryRequest& request)
{
    const Result<std::unique_ptr<TemporaryFolder>> temporary = TemporaryFolder::make();
    if (!temporary) {
        return fail(temporary.error());
    }
    const std::string answerPath = (*temporary)->path() + "/answer.json";
    std::vector<std::string> arguments = command;
    arguments.push_back(answerPath);
    return launchAsAsked(arguments, request, **temporary)
        .and_then([&](const Launch& ready) { return runToItsEnd(ready, request); })
        .and_then([&](const Message& ending) {
            const Result<Json> answer = readFile(answerPath).and_then(parseJson);
            return answer ? readAnswer(*answer) : fail(ending);
        })
        .map_error([&](Problem problem) {
            if (request.isConfined && mayComeOfConfinement(problem.message.text())) {
                problem.message = message("%1; it is loaded in a scratch folder, and may write nowhere else, unless "
                                          "'covey new' is given --unconfined or the agent has \"confined\": false",
                                          problem.message);
            }
            return problem;
        });
}

Result<std::string> outputOfTarget(const std::vector<std::string>& command, const DiscoveryRequest& request,
                                   double seconds)
{
    constexpr std::size_t keptHelpBytes = 1 << 18;
    const Result<std::unique_ptr<TemporaryFolder>> temporary = TemporaryFolder::make();
    if (!temporary) {
        return fail(temporary.error());
    }
    return launchAsAsked(command, request, **temporary)
        .and_then([&](const Launch& launch) {
            return runProgram(launch,
                              {.seconds = seconds,
                               .isCancelled = [&] { return request.isCancelled(); },
                               .mergesStreams = true,
                               .keptBytes = keptHelpBytes});
        })
        .and_then([&](const ProgramResult& ran) -> Result<std::string> {
            return ran.status ? Result<std::string>(toValidUtf8(ran.output))
                              : fail(message("'%1' did not end within %2 seconds", join(command, " "), seconds));
        });
}

} // namespace covey
