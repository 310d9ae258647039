#include "core/features/team/protocol/member.h"

#include <algorithm>
#include <unordered_set>

namespace covey::team {

bool holds(const Topics& topics, const std::string& topic)
{
    return std::ranges::binary_search(topics, topic);
}

std::size_t countShared(const Topics& some, const Topics& others)
{
    if (some.size() > others.size()) {
        return countShared(others, some);
    }
    return std::ranges::count_if(some, [&](const std::string& topic) { return holds(others, topic); });
}

std::optional<std::string> fileOfFunction(const Topics& touches, const std::string& topic)
{
    for (std::size_t colon = topic.find(':'); colon != std::string::npos; colon = topic.find(':', colon + 1)) {
        if (std::string file = topic.substr(0, colon); holds(touches, file)) {
            return file;
        }
    }
    return std::nullopt;
}

Topics topicsOf(const Gaps& gaps)
{
    std::vector<std::string> topics;
    std::ranges::transform(gaps, std::back_inserter(topics), &Gap::topic);
    return toTopics(std::move(topics));
}

std::vector<std::string> namesOf(const Gaps& gaps)
{
    std::vector<std::string> names;
    std::ranges::transform(gaps, std::back_inserter(names), &Gap::name);
    return names;
}

std::string listOf(const Gaps& gaps)
{
    constexpr std::size_t mostListed = 2;
    std::string list;
    for (std::size_t index = 0; index < std::min(gaps.size(), mostListed); ++index) {
        list += (index > 0 ? ", " : "") + gaps[index].name;
    }
    return gaps.size() > mostListed ? list + " (+" + std::to_string(gaps.size() - mostListed) + ")" : list;
}

void close(Gaps& gaps, const Gaps& closed)
{
    std::unordered_set<std::string_view> names;
    for (const Gap& gap : closed) {
        names.insert(gap.name);
    }
    std::erase_if(gaps, [&](const Gap& gap) { return names.contains(gap.name); });
}

void dropTolerated(Gaps& gaps)
{
    std::map<std::uint32_t, std::uint32_t> countByGoal;
    for (const Gap& gap : gaps) {
        ++countByGoal[gap.goal];
    }
    std::erase_if(gaps, [&](const Gap& gap) { return countByGoal[gap.goal] <= gap.slack; });
}

} // namespace covey::team
