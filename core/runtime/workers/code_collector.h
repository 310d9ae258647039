#pragma once

#include "core/engine/worker/protocol.h"
#include "core/model/code/measured_code.h"
#include "core/results/plugin.h"
#include "core/results/run_report.h"

#include <map>

namespace covey {

/// Where the measured processes of a run write, given its temporary folder.
inline std::string codeFolderIn(const std::string& folder)
{
    return folder + "/.covey-code";
}

/// Puts together what the workers of one run say of the code that they reach.
class CodeCollector {
public:
    CodeCollector(const Agent& agent, const CodeOptions& options);

    bool isMeasuring() const { return m_isMeasuring; }
    /// Tells a worker's job what to look for.
    void prepare(protocol::Explore& job) const;
    void add(std::size_t worker, const protocol::Covered& covered);
    /// Reads what a worker, which has ended, and its children left in the run's temporary folder.
    void readLeftFiles(std::size_t worker, const std::string& folder);

    /// These do nothing in a run that measures nothing.
    void update(std::shared_ptr<const MeasuredCode>& code, std::vector<GoalProgress>& goals);
    void complete(RunReport& report);

private:
    const Agent& m_agent;
    const CodeOptions& m_options;
    bool m_isMeasuring;
    Capabilities::Coverage m_method;
    /// Of the workers that have ended, and of each present one.
    CodeCoverage m_earlier;
    std::map<std::size_t, CodeCoverage> m_present;
    std::vector<std::shared_ptr<const Witness>> m_witnesses;
    std::size_t m_witnessBytes = 0;
    std::vector<Message> m_warnings;
    /// Null when more has been covered since they were made.
    std::shared_ptr<const MeasuredCode> m_code;
    std::vector<GoalProgress> m_goals;
};

/// The warning for a problem of CodeFolder.
Message leftOutOfCoverage(const Problem& problem);

} // namespace covey
