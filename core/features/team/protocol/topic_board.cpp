#include "core/features/team/protocol/topic_board.h"

#include <algorithm>

namespace covey::team {

void TopicBoard::subscribe(MemberId member, const std::string& topic)
{
    m_notices[topic].subscribers.push_back(member);
}

const TopicBoard::Notices& TopicBoard::noticesOn(const std::string& topic) const
{
    static const Notices none;
    const auto found = m_notices.find(topic);
    return found != m_notices.end() ? found->second : none;
}

std::span<const MemberId> TopicBoard::subscribers(const std::string& topic) const
{
    return noticesOn(topic).subscribers;
}

std::vector<MemberId> TopicBoard::post(const Topics& topics, int Notices::* count, int most)
{
    std::vector<MemberId> told;
    for (const std::string& topic : topics) {
        if (Notices& notices = m_notices[topic]; notices.*count < most) {
            ++(notices.*count);
            told.insert(told.end(), notices.subscribers.begin(), notices.subscribers.end());
        }
    }
    sortUnique(told);
    return told;
}

std::vector<MemberId> TopicBoard::postCoverage(const Topics& topics)
{
    return post(topics, &Notices::runs, enoughRuns);
}

std::vector<MemberId> TopicBoard::postFaults(const Topics& topics)
{
    return post(topics, &Notices::faults, 1);
}

double TopicBoard::novelty(const Topics& topics) const
{
    double sum = 0;
    double most = 0;
    for (const std::string& topic : topics) {
        const double left = 1.0 / (1 << noticesOn(topic).runs);
        sum += left;
        most = std::max(most, left);
    }
    // One function that nobody has run is a reason to run, however many others have been.
    return topics.empty() ? 1 : (most + sum / static_cast<double>(topics.size())) / 2;
}

} // namespace covey::team
