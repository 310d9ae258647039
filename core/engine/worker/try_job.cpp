#include "core/engine/states/state_text.h"
#include "core/engine/worker/jobs.h"
#include "core/engine/worker/worker.h"
#include "core/model/step/trace_player.h"

namespace covey {
namespace {

constexpr std::size_t longestLockstep = 2000;

/// A hash of the state in which lists and maps count by their size alone.
std::uint64_t outlineOf(const Stepper& stepper)
{
    std::uint64_t outline = stepper.mode();
    for (const Value& value : stepper.variables()) {
        outline = mix(outline) + (value.kind() < Kind::List ? value.hash() : itemCount(value));
    }
    return outline;
}

/// Gives whether it passed.
bool tryEpisode(const WorkerContext& context, const protocol::Try& job, protocol::Done& done)
{
    Link& link = context.link;
    Episodes episodes(context.agent, context.stepper, {});
    TracePlayer player(context.stepper, job.trace);
    context.stepper.taps().wantsCaughtStacks = job.lockstep;
    std::uint64_t entries = 0;
    // An entry is the reset, a step or the teardown.
    const auto perform = [&](const auto& entry) {
        link.beginEntry(episodes);
        ++entries;
        const bool passed = entry();
        if (!passed) {
            link.send(protocol::Failed{context.stepper.failure()});
        } else if (episodes.isOpen() && job.lenient) {
            done.outlines.push_back(outlineOf(context.stepper));
        } else if (episodes.isOpen()) {
            done.divergence = player.deviation();
        }
        // In a long trace only the last steps are worth the wait; the first of them gets all the earlier output.
        if (job.lockstep && episodes.episodeSteps() + longestLockstep >= job.trace.steps.size()) {
            context.flushOutput();
            link.sendEvents(link.isBlockFull(), entries);
            link.receive();
        } else if (link.isBlockFull()) {
            link.sendEvents(true);
        }
        return passed;
    };

    link.shared().steps = 0;
    bool passed = perform([&] { return episodes.reset(player.startReset()); });
    while (passed && !done.divergence && !player.isAtEnd()) {
        if (const std::optional<CommandId> command = player.nextCommand()) {
            link.shared().steps.store(episodes.episodeSteps() + 1, std::memory_order_relaxed);
            passed = perform([&] { return episodes.step(*command, player.startStep()); });
        } else if (job.lenient) {
            player.skipStep();
        } else {
            done.divergence = player.whyBlocked();
        }
    }
    if (passed || !isFatal(context.stepper.failure())) {
        passed &= perform([&] { return episodes.teardown(player.startTeardown()); });
    }
    return passed;
}

} // namespace

protocol::Done tryJob(const WorkerContext& context, const protocol::Try& job)
{
    protocol::Done done;
    bool passed = true;
    wantsCrashStack = job.wantsStack;
    for (const Trace& episode : job.trace.earlier) {
        passed = tryEpisode(context, {.trace = episode, .lenient = job.lenient}, done);
        if (!passed || done.divergence) {
            break;
        }
        context.flushOutput();
        context.link.sendEpisodeEnd(true);
    }
    passed = passed && (done.divergence || tryEpisode(context, job, done));
    if (passed && job.awaitsPendingWork) {
        context.stepper.awaitPendingWork();
    }
    context.link.sendEvents(true);
    return done;
}

} // namespace covey
