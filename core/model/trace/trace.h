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

/// Something that was recorded beside a step, such as a screenshot or the target's fields.
struct Attachment {
    std::string name;
    /// Such as "image/png".
    std::string mediaType;
    std::string bytes;

    bool operator==(const Attachment&) const = default;
};

/// One entry of a schedule: a thread runs, and is then switched away from.
struct TimeSlice {
    /// A lane; higher numbers are the threads and tasks that the target started.
    std::uint32_t thread = 0;
    /// How many points at which a switch is possible it passes.
    std::uint64_t points = 0;
    /// Where it stops, as "file:line", if that is known.
    std::string place;

    bool operator==(const TimeSlice&) const = default;
};

struct TraceStep {
    std::string command;
    std::vector<Choice> draws;
    /// The engineer's own marks.
    std::string note;
    bool bookmarked = false;
    /// 0 for a step that runs alone. Neighbouring steps in different lanes, from 1, overlap.
    std::uint32_t lane = 0;
    std::vector<Attachment> attachments;
};

/// One episode's choices. It needs no seed, and survives edits to the agent that keep its commands' names.
struct Trace {
    std::vector<Choice> reset;
    std::vector<TraceStep> steps;
    std::vector<Choice> teardown;
    /// The order in which its threads took turns.
    std::vector<TimeSlice> schedule;
    /// Which of a run's several workers ran it, from 1; else 0.
    std::uint32_t worker = 0;
    /// Those that belong to no step.
    std::vector<Attachment> attachments;
    /// The episodes that the same target has to go through first, for a failure that needs what they leave behind.
    std::vector<Trace> earlier;
};

/// Of its commands and draws.
std::uint64_t hashOf(const Trace& trace);

/// Refuses a trace with lanes or a schedule: playing its steps one after another would test something else.
Result<> checkIsSequential(const Trace& trace);

} // namespace covey
