#pragma once

#include "core/model/trace/failure.h"
#include "core/model/value/draw.h"

namespace covey {

/// The answer to one Draw.
struct Choice {
    DrawKind kind = DrawKind::Int;
    /// For Of, the index.
    Value value;
    /// For Of, the item, if it is known and plain. A replay prefers it to the index, since the list may have changed.
    std::optional<Value> item;
};

struct TraceStep {
    std::string command;
    std::vector<Choice> draws;
    /// The engineer's own marks.
    std::string note;
    bool bookmarked = false;
};

/// One episode's choices. It needs no seed, and survives edits to the agent that keep its commands' names.
struct Trace {
    std::vector<Choice> reset;
    std::vector<TraceStep> steps;
    std::vector<Choice> teardown;
};

} // namespace covey
