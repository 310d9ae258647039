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

std::vector<MemberId> TopicBoard::post(const Topics& topics, bool isFault)
{
    std::vector<MemberId> told;
    for (const std::string& topic : topics) {
        Notices& notices = m_notices[topic];
        if (int& count = isFault ? notices.faults : notices.runs; count < (isFault ? 1 : enoughRuns)) {
            ++count;
            told.insert(told.end(), notices.subscribers.begin(), notices.subscribers.end());
        }
    }
    sortUnique(told);
    return told;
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
