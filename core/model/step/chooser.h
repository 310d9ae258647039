#pragma once

#include "core/model/value/draw.h"

namespace covey {

/// Answers an episode's draws. Exploring, replaying and shrinking differ only in their Chooser
/// and in which commands they hand to the Stepper.
class Chooser {
public:
    virtual ~Chooser() = default;
    /// A value within the draw's range; for Of and Length, an int.
    virtual Value choose(const Draw& draw) = 0;
};

} // namespace covey
