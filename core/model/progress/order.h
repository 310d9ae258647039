#pragma once

#include "core/model/step/step_detail.h"

namespace covey {

/// What the user tells a run that is under way.
struct Order {
    enum class Type : std::uint8_t { Pause, Resume, Step, SetSpeed, Propose, Perform, NewEpisode, Stop };

    Type type = Type::Pause;
    double stepsPerSecond = 0;
    CommandId command = 0;
    std::vector<Choice> draws;
};

/// The draws with which a command would run now. Those that depend on a call to the target are missing.
struct Proposal {
    CommandId command = 0;
    std::vector<DrawDetail> draws;
};

} // namespace covey
