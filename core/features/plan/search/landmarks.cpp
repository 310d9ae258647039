#include "core/features/plan/search/landmarks.h"

#include <algorithm>
#include <deque>

namespace covey::planning {
namespace {

/// Labels grow with the square of a chain's length. Past this work, the goals are the only landmarks.
constexpr std::uint64_t mostLabelWork = 30'000'000;

/// For each fact, those without which it cannot be reached, itself among them; empty if that takes too long.
class Labels {
public:
    Labels(const Strips& task, Budget& budget)
        : m_task(task)
        , m_labels(task.factCount)
        , m_marks(task.factCount)
    {
        const Bits initial = initialState(task);
        const Lists users = task.needs.inverted(task.factCount);
        std::vector<std::uint32_t> missing(task.operatorCount());
        std::vector<bool> queued(task.operatorCount());
        std::deque<OperatorId> waiting;
        const auto changed = [&](FactId fact, bool isNew) {
            for (const OperatorId op : users[fact]) {
                if ((missing[op] -= isNew ? 1 : 0) == 0 && !queued[op]) {
                    queued[op] = true;
                    waiting.push_back(op);
                }
            }
        };
        for (OperatorId op = 0; op < task.operatorCount(); ++op) {
            if ((missing[op] = task.needs[op].size()) == 0) {
                waiting.push_back(op);
            }
        }
        for (const FactId fact : task.initial) {
            m_labels[fact] = {fact};
            changed(fact, true);
        }
        for (const std::uint64_t start = budget.work(); !waiting.empty(); waiting.pop_front()) {
            if (budget.work() - start > mostLabelWork) {
                m_labels.assign(task.factCount, {});
                return;
            }
            const OperatorId op = waiting.front();
            queued[op] = false;
            gather(op);
            budget.spend(10 + 3 * m_gathered.size());
            for (const FactId fact : task.adds[op]) {
                Facts& label = m_labels[fact];
                if (label.empty()) {
                    label = m_gathered;
                    label.push_back(fact);
                    changed(fact, true);
                } else if (std::erase_if(label, [&](FactId other) { return other != fact && !isGathered(other); })
                           > 0) {
                    changed(fact, false);
                }
            }
        }
    }

    const Facts& of(FactId fact) const { return m_labels[fact]; }
    bool isGathered(FactId fact) const { return m_marks[fact] == m_round; }
    /// Unites the labels of what the operator needs.
    void gather(OperatorId op)
    {
        ++m_round;
        m_gathered.clear();
        for (const FactId needed : m_task.needs[op]) {
            for (const FactId fact : m_labels[needed]) {
                if (std::exchange(m_marks[fact], m_round) != m_round) {
                    m_gathered.push_back(fact);
                }
            }
        }
    }

private:
    const Strips& m_task;
    std::vector<Facts> m_labels;
    std::vector<std::uint32_t> m_marks;
    std::uint32_t m_round = 0;
    Facts m_gathered;
};

} // namespace

Landmarks::Landmarks(const Strips& task, Budget& budget)
    : m_all(wordsFor(task.factCount))
    , m_goal(m_all)
{
    Labels labels(task, budget);
    for (const FactId goal : task.goal) {
        setBit(m_goal.data(), goal);
        setBit(m_all.data(), goal);
        setBits(m_all.data(), labels.of(goal));
    }
    const Lists achievers = task.adds.inverted(task.factCount);
    for (FactId fact = 0; fact < task.factCount; ++fact) {
        Facts shared;
        bool isFirst = true;
        for (const OperatorId op : hasBit(m_all.data(), fact) ? achievers[fact] : std::span<const OperatorId>()) {
            labels.gather(op);
            if (labels.isGathered(fact)) {
                continue;
            }
            const auto needs = task.needs[op];
            if (std::exchange(isFirst, false)) {
                shared.assign(needs.begin(), needs.end());
            }
            std::erase_if(shared, [&](FactId other) { return !std::ranges::binary_search(needs, other); });
        }
        m_justBefore.add(shared);
    }
}

std::uint32_t Landmarks::countOpen(const Word* state, const Word* passed)
{
    m_wanted = m_goal;
    for (std::size_t word = 0; word < m_all.size(); ++word) {
        const Word ahead = m_all[word] & ~passed[word];
        m_wanted[word] |= ahead;
        forEachBit(&ahead, 1, [&](std::uint32_t bit) { setBits(m_wanted.data(), m_justBefore[word * 64 + bit]); });
    }
    std::uint32_t open = 0;
    for (std::size_t word = 0; word < m_all.size(); ++word) {
        open += std::popcount(m_wanted[word] & ~state[word]);
    }
    return open;
}

} // namespace covey::planning
