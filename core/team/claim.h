#pragma once

#include "core/team/member.h"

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
    /// The changed files are known, and so is the code that it reaches.
    bool canRuleOutChange = false;
};

/// Sets the member's `claim`, `why` and `isDue`.
void stakeClaim(Member& member, const Grounds& grounds);

} // namespace covey::team
