#pragma once

#include "core/base/stopwatch.h"
#include "core/features/draft/c_calls/c_commands.h"
#include "core/features/draft/learn/prober.h"

namespace covey {

/// Episodes in which calls that are understood make and fill objects, and then one call is tried on them.
struct CTrial {
    /// As it is to be tried, perhaps with other draws than the library has for it.
    CCall call;
    std::uint32_t episodes = 40;
    /// Statements before and after the call, whose variables come back.
    Lines before;
    Lines after;
    /// The call's own objects are forgotten, since it may have done anything with them. Whether the others are ended.
    bool endsObjects = false;
};

struct CTrialResult {
    /// The variables of each call that returned.
    std::vector<Value> samples;
    /// How often it crashed or hung, after which it was tried no more, or failed an assertion.
    std::size_t deaths = 0;
    /// The test of an `assert` in the function itself that failed.
    std::string assertion;
};

/// Tries the calls of a library, which may change between one batch and the next.
class CTrials {
public:
    CTrials(Prober& prober, const CLibrary& library)
        : m_prober(prober)
        , m_library(library)
    {
    }

    /// By name, the calls that lead up to a trial. One that dies there is taken out for good.
    void setPreparations(const std::set<std::string>& names);
    const std::set<std::string>& preparations() const { return m_preparations; }
    bool hasDiedPreparing(const std::string& name) const { return m_deadly.contains(name); }

    std::vector<CTrialResult> run(const std::vector<CTrial>& trials);
    CTrialResult runOne(const CTrial& trial) { return std::move(run({trial})[0]); }
    /// After which trials give nothing.
    bool isOutOfTime() const;

private:
    /// Gives the trials that a preparation's death cut short.
    std::vector<std::size_t> runBatch(const std::vector<CTrial>& trials, const std::vector<std::size_t>& batch,
                                      std::vector<CTrialResult>& results);

    Prober& m_prober;
    const CLibrary& m_library;
    std::set<std::string> m_preparations;
    std::set<std::string> m_deadly;
    Stopwatch m_spent;
};

} // namespace covey
