#pragma once

#include "core/model/value/request.h"

#include <optional>
#include <span>

namespace covey {

/// What counts as one.
enum class Leaks : std::uint8_t {
    Lost, ///< Blocks that neither the target nor the agent could still free
    Unfreed, ///< Also those that the agent was given
};

/// Whether a runtime is loaded that tells of each allocation: AddressSanitizer's, or ours.
bool canCheckLeaks();
/// Before the target is loaded, since its constructors allocate too.
void startLeakCheck(Leaks leaks);

/// The agent has this address. What it `owns` it will let go of by itself.
void noteGivenAddress(const void* address, bool owns = false);

/// What the episode allocated and nothing points to any more. The type of the fault is the function that allocated it.
std::optional<Fault> findLeak(std::span<const std::span<const char>> agentMemory);
/// What is allocated by now is never blamed on a later episode.
void endLeakEpisode();

} // namespace covey
