#include "core/features/run/debug_episode.h"

#include "core/engine/worker/protocol.h"
#include "core/features/workspace/save_file.h"
#include "core/runtime/drivers/built_target.h"
#include "core/runtime/drivers/launch_target.h"
#include "core/runtime/drivers/plugins.h"

#include <algorithm>
#include <array>
#include <csignal>

namespace covey {
namespace {

struct StoppingPlace {
    /// How many requests the driver gets before it.
    std::size_t callsBefore = 0;
    const CallDetail* call = nullptr;
};

StoppingPlace stoppingPlaceIn(std::span<const StepDetail> details)
{
    StoppingPlace place;
    std::size_t count = 0;
    for (const StepDetail& detail : details) {
        bool isActFound = false;
        for (const CallDetail& call : detail.calls) {
            if (call.operation >= Operation::Environment) {
                continue;
            }
            const LineDetail& line = detail.lines[call.line];
            const bool isAct = line.phase == Phase::Act && call.operation <= Operation::SetItem;
            const bool hasFailed = !line.passed && call.fault && &call == &detail.calls.back();
            if (hasFailed || isAct || (!isActFound && (!detail.passed || place.call == nullptr))) {
                place = {count, &call};
            }
            isActFound |= isAct;
            ++count;
        }
        if (!detail.passed) {
            break;
        }
    }
    return place;
}

/// The worker traps just before the call. If gdb cannot find the function, the script ends and it stays there.
std::string gdbScript(const CallDetail& call)
{
    const auto isName = [](std::string_view text) {
        return !text.empty() && std::ranges::all_of(text, [](unsigned char letter) {
            return std::isalnum(letter) != 0 || letter == '_';
        });
    };
    const std::string owner(call.receiver.is(Kind::Handle) ? call.receiver.asHandle().label() : "");
    const std::string member = call.name == "new" ? owner : call.name;
    const std::string function = owner == "sut" ? call.name : owner + "::" + member;
    const bool isFunction = call.operation == Operation::CallMethod && isName(owner) && isName(call.name);
    return "set breakpoint pending off\nrun\n" + (isFunction ? "tbreak " + function + "\ncontinue\n" : "");
}

} // namespace

Result<> debugEpisode(const Replayed& replayed)
{
    const Agent& agent = *replayed.report.agent;
    const Capabilities::Debugger kind = capabilitiesOf(agent.target.driver).debugger;
    if (kind == Capabilities::Debugger::None) {
        return fail(
            message("--debug works with the native, python and node drivers, whose targets run in Covey's own worker"));
    }
    const StoppingPlace place = stoppingPlaceIn(replayed.details);
    if (place.call == nullptr) {
        return fail(message("the trace makes no call to stop before"));
    }
    const Result<std::unique_ptr<TemporaryFolder>> temporary = TemporaryFolder::make();
    if (!temporary) {
        return fail(temporary.error());
    }
    const std::string& home = (*temporary)->path();
    const Result<BuiltTarget> built = buildTarget(agent, BuildKind::Plain);
    Result<Launch> launch = built ? launchOfWorker(agent, **temporary, built->library) : fail(built.error());
    Result<> ready = launch
                         .and_then([&](const Launch&) {
                             return saveFile(home + "/session",
                                             protocol::encode(protocol::Start{agent.source})
                                                 + protocol::encode(protocol::Try{replayed.report.lastEpisode}));
                         })
                         .and_then([&] { return saveFile(home + "/gdb", gdbScript(*place.call)); });
    if (!ready) {
        return ready;
    }
    std::vector<std::string>& words = launch->arguments;
    if (kind == Capabilities::Debugger::Gdb) {
        words.insert(words.begin(), {"gdb", "-quiet", "-x", home + "/gdb", "--args"});
    } else if (kind == Capabilities::Debugger::NodeInspect) {
        words.insert(words.begin() + 1, {"inspect", "--port=0"});
    }
    launch->environment.insert(launch->environment.end(),
                               {{"COVEY_DEBUG_SESSION", home + "/session"},
                                {"COVEY_DEBUG_CALL", std::to_string(place.callsBefore)},
                                {"NODE_INSPECT_RESUME_ON_START", "1"}});
    launch->sharesTerminal = true;
    const Result<Process> debugger = Process::start(*launch, std::array{0, 1, 2});
    if (!debugger) {
        return fail(message("cannot start '%1'; is it installed?", words[0]));
    }
    // Ctrl+C is the debugger's now.
    const auto before = std::signal(SIGINT, SIG_IGN);
    debugger->hasEnded(Process::forever);
    std::signal(SIGINT, before);
    return {};
}

} // namespace covey
