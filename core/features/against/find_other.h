#pragma once

#include "core/features/against/locate_target.h"
#include "core/features/against/repository.h"

namespace covey {

/// What the OTHER of `--against` stands for.
struct Other {
    enum class Sort : std::uint8_t {
        Code, ///< Another value for the setting that names the code: a module or a library
        Checkout, ///< Another folder in place of the agent's, for a target that is a program
        Revision,
    };

    Sort sort = Sort::Code;
    /// The setting's value, the folder, or the commit.
    std::string value;
    /// For a revision.
    std::optional<Repository> repository;
    /// Of the agent's own target, if a setting names it.
    TargetLocation ours;
};

/// False for a suite and a pure model.
bool makesCalls(const Agent& agent);

/// Refuses a name that is unknown or could mean two things, a target that cannot be started twice, and a revision that
/// does not hold the target. A path starts at the working folder, or else at the agent's. Nothing is written.
Result<Other> findOther(const Agent& agent, const std::string& name);

} // namespace covey
