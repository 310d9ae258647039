#pragma once

#include "core/base/process.h"
#include "core/engine/mirror/mirror_setup.h"
#include "core/model/agent/agent.h"
#include "core/runtime/drivers/built_target.h"

#include <array>
#include <set>

namespace covey {

/// Among RunReport::instruments, and so in histories, for a run that made each call on a second target too.
inline constexpr const char* mirrorInstrument = "a second target";

/// A second target on which each call is made too: how to start it, and what has been learned of it.
struct OtherTarget {
    struct Copy {
        /// The agent, with the other for its target.
        std::shared_ptr<const Agent> agent;
        ProcessEnvironment environment;
        /// See keeperSpawner. It may be empty.
        decltype(keeperSpawner) spawner;
    };

    MirrorSetup setup;
    /// The other and its twin.
    std::array<Copy, 2> copies;
    /// Of the other's sources, for both copies.
    BuiltTarget built;
    /// For our own target.
    ProcessEnvironment ourEnvironment;
    std::uint64_t comparedCalls = 0;
    /// Places at which the copies disagreed, or a difference did not repeat.
    std::set<std::string> varied;
};

} // namespace covey
