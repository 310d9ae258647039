#pragma once

#include "core/base/message.h"
#include "core/runtime/inputs/input_list.h"

namespace covey {

/// Why a change cannot be ruled out for a member.
struct Exposure {
    Message why;
    /// It is known to use what changed, and not only may.
    bool isCertain = false;
};

/// Compares the inputs of earlier runs with how things are now. A file counts as changed if it is said to be, and
/// also if it differs, so that evidence from any older version of the code stays sound.
class InputCheck {
public:
    /// `changedFiles` are absolute, or the ends of paths.
    InputCheck(InputDigests digests, std::vector<std::string> changedFiles, RunCaps caps)
        : m_digests(std::move(digests))
        , m_changedFiles(std::move(changedFiles))
        , m_caps(caps)
    {
    }

    /// Absent if a run with these inputs cannot be affected. `inputs` must outlive this.
    std::optional<Exposure> exposureOf(const std::vector<team::Input>& inputs, const team::InputIds& ids,
                                       const AgentSource& agent);
    /// Whether all of them are just as they were, so that watching another run would show the same.
    bool areCurrent(const std::vector<team::Input>& inputs, const team::InputIds& ids, const AgentSource& agent);

private:
    struct Comparison {
        bool differs = false;
        bool isNamed = false;
    };

    Comparison compare(const team::Input& input);
    bool differsOnlyInIdleCode(const std::vector<team::Input>& inputs, const team::InputIds& ids);

    InputDigests m_digests;
    std::vector<std::string> m_changedFiles;
    RunCaps m_caps;
    std::unordered_map<const team::Input*, Comparison> m_compared;
};

} // namespace covey
