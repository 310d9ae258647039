#pragma once

#include "core/engine/feedback/feedback.h"
#include "core/model/progress/coverage.h"
#include "core/model/step/stepper.h"

namespace covey {

/// A step is a find if the model shows something for the first time, or in fewer steps than before: an abstract state,
/// a value of a variable that has few, or a number or size that has crept higher than ever.
class ModelFeedback final : public Feedback {
public:
    ModelFeedback(const Stepper& stepper, const Coverage& coverage);

    Scope scope() const override { return Scope::Steps; }
    /// Recording every step has its price, so it gives up long after its last find.
    bool isSteering() const override { return m_coverage.counts().steps < m_givesUpAt; }
    bool isCoarse() const override { return true; }
    std::optional<Find> takeFind(std::uint64_t episodeSteps) override;
    Message aim(double bestCost) const override;

private:
    struct Variable {
        Slot slot = 0;
        /// After the step before.
        std::int64_t height = 0;
        std::int64_t record = INT64_MIN;
        /// After the reset, and the last step after which it was no higher.
        std::int64_t base = 0;
        std::uint64_t leftBaseAt = 0;
        /// Of its bools and texts.
        std::vector<std::uint64_t> hashes;
    };

    void offer(Feature feature, std::uint64_t steps, Find& find);

    const Stepper& m_stepper;
    const Coverage& m_coverage;
    std::vector<Variable> m_variables;
    /// By feature: the number of steps that has to be beaten.
    std::vector<std::uint16_t> m_fewestSteps;
    std::uint64_t m_stepsAtStart;
    std::uint64_t m_givesUpAt;
};

} // namespace covey
