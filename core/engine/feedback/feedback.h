#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>

namespace covey {

/// Why a test is worth keeping.
struct Find {
    /// Ranks a feedback's tests: less is better, and of equals the newer.
    double cost = 0;
    /// One of the test's last so many steps earned it. 0 if the test as a whole did.
    std::size_t lastSteps = 0;
};

/// A measure of progress that a run can steer by, such as the target's code coverage. It only judges: the Corpus keeps
/// the tests that earn a Find, and the Mutator varies them.
class Feedback {
public:
    enum class Scope : std::uint8_t {
        /// It is asked before every step and reset, whichever strategy leads, so all episodes are recorded for it.
        Steps,
        /// It is asked at the end of each episode that came from the corpus.
        Episodes,
    };

    virtual ~Feedback() = default;

    virtual Scope scope() const = 0;
    /// False once there is nothing left to steer toward.
    virtual bool isSteering() const = 0;
    /// What the present episode has achieved since the last call.
    virtual std::optional<Find> takeFind() = 0;
    /// What the run is trying to do, for the user. `bestCost` is NaN before the first find.
    virtual Message aim(double bestCost) const = 0;
};

} // namespace covey
