#pragma once

#include "core/features/team/protocol/member.h"

namespace covey::team {

/// What a member knows of itself when a cycle begins.
struct PriorityInputs {
    /// From its history: the chance that it fails, the weightiest reason, and whether it must run now.
    double chance = 0;
    Message why;
    bool isDue = false;
    bool isNew = false;
    bool failedLast = false;
    /// Its own file, or the one that it loads, has changed.
    bool wasEdited = false;
    /// The changed files are known, and there is evidence that they cannot affect it.
    bool canRuleOutChange = false;
    /// Without such evidence: why the change may affect it, and whether it is known to use a changed file.
    Message exposure;
    bool usesChange = false;
};

/// Sets the member's `priority`, `why` and `isDue`.
void setPriority(Member& member, const PriorityInputs& inputs);

} // namespace covey::team
