#include "core/engine/feedback/gene_changes.h"
#include "core/engine/feedback/mutator.h"

#include <algorithm>
#include <span>

namespace covey {
namespace {

using Step = TestGenome::Step;

/// Makes one mutant, which shares with its parent the steps before its first change.
class Brancher {
public:
    Brancher(const Mutator& mutator, const Prefix& parent)
        : m_random(mutator.random)
        , m_mostSteps(mutator.mostSteps)
        , m_steps(std::span(parent.test->steps).first(parent.steps))
        , m_child{parent, {parent.test->reset}}
    {
    }

    Mutant make(const Prefix& other) &&
    {
        switch (m_steps.empty() ? m_random.below(3) : m_random.below(16)) {
        case 0: changeValue(); break;
        case 1:
        case 2:
        case 3:
        case 4:
        case 5:
            // The deeper the state, the more is done there for the price of reaching it.
            goOn(anyMagnitude(std::max<std::size_t>(32, m_steps.size()), m_random));
            break;
        case 6:
        case 7: varyLast(); break;
        case 8: changeValue(); break;
        case 9:
        case 10: repeatBlock(); break;
        case 11:
        case 12: thinOut(); break;
        case 13:
        case 14: insertSteps(); break;
        default: splice(std::span(other.test->steps).first(other.steps));
        }
        goOn(m_random.below(4));
        return std::move(m_child);
    }

private:
    std::vector<Step>& tail() { return m_child.rest.steps; }
    const Step& anyStep() { return m_steps[m_random.below(m_steps.size())]; }

    /// Makes the steps from `first` on the child's own.
    void reopen(std::size_t first)
    {
        m_child.start.steps = first;
        tail().assign(m_steps.begin() + static_cast<std::ptrdiff_t>(first), m_steps.end());
    }

    void goOn(std::size_t count)
    {
        const CommandId only = !m_steps.empty() && m_random.chance(0.3) ? anyStep().command : TestGenome::anyCommand;
        for (; count > 0; --count) {
            const bool isCopy = !m_steps.empty() && only == TestGenome::anyCommand && m_random.chance(0.15);
            tail().push_back(isCopy ? anyStep() : Step{only});
        }
    }

    void varyLast()
    {
        --m_child.start.steps;
        for (std::size_t left = 1 + m_random.below(8); left > 0; --left) {
            Step& step = tail().emplace_back(m_steps.back());
            do {
                varyOneGene(step.genes, m_random);
            } while (m_random.chance(0.3));
        }
    }

    void changeValue()
    {
        const std::size_t entry = m_random.below(m_steps.size() + 1);
        reopen(entry == 0 ? 0 : entry - 1);
        varyOneGene(entry == 0 ? m_child.rest.reset : tail()[0].genes, m_random);
    }

    void repeatBlock()
    {
        const std::size_t size = anyMagnitude(std::min<std::size_t>(m_steps.size(), 7), m_random);
        const std::size_t end
            = m_random.chance(0.5) ? m_steps.size() : size + m_random.below(m_steps.size() - size + 1);
        const std::size_t most = std::min(m_random.chance(0.8) ? 16 + m_steps.size() : 512, m_mostSteps);
        const bool drawsAfresh = m_random.chance(0.4);
        reopen(end);
        std::vector<Step> repeats(size * anyMagnitude(std::max<std::size_t>(most / size, 1), m_random));
        for (std::size_t index = 0; index < repeats.size(); ++index) {
            const Step& step = m_steps[end - size + index % size];
            repeats[index] = drawsAfresh ? Step{step.command} : step;
        }
        tail().insert(tail().begin(), std::make_move_iterator(repeats.begin()), std::make_move_iterator(repeats.end()));
    }

    /// A shorter way to the same find takes the place of its parent.
    void thinOut()
    {
        const std::size_t first = m_random.chance(0.3) ? 0 : m_random.below(m_steps.size());
        const std::size_t end = first + anyMagnitude(m_steps.size() - first, m_random);
        const std::optional<CommandId> unwanted
            = m_random.chance(0.25) ? std::optional(anyStep().command) : std::nullopt;
        m_child.start.steps = unwanted ? 0 : first;
        for (std::size_t index = m_child.start.steps; index < m_steps.size(); ++index) {
            if (index + 1 == m_steps.size() || (unwanted ? m_steps[index].command != unwanted : index >= end)) {
                tail().push_back(m_steps[index]);
            }
        }
    }

    void insertSteps()
    {
        reopen(m_steps.size() - anyMagnitude(m_steps.size(), m_random));
        tail().insert(tail().begin(), 1 + m_random.below(3), Step());
    }

    /// The other's steps go in before the last one, or after it.
    void splice(std::span<const Step> others)
    {
        reopen(m_steps.size() - m_random.below(2));
        const std::span<const Step> taken
            = others.empty() || m_random.chance(0.5) ? others : others.last(anyMagnitude(others.size(), m_random));
        tail().insert(tail().begin(), taken.begin(), taken.end());
    }

    Random& m_random;
    std::size_t m_mostSteps;
    std::span<const Step> m_steps;
    Mutant m_child;
};

} // namespace

Mutant Mutator::branch(const Prefix& parent, const Prefix& other) const
{
    return Brancher(*this, parent).make(other);
}

} // namespace covey
