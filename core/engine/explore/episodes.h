#pragma once

#include "core/engine/explore/state_table.h"
#include "core/model/step/stepper.h"

namespace covey {

/// Takes a Stepper through episodes, and adds to its journal and to the coverage what each step arrived at.
/// reset(), step() and teardown() give false when the episode cannot go on; the stepper's failure() says why.
class Episodes {
public:
    /// Goes on from `counts`. The stepper has a journal and secrets.
    Episodes(const Agent& agent, Stepper& stepper, CoverageCounts counts);

    bool reset(Chooser& chooser);
    bool step(CommandId command, Chooser& chooser);
    bool teardown(Chooser& chooser);

    void assumePair(CommandId first, CommandId second) { m_coverage.assumePair(first, second); }

    bool isOpen() const { return m_open; }
    std::uint64_t episodeSteps() const { return m_episodeSteps; }
    std::uint64_t stateKey() const { return m_stateKey; }
    const Coverage& coverage() const { return m_coverage; }
    const StateTable& states() const { return m_states; }
    Checkpoint checkpoint() const;

private:
    bool arrive();
    StateId addState();

    const Agent& m_agent;
    Stepper& m_stepper;
    JournalWriter& m_journal;
    Coverage m_coverage;
    StateTable m_states;
    std::vector<std::size_t> m_unreached;
    std::vector<Value> m_view;
    std::uint64_t m_stateKey = 0;
    std::uint64_t m_episodeSteps = 0;
    bool m_open = false;
};

} // namespace covey
