#pragma once

#include "core/model/agent/agent.h"
#include "core/model/step/driver.h"
#include "core/model/step/secrets.h"

namespace covey {

/// Tells whether a run's commands checked anything of the target. They did once a call of theirs has got through, or if
/// they demanded each refusal that they met. It watches only until a call gets through.
class ReachWatch {
public:
    ReachWatch(const Agent& agent, const Driver* driver)
        : m_agent(agent)
        , m_driver(driver)
    {
    }

    bool isWatching() const { return m_driver != nullptr; }
    /// For each request of a command, but for those of its `arrange`.
    void noteReply(const Line& line, const Reply& reply, const Secrets* secrets);
    /// At the end of a step, while its locals are still among the slots.
    void noteStep(const Command& command, std::span<const Value> slots);
    /// Empty if something was checked.
    Message whyUnreached() const;

private:
    void closeLine();
    std::vector<Value> successesInPlaceOf(const Value& outcome) const;
    bool toleratesRefusal(const Command& command, std::span<const Value> slots) const;

    const Agent& m_agent;
    /// Null once a call has got through.
    const Driver* m_driver;
    /// A line's last request is its call; those before it make the arguments.
    const Line* m_line = nullptr;
    bool m_isLineRefused = false;
    bool m_isStepRefused = false;
    std::size_t m_stepsJudged = 0;
    /// Of the last refusal, until one has been tolerated.
    Message m_why;
    const Command* m_tolerant = nullptr;
};

} // namespace covey
