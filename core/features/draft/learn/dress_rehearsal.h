#pragma once

#include "core/features/draft/discovery/discovery.h"
#include "core/features/draft/learn/code_text.h"
#include "core/model/trace/failure.h"

namespace covey {

// Probes cannot tell which calls led up to a crash. So a native draft is then run as its user will run it, and what
// fails is shrunk.

struct RehearsedFailure {
    Failure failure;
    /// Of the shrunk trace.
    Lines commands;
    /// If not, it needs earlier episodes or repeats only at times, and most of the commands have no part in it.
    bool isShrunk = false;
    /// The test of the `assert` that failed; empty if none did.
    std::string assertion;
    /// That `assert` is among the first statements of the function that the command calls, as a precondition is. True
    /// too if its source cannot be read.
    bool opensFunction = false;

    /// Why the last command is left out, with the calls that show it.
    std::string account() const;
};

struct Rehearsal {
    double seconds = 1;
    std::uint64_t seed = 1;
    /// Commands that are known to fail.
    Lines skip;
};

/// For a trial of a native draft. Nobody reads its stacks, and naming their frames takes most of a crash's time.
void leaveOutStacks(Discovery& draft);

/// The first failure of a run of the draft with its usable offers.
std::optional<RehearsedFailure> rehearseDraft(Discovery draft, const Rehearsal& rehearsal,
                                              const DiscoveryRequest& request);

/// Leaves out the members of C++ classes whose preconditions the draft breaks, by what they assert.
void dropAssertingMembers(Discovery& draft, const DiscoveryRequest& request);

/// Whether it is about what earlier calls have left, as `r->len <= r->cap` is, and so no precondition.
bool statesInvariant(const std::string& assertion);

} // namespace covey
