#pragma once

#include "core/engine/worker/jobs.h"

namespace covey {

class Explorer;

/// In a run that measures code: looks between steps at what the target has reached, tells the supervisor what is new
/// and in which episode, and while a goal or an errand is open, leads every other step along what was new.
/// When it looks depends on the steps alone, so a seed still repeats a run.
class CodeWatch {
public:
    /// Null unless the job measures code.
    static std::unique_ptr<CodeWatch> start(const WorkerContext& context, const protocol::Explore& job,
                                            Explorer& explorer);
    virtual ~CodeWatch() = default;

    /// In place of Explorer::advance().
    virtual bool advance() = 0;
    /// After each reset, step and teardown, with its events. One that the engineer is shown is always looked at.
    virtual void afterEntry(std::string_view events, bool isShown) = 0;
    virtual bool hasDoneErrand() const = 0;
    /// Sends the final counts.
    virtual void finish() = 0;
};

} // namespace covey
