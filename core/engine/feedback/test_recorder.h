#pragma once

#include "core/engine/feedback/test_genome.h"
#include "core/model/step/chooser.h"

#include <span>

namespace covey {

/// In steps. Of a longer episode only the last stretch is recorded.
inline constexpr std::size_t longestTest = 4096;

/// Records an episode, by standing between the stepper and whichever Chooser answers its draws. Most episodes are not
/// kept, so it allocates nothing until a TestGenome is asked for.
class TestRecorder final : private Chooser {
public:
    /// Call before a reset.
    void start(bool isOn);
    bool isOn() const { return m_isOn; }
    /// Keeps the reset alone.
    void dropSteps();

    /// These give the chooser to run the reset or the step with. Steps are recorded only while it isOn().
    Chooser& recordReset(Chooser& source);
    Chooser& recordStep(CommandId command, Chooser& source);

    void noteTeardown() { m_hasNews = true; }
    /// Whether there has been a reset, a step or a teardown since the last call.
    bool takeNews() { return std::exchange(m_hasNews, false); }

    std::size_t steps() const { return m_steps.size(); }
    /// The reset's, and then those of each step.
    std::span<const Gene> genes() const { return m_genes; }
    /// Where among them those of the last step begin, or of the reset if there is none.
    std::size_t firstOfLastStep() const { return m_steps.empty() ? 0 : m_steps.back().firstGene; }
    /// Of the first so many steps.
    TestGenome test(std::size_t steps) const;
    TestGenome test() const { return test(steps()); }

private:
    struct Step {
        CommandId command = 0;
        std::size_t firstGene = 0;
    };

    Value choose(const Draw& draw) override;

    std::vector<Gene> m_genes;
    std::vector<Step> m_steps;
    bool m_isOn = false;
    bool m_hasNews = false;
    Chooser* m_source = nullptr;
};

} // namespace covey
