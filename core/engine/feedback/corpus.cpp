#include "core/engine/feedback/corpus.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace covey {
namespace {

/// Each find of a step is a different place to go on from, while whole episodes compete for one score.
constexpr std::size_t mostStepFinds = 512;
constexpr std::size_t mostEpisodeFinds = 8;

} // namespace

void Corpus::Pool::add(const TestGenome& test, const Find& find)
{
    const std::size_t limit = feedback->scope() == Feedback::Scope::Steps ? mostStepFinds : mostEpisodeFinds;
    // Of equals the newer goes first, so that the search drifts across a plateau.
    const auto place
        = std::ranges::lower_bound(entries, find.cost, {}, [](const Entry& entry) { return entry.find.cost; });
    if (place - entries.begin() < static_cast<std::ptrdiff_t>(limit)) {
        entries.insert(place, {test, find});
        entries.resize(std::min(entries.size(), limit));
    }
}

/// One find often opens the way to the next, so the best and the least tried have most of the turns.
Corpus::Entry& Corpus::Pool::pick(Random& random)
{
    if (random.chance(0.4)) {
        return entries.front();
    }
    return random.chance(0.5) ? *std::ranges::min_element(entries, {}, &Entry::spent)
                              : entries[random.below(entries.size())];
}

/// A feedback of episodes sees only the corpus's own tests, so it starts from blank ones.
bool Corpus::Pool::hasWork() const
{
    return feedback->isSteering() && (!entries.empty() || feedback->scope() == Feedback::Scope::Episodes);
}

bool Corpus::watchesSteps() const
{
    return std::ranges::any_of(m_pools, [](const Pool& pool) {
        return pool.feedback->scope() == Feedback::Scope::Steps && pool.feedback->isSteering();
    });
}

void Corpus::collect(Feedback::Scope scope, const TestGenome& played)
{
    for (Pool& pool : m_pools) {
        const std::optional<Find> find = pool.feedback->scope() == scope ? pool.feedback->takeFind() : std::nullopt;
        if (find && (find->lastSteps == 0 || !played.steps.empty())) {
            pool.add(played, *find);
        }
    }
}

bool Corpus::hasWork() const
{
    return std::ranges::any_of(m_pools, &Pool::hasWork);
}

TestGenome Corpus::next(const Mutator& mutator, Random& random)
{
    assert(hasWork());
    do {
        m_turn = (m_turn + 1) % m_pools.size();
    } while (!m_pools[m_turn].hasWork());
    Pool& pool = m_pools[m_turn];
    if (pool.feedback->scope() == Feedback::Scope::Episodes
        && (pool.entries.size() < mostEpisodeFinds || random.chance(0.05))) {
        return mutator.blank();
    }
    Entry& parent = pool.pick(random);
    TestGenome child;
    if (parent.find.lastSteps > 0) {
        child = mutator.varyEnd(parent.test, parent.find.lastSteps);
    } else {
        child = parent.test;
        do {
            mutator.mutate(child);
        } while (random.chance(0.4));
    }
    parent.spent += child.steps.size();
    return child;
}

Message Corpus::aim() const
{
    const Pool& pool = m_pools[m_turn];
    return pool.feedback->aim(pool.entries.empty() ? NAN : pool.entries.front().find.cost);
}

} // namespace covey
