#pragma once

#include "core/model/agent/agent.h"

#include <atomic>
#include <functional>

namespace covey {

/// Tells whether any of an agent's checks was ever made. An assertion is not, if its command never runs or its `if`
/// never holds; nor is a commitment that never opens, or the limit of a quality that gives no number.
class CheckWatch {
public:
    /// Lines that are left out do not count as checks.
    explicit CheckWatch(Agent agent, const std::function<bool(const Line&)>& isLeftOut = {});

    /// The one to run, on any number of threads. It does just what the original does, and must not outlive the watch.
    const Agent& agent() const { return m_agent; }
    /// Both are empty if a check was made, or if the agent has none.
    Message whyRunIsUnchecked() const;
    Message whySearchIsUnchecked() const;

private:
    Agent m_agent;
    std::string m_firstCheck;
    std::atomic<bool> m_isChecked = false;
};

} // namespace covey
