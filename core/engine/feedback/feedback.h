#pragma once

#include "core/base/message.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace covey {

/// Something that a test can be the best witness of, such as an edge of the target's code.
using Feature = std::uint32_t;

/// Why a test is worth keeping.
struct Find {
    /// Ranks whole episodes: less is better, and of equals the newer.
    double cost = 0;
    /// One of the test's last so many steps earned it. 0 if the test as a whole did.
    std::size_t lastSteps = 0;
    /// It takes these over from earlier tests, which go when they have none left. A test without any stays.
    std::vector<Feature> features;
    /// False if it only shows in fewer steps what was known.
    bool isNew = true;
};

/// A measure of progress that a run can steer by, such as the target's code coverage. It only judges: the Corpus keeps
/// the tests that earn a Find, and the Mutator varies them.
class Feedback {
public:
    enum class Scope : std::uint8_t {
        /// It is asked after every reset, step and teardown, whichever strategy leads, so all episodes are recorded.
        Steps,
        /// As Steps, but only the episodes that came from the corpus have anything for it.
        OwnSteps,
        /// It is asked at the end of each episode that came from the corpus.
        Episodes,
    };

    virtual ~Feedback() = default;

    virtual Scope scope() const = 0;
    /// False once there is nothing left to steer toward.
    virtual bool isSteering() const = 0;
    /// It has few finds, so each is worth a thorough look.
    virtual bool isCoarse() const { return false; }
    /// What the present episode, of so many steps, has achieved since the last call.
    virtual std::optional<Find> takeFind(std::uint64_t episodeSteps) = 0;
    /// What the run is trying to do, for the user. `bestCost` is NaN before the first find.
    virtual Message aim(double bestCost) const = 0;
};

} // namespace covey
