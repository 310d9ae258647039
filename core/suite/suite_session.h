#pragma once

#include "core/suite/suite.h"

namespace covey {

/// Keeps a suite listed, and its runner started, from one run to the next. Any thread may use it, one at a time.
class SuiteSession {
public:
    explicit SuiteSession(std::shared_ptr<const Agent> agent);
    ~SuiteSession();

    /// As runSuite(). Every call gives the same SuiteOptions::measureCode.
    RunReport run(const SuiteOptions& options, RunObserver& observer);
    /// Once this has stopped a run, the session is spent.
    RunControl& control() { return m_control; }

private:
    struct Listed;

    std::shared_ptr<const Agent> m_agent;
    RunControl m_control;
    std::unique_ptr<Listed> m_listed;
};

} // namespace covey
