#pragma once

#include "core/base/message.h"

#include <cstdint>

namespace covey {

/// What speaks for running a test or an agent now.
struct RankedTest {
    std::string name;
    bool isAgent = false;
    /// The chance that it fails, from 0 to 1.
    double chance = 0;
    /// What a run of it is expected to take; for one that never ran, what is usual among the others.
    double seconds = 0;
    /// Cycles since it last ran: 0 if it was in the latest.
    std::uint32_t leftOut = 0;
    bool isNew = false;
    bool isFlaky = false;
    /// It failed the last time that it ran.
    bool isFailing = false;
    bool coversChange = false;
    /// It must run now, or be left out for longer than was promised.
    bool isDue = false;
    /// It has been missing from the cycles for so long that it is no longer asked for.
    bool isRemoved = false;
    /// The weightiest reason, such as "failed in the last cycle".
    Message why;
    /// Of an agent that has run: its file.
    std::string file;
};

} // namespace covey
