// Lazy greedy best-first search: a state's successors wait under its own estimates, and are evaluated only when taken.
// Five queues take turns, as in LAMA: all successors and the preferred ones, by relaxed plan and by landmarks; and
// those of novel states, which lead off plateaus.

#include "core/features/plan/search/goal_by_goal.h"
#include "core/features/plan/search/landmarks.h"
#include "core/features/plan/search/relaxed_plan.h"
#include "core/features/plan/search/search.h"

#include <algorithm>
#include <array>
#include <deque>
#include <queue>

namespace covey::planning {
namespace {

/// 1 for a state with a fact that no earlier one of its group had, 2 for a new pair of facts, and otherwise 3.
class Novelty {
public:
    explicit Novelty(std::size_t facts)
        : m_words(wordsFor(facts))
        , m_pairRows(facts <= mostFactsForPairs ? facts : 0)
    {
    }

    std::uint64_t rate(const Word* state, std::uint32_t group)
    {
        m_seen.resize(std::max<std::size_t>(m_seen.size(), group + 1));
        Bits& seen = m_seen[group];
        seen.resize((m_pairRows + 1) * m_words);
        const auto record = [&](std::size_t row) {
            Word fresh = 0;
            for (std::size_t word = 0; word < m_words; ++word) {
                fresh |= state[word] & ~seen[row * m_words + word];
                seen[row * m_words + word] |= state[word];
            }
            return fresh != 0;
        };
        bool hasNewPair = false;
        if (m_pairRows > 0) {
            forEachBit(state, m_words, [&](FactId fact) { hasNewPair = record(fact) || hasNewPair; });
        }
        if (record(m_pairRows)) {
            return 1;
        }
        return hasNewPair ? 2 : 3;
    }

private:
    static constexpr std::size_t mostFactsForPairs = 1000;

    std::size_t m_words;
    std::size_t m_pairRows;
    std::vector<Bits> m_seen;
};

class HeuristicSearch final : public Search {
public:
    HeuristicSearch(const Strips& task, Budget& budget, GreedyMode mode)
        : Search(task, budget)
        , m_mode(mode)
        , m_successors(task)
        , m_relaxed(task, budget)
        , m_landmarks(task, budget)
        , m_novelty(task.factCount)
        , m_states(task.factCount, budget)
        , m_passedRows(wordsFor(task.factCount))
        , m_state(initialState(task))
        , m_passed(m_state)
    {
    }

    Progress advance() override
    {
        if (!m_skipsQueues && !takeSuccessor()) {
            return Progress::Exhausted;
        }
        m_skipsQueues = false;
        const auto [state, isNew] = m_states.insert(m_state.data());
        if (!isNew) {
            return Progress::Going;
        }
        m_arrivals.push_back(m_arrival);
        m_passedRows.append(m_passed.data());
        if (hasAll(m_state.data(), m_task.goal)) {
            return Progress::Found;
        }
        if (m_relaxed.planFrom(m_state.data())) {
            expand(state);
            if (m_mode >= GreedyMode::Escaping && ++m_stuckFor > m_patience) {
                escape();
            } else if (m_mode == GreedyMode::Lookahead) {
                m_found.clear();
                m_relaxed.follow(m_state.data(), m_found);
                jumpAhead(state);
            }
        }
        return Progress::Going;
    }

    Steps plan() const override
    {
        Steps steps;
        for (const OperatorRange* at = &m_arrivals.back(); at->from != none; at = &m_arrivals[at->from]) {
            for (std::size_t index = at->first + at->count; index-- > at->first;) {
                steps.push_back(m_pool[index]);
            }
        }
        std::ranges::reverse(steps);
        return steps;
    }

private:
    enum QueueName : std::uint8_t { PreferredByPlan, PreferredByLandmarks, ByPlan, ByLandmarks, ByNovelty, Queues };
    static constexpr std::int64_t boost = 1000;
    static constexpr std::uint64_t firstPatience = 200;

    /// Operators in the pool: those that wait to be tried in a state, or those that led on from it.
    struct OperatorRange {
        StateIndex from = none;
        std::uint32_t count = 0;
        std::size_t first = 0;
    };
    struct Waiting {
        std::uint64_t key = 0;
        mutable OperatorRange operators;

        bool operator<(const Waiting& other) const
        {
            return std::pair(key, operators.from) > std::pair(other.key, other.operators.from);
        }
    };
    struct Queue {
        std::priority_queue<Waiting, std::deque<Waiting>> waiting;
        std::int64_t turns = 0;
    };

    bool takeSuccessor()
    {
        Queue* next = nullptr;
        for (Queue& queue : m_queues) {
            if (!queue.waiting.empty() && (next == nullptr || queue.turns < next->turns)) {
                next = &queue;
            }
        }
        if (next == nullptr) {
            return false;
        }
        ++next->turns;
        OperatorRange& operators = next->waiting.top().operators;
        m_arrival = {operators.from, 1, operators.first++};
        if (--operators.count == 0) {
            next->waiting.pop();
        }
        resume(m_arrival.from);
        applyOperator(m_task, m_pool[m_arrival.first], m_state.data());
        setBits(m_passed.data(), m_task.adds[m_pool[m_arrival.first]]);
        return true;
    }

    void expand(StateIndex state)
    {
        const std::uint64_t length = m_relaxed.steps().size();
        const std::uint64_t open = m_landmarks.countOpen(m_state.data(), m_passed.data());
        if (length < m_bestLength || open < m_bestOpen) {
            m_stuckFor = 0;
            m_bestState = length < m_bestLength ? state : m_bestState;
            m_bestLength = std::min(m_bestLength, length);
            m_bestOpen = std::min(m_bestOpen, open);
            m_queues[PreferredByPlan].turns -= boost;
            m_queues[PreferredByLandmarks].turns -= boost;
        }
        m_budget.spend(100 + m_successors.find(m_state.data(), m_found));
        OperatorRange preferred{state, 0, m_pool.size()};
        for (const OperatorId op : m_found) {
            if (m_relaxed.uses(op)) {
                m_pool.push_back(op);
                ++preferred.count;
            }
        }
        std::ranges::copy_if(m_found, std::back_inserter(m_pool), [&](OperatorId op) { return !m_relaxed.uses(op); });
        const OperatorRange all{state, static_cast<std::uint32_t>(m_found.size()), preferred.first};
        const auto wait = [&](QueueName queue, std::uint64_t key, const OperatorRange& operators) {
            if (operators.count > 0) {
                m_queues[queue].waiting.push({key, operators});
            }
        };
        wait(ByPlan, length, all);
        if (m_mode == GreedyMode::Plain) {
            return;
        }
        const std::uint64_t byLandmarks = open << 28 | length;
        wait(PreferredByPlan, length, preferred);
        wait(PreferredByLandmarks, byLandmarks, preferred);
        wait(ByLandmarks, byLandmarks, all);
        if (const std::uint64_t novelty = m_novelty.rate(m_state.data(), open); novelty < 3) {
            wait(ByNovelty, novelty << 56 | byLandmarks, all);
        }
    }

    /// Goes goal by goal from the best state so far. That may be a dead end, so each later try starts further back.
    void escape()
    {
        const StateIndex from = m_bestState;
        for (std::uint64_t back = m_patience / firstPatience; back-- > 0 && m_bestState != 0;) {
            m_bestState = m_arrivals[m_bestState].from;
        }
        m_found = gainGoals(m_task, m_states[from], m_budget, 4 * m_patience * m_task.size());
        m_stuckFor = 0;
        m_patience += m_patience / 2;
        resume(from);
        applySteps(m_task, m_found, m_state.data());
        jumpAhead(from);
    }

    void resume(StateIndex state)
    {
        m_states.copy(state, m_state);
        std::copy_n(m_passedRows[state], m_passed.size(), m_passed.begin());
    }

    /// Visits m_state next, to which m_found leads.
    void jumpAhead(StateIndex from)
    {
        m_skipsQueues = m_found.size() > 1 && m_states.find(m_state.data()) == none;
        if (m_skipsQueues) {
            m_arrival = {from, static_cast<std::uint32_t>(m_found.size()), m_pool.size()};
            for (const OperatorId op : m_found) {
                m_pool.push_back(op);
                setBits(m_passed.data(), m_task.adds[op]);
            }
        }
    }

    GreedyMode m_mode;
    Successors m_successors;
    RelaxedPlanner m_relaxed;
    Landmarks m_landmarks;
    Novelty m_novelty;
    StateStore m_states;
    /// By state: every fact that has held on the way there.
    BitRows m_passedRows;
    std::deque<OperatorRange> m_arrivals;
    std::deque<OperatorId> m_pool;
    std::array<Queue, Queues> m_queues;
    std::uint64_t m_bestLength = none;
    std::uint64_t m_bestOpen = none;
    StateIndex m_bestState = 0;
    /// These two count evaluated states.
    std::uint64_t m_stuckFor = 0;
    std::uint64_t m_patience = firstPatience;
    /// The state that is being visited.
    Bits m_state;
    Bits m_passed;
    OperatorRange m_arrival;
    /// m_state is the initial state or the end of a lookahead, and comes from no queue.
    bool m_skipsQueues = true;
    Steps m_found;
};

} // namespace

std::unique_ptr<Search> heuristicSearch(const Strips& task, Budget& budget, GreedyMode mode)
{
    return std::make_unique<HeuristicSearch>(task, budget, mode);
}

} // namespace covey::planning
