#pragma once

#include "core/features/against/find_other.h"
#include "core/results/run_control.h"
#include "core/results/run_report.h"
#include "core/runtime/drivers/temporary_folder.h"
#include "core/runtime/inputs/access_watch.h"
#include "core/runtime/workers/other_target.h"

namespace covey {

/// The OTHER of `--against`, ready to be started. A revision's files last as long as this.
class SecondTarget {
public:
    /// Null without a name.
    static Result<std::unique_ptr<SecondTarget>> prepare(const std::shared_ptr<const Agent>& agent,
                                                         const std::optional<std::string>& name, RunControl& control);

    OtherTarget& target() { return m_target; }
    /// After a run or a replay: says what could not be compared, and doubts a pass that shows nothing.
    void conclude(RunReport& report);

private:
    Result<std::filesystem::path> exportRevision(const Agent& agent, RunControl& control);
    Message whyItWasNotTheOther();

    Other m_other;
    OtherTarget m_target;
    std::vector<std::unique_ptr<TemporaryFolder>> m_folders;
    /// Of a revision or a checkout: its folder, the one that it stands in for, and what it reads.
    std::filesystem::path m_theirRoot;
    std::filesystem::path m_ourRoot;
    std::unique_ptr<AccessWatch> m_watch;
    bool m_isSameCode = false;
};

inline OtherTarget* otherOf(SecondTarget* against)
{
    return against != nullptr ? &against->target() : nullptr;
}

} // namespace covey
