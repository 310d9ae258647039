#pragma once

#include "core/results/team/member.h"

namespace covey::team {

/// What a member knows of itself when a cycle begins.
struct Grounds {
    /// From its history: that it fails, the weightiest reason, and whether it must run now.
    double chance = 0;
    Message why;
    bool isDue = false;
    bool isNew = false;
    bool failedLast = false;
    /// Its own file, or the one that it loads, has changed.
    bool wasEdited = false;
    /// The changed files are known, and there is evidence that they cannot affect it.
    bool canRuleOutChange = false;
    /// If they are known and there is none: why they may, and whether it is known to use one.
    Message exposure;
    bool usesChange = false;
};

/// Why a member that no change can affect does not run. Stored cycles tell such a member by these words.
Message ruledOutReason();

/// Sets the member's `claim`, `why` and `isDue`.
void stakeClaim(Member& member, const Grounds& grounds);

} // namespace covey::team
