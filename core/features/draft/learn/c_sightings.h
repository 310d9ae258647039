#pragma once

#include "core/features/draft/learn/c_trials.h"

namespace covey {

/// How often something was seen to happen to one of a call's objects.
struct ObjectSightings {
    int freed = 0;
    /// It was the result; and that while it was on the heap, as a library's constants are not.
    int returned = 0;
    int returnedFromHeap = 0;
    /// Another argument came to point to it; the result pointed to it.
    int heldByArgument = 0;
    int heldByResult = 0;
    /// What held it was then ended, and it was freed too, or was not.
    int endedWithHolder = 0;
    int outlivedHolder = 0;
    /// Calls that freed, returned or came to hold it: those whose result was 0, false or null, and the others.
    int goneAtZero = 0;
    int goneOtherwise = 0;
};

/// What the heap showed of a call, over all its trials.
struct CallSightings {
    int calls = 0;
    int zeros = 0;
    std::vector<ObjectSightings> objects;
    /// Of the results that were not null, and none of the arguments.
    int fresh = 0;
    int old = 0;
    int offHeap = 0;
    /// An argument, or a variable of the library, still points to it.
    int heldByArgument = 0;
    int heldByLibrary = 0;
    /// It is the start of its block.
    int freeable = 0;
    /// Ending one object left another, which did not point to it, with a dangling pointer.
    int shared = 0;

    void add(const CCall& call, const Value& sample);
};

/// A trial whose samples CallSightings takes. One that `endsOne` then ends an object, to see what goes with it.
CTrial watchedTrial(const CCall& call, const HeldTypes& types, bool endsOne);

/// An expression for whether the call's result is 0, false or null, or else is not. Empty if it has no such result.
std::string zeroTest(const CCall& call, bool isZero);

} // namespace covey
