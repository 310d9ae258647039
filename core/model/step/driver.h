#pragma once

#include "core/model/value/request.h"

#include <optional>

namespace covey {

struct CodeProbes;

void waitFor(double milliseconds);

/// A result with which the target turned a call away before its own logic, as HTTP's 401 does.
struct Rejection {
    /// What happened, and what to do about it.
    Message why;
    /// What a call that got through might have given, with Unknown wherever it could be anything.
    std::vector<Value> successes;
};

struct SourceLine {
    std::string file;
    int line = 0;
};

/// How long the end of a run waits for the timers, tasks and threads that the target has left running.
inline constexpr double pendingWorkSeconds = 2;
/// How long it waits for work that itself waits for input, which may never come.
inline constexpr double listeningSeconds = 0.5;

/// Reaches a target, from inside the worker. The engine records, times, and watches for crashes and hangs.
class Driver {
public:
    virtual ~Driver() = default;

    /// The handle that agents call `sut`.
    virtual Value root() = 0;
    /// Values that cross keep within `targetValueLimit` and `nestingLimit`, and strings are valid UTF-8.
    virtual Reply perform(const Request& request) = 0;
    virtual std::optional<Rejection> rejectionIn(const Value& /*result*/) const { return std::nullopt; }

    /// Before `reset`. A fault here puts the agent out of order. There is no time limit on it.
    virtual tl::expected<void, Fault> beginEpisode() { return {}; }
    /// Before endEpisode(): runs those of the target's callbacks that are due, and waits for none.
    virtual void runDueWork() {}
    /// After an episode, of whose end `waited` seconds have passed: lets the target's pending work go on for a moment.
    /// Gives whether to go on waiting. What goes wrong in that work ends the worker.
    virtual bool awaitPendingWork(double /*waited*/) { return false; }
    /// Just before endEpisode(): what the episode allocated and lost. The fault's type names the call that allocated
    /// it.
    virtual std::optional<Fault> findLeak() { return std::nullopt; }
    /// After `teardown`, once the engine has dropped that episode's handles.
    virtual void endEpisode() {}
    /// For `sleep()`. A driver overrides it if its target has work of its own to do meanwhile.
    virtual void sleep(double milliseconds) { waitFor(milliseconds); }
    /// Writes out what the target has buffered for its standard streams, so that it is shown with the right step.
    virtual void flushOutput() {}
    /// In a run that measures code: has the target's language write what it has counted into COVEY_CODE_FOLDER.
    virtual void flushCodeCoverage() {}
    /// Turns on the hooks in the target's code, and gives what they write to. Null if it has none.
    virtual CodeProbes* startProbes() { return nullptr; }
    /// Between episodes, if CodeProbes::areSwitched. Gives whether the target now runs with hooks, and so slower.
    virtual bool switchProbes(bool /*isOn*/) { return false; }
    /// Of one of CodeProbes::places.
    virtual std::optional<SourceLine> lineOfProbe(std::uintptr_t /*place*/) { return std::nullopt; }
    /// The numbers and texts that are written in the target's source.
    virtual std::vector<Value> sourceLiterals() { return {}; }
};

} // namespace covey
