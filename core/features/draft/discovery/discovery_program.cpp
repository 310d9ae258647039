#include "core/features/draft/discovery/discovery_program.h"

#include "core/base/files.h"
#include "core/base/stopwatch.h"
#include "core/base/text.h"
#include "core/features/author/json_path.h"
#include "core/model/agent/confinement.h"
#include "core/model/value/value_text.h"
#include "core/runtime/drivers/scratch.h"
#include "core/runtime/drivers/surroundings.h"
#include "core/runtime/workers/kept_process.h"

#include <poll.h>

#include <array>
#include <filesystem>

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

/// Gives how it ended and the last that it printed, for when it leaves no answer.
Result<Message> runToItsEnd(const Launch& launch, const Guardian& guardian, const std::atomic<bool>* cancelled)
{
    Channel output = makeOutputPipe();
    const auto process = KeptProcess::start(launch, std::array{-1, output.theirs.get(), output.theirs.get()}, guardian);
    if (!process) {
        return fail(process.error());
    }
    std::string printed;
    bool hasEnded = false;
    for (const Stopwatch loading; output.ours.readInto(printed) || !std::exchange(hasEnded, (*process)->hasEnded());) {
        printed.erase(0, printed.size() - std::min(printed.size(), keptOutputBytes));
        if (cancelled != nullptr && *cancelled) {
            return fail(message("cancelled"));
        }
        if (loading.seconds() > discoverySeconds) {
            return fail(message("the target was still loading after %1 seconds", discoverySeconds));
        }
        std::array polled{pollfd{output.ours.get(), POLLIN}, pollfd{(*process)->endDescriptor(), POLLIN}};
        poll(polled.data(), polled.size(), 30);
    }
    return message("the target ended the process that was loading it (%1). %2", howItEnded((*process)->end()),
                   toValidUtf8(trimmed(printed)));
}

} // namespace

std::string discoveryProgram(const std::string& name)
{
    return installFolder() + "/lib/covey/discovery/" + name;
}

Result<Discovery> runDiscoveryProgram(const std::vector<std::string>& command, const DiscoveryRequest& request)
{
    const Result<std::unique_ptr<Guardian>> guardian = Guardian::start();
    if (!guardian) {
        return fail(guardian.error());
    }
    const std::string& temporary = (*guardian)->folder();
    const std::string folder = std::filesystem::absolute(request.folder);
    Launch launch{
        .arguments = command, .environment = {{"TMPDIR", temporary}}, .directory = request.isConfined ? "" : folder};
    launch.arguments.push_back(temporary + "/answer.json");
    return (request.isConfined ? confine(launch, temporary, folder) : launch)
        .and_then([&](const Launch& ready) { return runToItsEnd(ready, **guardian, request.cancelled); })
        .and_then([&](const Message& ending) {
            const Result<Json> answer = readFile(launch.arguments.back()).and_then(parseJson);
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

} // namespace covey
