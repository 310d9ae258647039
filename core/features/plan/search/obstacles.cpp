#include "core/features/plan/search/obstacles.h"

#include "core/base/text.h"
#include "core/features/plan/search/search.h"

#include <algorithm>
#include <set>

namespace covey::planning {
namespace {

constexpr int longestChain = 6;
constexpr std::uint64_t mostNarrowingWork = 200'000'000;

std::string actionsOf(const Task& task, std::span<const OperatorId> operators)
{
    std::set<std::string> names;
    for (const OperatorId op : operators) {
        names.insert(task.actionName(op));
    }
    return listed({names.begin(), names.end()});
}

/// Follows what is missing back from `fact`. Everything on `chain` is waiting for it.
Message whyNever(const Task& task, const RelaxedReach& reach, const Lists& achievers, FactId fact, Facts& chain)
{
    const std::string& name = task.factNames[fact];
    if (const auto remark = task.remarks.find(fact); remark != task.remarks.end()) {
        return remark->second;
    }
    if (achievers[fact].empty()) {
        return message("nothing brings about %1", name);
    }
    const OperatorId op = achievers[fact].front();
    const FactId missing
        = *std::ranges::find_if(task.strips.needs[op], [&](FactId need) { return !reach.facts[need]; });
    chain.push_back(fact);
    if (task.actionName(op).empty()) {
        return whyNever(task, reach, achievers, missing, chain);
    }
    const Message link = achievers[fact].size() == 1
        ? message("%1 takes %2, which needs %3", name, task.operatorName(op), task.factNames[missing])
        : message("every way to %1 is closed: %2, for one, needs %3", name, task.operatorName(op),
                  task.factNames[missing]);
    if (std::ranges::find(chain, missing) != chain.end()) {
        return message("%1, so each waits for the other", link);
    }
    if (chain.size() >= longestChain) {
        return message("%1, which is out of reach too", link);
    }
    return message("%1; %2", link, whyNever(task, reach, achievers, missing, chain));
}

} // namespace

std::string listed(std::vector<std::string> names)
{
    constexpr std::size_t most = 6;
    if (names.size() > most + 1) {
        names[most] = message("%1 more", names.size() - most).text();
        names.resize(most + 1);
    }
    return names.size() < 2
        ? join(names, "")
        : message("%1 and %2", join(std::span(names).first(names.size() - 1), ", "), names.back()).text();
}

std::vector<Obstacle> plainObstacles(const Task& task, const RelaxedReach& reach)
{
    std::vector<Obstacle> obstacles;
    std::optional<Lists> achievers;
    for (const FactId goal : task.strips.goal) {
        if (!reach.facts[goal]) {
            if (!achievers) {
                achievers = task.strips.adds.inverted(task.strips.factCount);
            }
            Facts chain;
            obstacles.push_back({{task.factNames[goal]}, whyNever(task, reach, *achievers, goal, chain)});
        }
    }
    return obstacles;
}

Obstacle conflictAmong(const Task& task, const RelaxedReach& reach, Facts goals, Budget& budget)
{
    bool isMinimal = true;
    try {
        const std::uint64_t share = mostNarrowingWork / goals.size();
        for (std::size_t index = goals.size(); index-- > 0 && goals.size() > 1;) {
            Facts others = goals;
            others.erase(others.begin() + index);
            const Reduced part = reduce(task.strips, reach, others);
            const Search::Progress progress = heuristicSearch(part.task, budget, GreedyMode::Lookahead)->runFor(share);
            if (progress == Search::Progress::Exhausted) {
                goals = std::move(others);
            }
            isMinimal = isMinimal && progress != Search::Progress::Going;
        }
    } catch (const LimitReached&) {
        isMinimal = false;
    }
    Obstacle obstacle;
    const auto nameOf = [&](FactId fact) { return task.factNames[fact]; };
    std::ranges::transform(goals, std::back_inserter(obstacle.goals), nameOf);
    if (goals.size() > 1) {
        obstacle.why = isMinimal ? message("these never hold at once, though any one can be given up to reach the rest")
                                 : message("these never hold at once");
        return obstacle;
    }
    const Lists achievers = task.strips.adds.inverted(task.strips.factCount);
    const auto ways = achievers[goals.front()];
    std::vector<std::string> needs;
    std::ranges::transform(task.strips.needs[ways.front()], std::back_inserter(needs), nameOf);
    if (task.actionName(ways.front()).empty()) {
        obstacle.why = message("it holds in no state that can be reached");
    } else if (ways.size() == 1) {
        obstacle.why = message("it takes %1, which needs %2, and no state that can be reached allows that",
                               task.operatorName(ways.front()), listed(needs));
    } else {
        obstacle.why
            = message("it comes only from %1, and no state that can be reached allows that", actionsOf(task, ways));
    }
    return obstacle;
}

} // namespace covey::planning
