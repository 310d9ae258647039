#include "core/features/plan/search/task.h"

#include "core/base/sort_unique.h"

#include <algorithm>
#include <numeric>

namespace covey::planning {

Lists Lists::inverted(std::size_t count) const
{
    Lists holders;
    holders.m_starts.assign(count + 1, 0);
    for (const std::uint32_t item : m_items) {
        ++holders.m_starts[item + 1];
    }
    std::partial_sum(holders.m_starts.begin(), holders.m_starts.end(), holders.m_starts.begin());
    holders.m_items.resize(m_items.size());
    std::vector<std::uint32_t> next = holders.m_starts;
    for (std::uint32_t list = 0; list < size(); ++list) {
        for (const std::uint32_t item : (*this)[list]) {
            holders.m_items[next[item]++] = list;
        }
    }
    return holders;
}

void Strips::addOperator(Facts& needed, Facts& added, Facts& deleted, std::uint32_t cost)
{
    for (Facts* facts : {&needed, &added, &deleted}) {
        sortUnique(*facts);
    }
    std::erase_if(deleted, [&](FactId fact) { return std::ranges::binary_search(added, fact); });
    std::erase_if(added, [&](FactId fact) { return std::ranges::binary_search(needed, fact); });
    needs.add(needed);
    adds.add(added);
    deletes.add(deleted);
    costs.push_back(cost);
}

FactId Task::addFact(std::string name, bool holdsAtFirst)
{
    factNames.push_back(std::move(name));
    if (holdsAtFirst) {
        strips.initial.push_back(strips.factCount);
    }
    return strips.factCount++;
}

std::string Task::operatorName(OperatorId op) const
{
    std::string name = actionName(op);
    for (const std::uint32_t word : labels[op].subspan(1)) {
        name += ' ' + words[word];
    }
    return name;
}

} // namespace covey::planning
