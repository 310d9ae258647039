#pragma once

#include <map>
#include <vector>

namespace covey::planning {

/// The frontier of a best-first search. Among items with the least key, the newest comes first.
template <typename Key, typename Item> class OpenList {
public:
    bool empty() const { return m_buckets.empty(); }
    void push(const Key& key, Item item) { m_buckets[key].push_back(std::move(item)); }
    std::pair<Key, Item> pop()
    {
        const auto least = m_buckets.begin();
        std::pair<Key, Item> best(least->first, std::move(least->second.back()));
        least->second.pop_back();
        if (least->second.empty()) {
            m_buckets.erase(least);
        }
        return best;
    }

private:
    std::map<Key, std::vector<Item>> m_buckets;
};

} // namespace covey::planning
