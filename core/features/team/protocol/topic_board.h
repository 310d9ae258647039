#pragma once

#include "core/features/team/protocol/member.h"

#include <unordered_map>

namespace covey::team {

/// Routes broadcasts by topic. A member hears only of the topics that it touches, and only of the first few broadcasts
/// on each, so a broadcast does not cost a delivery to everyone.
class TopicBoard {
public:
    /// Further runs through a topic are not passed on.
    static constexpr int enoughRuns = 3;

    void subscribe(MemberId member, const std::string& topic);
    /// Those who are known to touch it.
    std::span<const MemberId> subscribers(const std::string& topic) const;

    /// Of a fault, or else of a run. Gives the members to tell, each once.
    std::vector<MemberId> post(const Topics& topics, bool isFault);

    /// From 1, if none of the topics has been run through in this cycle, down to an eighth.
    double novelty(const Topics& topics) const;

private:
    struct Notices {
        std::vector<MemberId> subscribers;
        int runs = 0;
        int faults = 0;
    };

    const Notices& noticesOn(const std::string& topic) const;

    std::unordered_map<std::string, Notices> m_notices;
};

} // namespace covey::team
