#pragma once

#include "core/engine/feedback/test_genome.h"
#include "core/model/step/chooser.h"

namespace covey {

/// Records an episode as a TestGenome, by standing between the stepper and whichever Chooser answers its draws.
class TestRecorder final : private Chooser {
public:
    /// Call before a reset. Of a longer episode at least the last `keptSteps` are kept; 0 records nothing.
    void start(std::size_t keptSteps);
    bool isOn() const { return m_keptSteps > 0; }

    /// These give the chooser to run the reset or the step with. Steps are recorded only while it isOn().
    Chooser& recordReset(Chooser& source);
    Chooser& recordStep(CommandId command, Chooser& source);

    const TestGenome& test() const { return m_test; }
    TestGenome take() { return std::move(m_test); }

private:
    Value choose(const Draw& draw) override;

    TestGenome m_test;
    std::size_t m_keptSteps = 0;
    Chooser* m_source = nullptr;
};

} // namespace covey
