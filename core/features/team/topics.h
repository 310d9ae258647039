#pragma once

#include "core/features/team/protocol/member.h"
#include "core/model/code/code_scope.h"
#include "core/results/run_report.h"

namespace covey {

/// What a helper must reach to close a gap.
struct GapTarget {
    enum class Kind : std::uint8_t { Code, Requirement, Reach };

    Kind kind = Kind::Code;
    CodePoint point;
    /// The requirement, or the expression.
    std::string subject;
};

/// The parts of its agent's goals that a run did not reach.
struct Shortfall {
    team::Gaps gaps;
    /// By the name of the gap. There is none for one that only the agent itself could close.
    std::map<std::string, GapTarget> gapTargets;
    double distance = 0;
};

/// Turns agents, runs and code into topics. Files are named relative to the workspace, so that a topic means the same
/// in another checkout.
class TopicNamer {
public:
    explicit TopicNamer(std::string workspace)
        : m_workspace(std::move(workspace))
    {
    }

    /// The same for agents that test the same thing; empty for a pure model.
    std::string targetOf(const Agent& agent) const;
    team::Topics touchedIn(const CodeCoverage& coverage) const;
    team::Topics touchedBy(const RunReport& report) const;
    /// Of `touches`, the functions that its goals are about; and its requirements.
    team::Topics purposesOf(const Agent& agent, const team::Topics& touches) const;
    /// Of `touches`, the functions in those files.
    team::Topics changedOf(const team::Topics& touches, std::span<const std::string> files) const;
    /// A gap in a function that is not among `knownTopics`, such as a new one, is in the topic of its file.
    Shortfall shortfallOf(const RunReport& report, const team::Topics& knownTopics) const;
    std::string nameOfFile(const std::string& path) const;

private:
    std::string reachTopic(const Agent& agent, const std::string& expression) const;
    void addCodeGaps(Shortfall& shortfall, const RunReport& report, std::uint32_t goal,
                     const team::Topics& knownTopics) const;

    std::string m_workspace;
};

/// The file that the target loads, if it names one that exists.
std::optional<std::string> fileOfTarget(const Agent& agent);
/// Of the agent's goal at that position; null if runs do not report on it.
const GoalProgress* progressOf(const RunReport& report, std::size_t goal);

} // namespace covey
