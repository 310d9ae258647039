#include "core/base/random.h"
#include "core/features/plan/search/search.h"

#include <algorithm>
#include <deque>

namespace covey::planning {
namespace {

class RandomSearch final : public Search {
public:
    RandomSearch(const Strips& task, Budget& budget, std::uint64_t seed)
        : Search(task, budget)
        , m_random(seed)
        , m_successors(task)
        , m_states(task.factCount, budget)
        , m_state(initialState(task))
    {
    }

    Progress advance() override
    {
        if (const auto [state, isNew] = m_states.insert(m_state.data()); isNew) {
            if (hasAll(m_state.data(), m_task.goal)) {
                return Progress::Found;
            }
            m_path.push_back({state});
            m_budget.spend(m_successors.find(m_state.data(), m_path.back().untried));
        }
        while (!m_path.empty() && m_path.back().untried.empty()) {
            m_path.pop_back();
        }
        if (m_path.empty()) {
            return Progress::Exhausted;
        }
        Fork& fork = m_path.back();
        fork.taken = std::exchange(fork.untried[m_random.below(fork.untried.size())], fork.untried.back());
        fork.untried.pop_back();
        m_states.copy(fork.state, m_state);
        applyOperator(m_task, fork.taken, m_state.data());
        return Progress::Going;
    }

    Steps plan() const override
    {
        Steps steps(m_path.size());
        std::ranges::transform(m_path, steps.begin(), &Fork::taken);
        return steps;
    }

private:
    struct Fork {
        StateIndex state = 0;
        OperatorId taken = none;
        Steps untried;
    };

    Random m_random;
    Successors m_successors;
    StateStore m_states;
    Bits m_state;
    std::deque<Fork> m_path;
};

} // namespace

std::unique_ptr<Search> randomSearch(const Strips& task, Budget& budget, std::uint64_t seed)
{
    return std::make_unique<RandomSearch>(task, budget, seed);
}

} // namespace covey::planning
