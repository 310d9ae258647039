#pragma once

#include "core/features/suite/suite.h"

namespace covey {

struct SuiteListing {
    std::vector<std::string> tests;
    /// Those of them that are files which could not be loaded.
    std::vector<std::string> brokenFiles;
};

/// Keeps a suite listed, and its runner started, from one run to the next. Any thread may use it, one at a time.
class SuiteSession {
public:
    /// Without `control`, which must outlive it, it has one of its own.
    explicit SuiteSession(std::shared_ptr<const Agent> agent, RunControl* control = nullptr);
    ~SuiteSession();

    /// The runs that follow measure code only if the agent's goals ask for it.
    Result<SuiteListing> list();
    /// As runSuite(), but as a part. Every call gives the same SuiteOptions::measureCode.
    RunReport run(SuiteOptions options, RunObserver& observer);
    /// The same, and then the runner ends, which it may fail to do.
    RunReport runLast(SuiteOptions options, RunObserver& observer);
    /// Once this has stopped a run, the session is spent.
    RunControl& control() { return m_control; }

private:
    struct Listed;

    std::shared_ptr<const Agent> m_agent;
    RunControl m_ownControl;
    RunControl& m_control;
    std::unique_ptr<Listed> m_listed;
};

} // namespace covey
