#pragma once

#include "core/features/draft/learn/container.h"

namespace covey {

/// A C++ class's copy or move operation, which the language gives its meaning.
bool isCopyOperation(const ProbeSubject& subject, const Member& member);

/// Takes those out of the subject that crash on a fresh object, as implicit ones do in a class that owns memory. They
/// would end every other probe. Gives their commands.
std::vector<DraftCommand> takeCrashingCopies(Prober& prober, const Construction& construction, ProbeSubject& subject);

/// Holds such an operation to that meaning without trying it first, so one that crashes is a finding. Absent for a
/// class whose copies share their entries.
std::optional<DraftCommand> copyCommand(Prober& prober, const ProbeSubject& subject, const Container& container,
                                        const Member& member);

} // namespace covey
