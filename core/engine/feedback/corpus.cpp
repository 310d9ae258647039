#include "core/engine/feedback/corpus.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t mostRanked = 8;
/// Of all entries together. Past it, the longest go.
constexpr std::size_t mostKeptSteps = 250'000;

std::vector<Choice> choicesOf(const std::vector<Gene>& genes)
{
    std::vector<Choice> choices(genes.size());
    std::ranges::transform(genes, choices.begin(), [](const Gene& gene) { return Choice{gene.draw.kind, gene.value}; });
    return choices;
}

} // namespace

void Corpus::addFeedback(Feedback& feedback)
{
    if (feedback.scope() != Feedback::Scope::Episodes) {
        m_stepFeedbacks.push_back(&feedback);
    } else {
        m_rankings.push_back({&feedback});
    }
}

bool Corpus::judgesSteps() const
{
    return std::ranges::any_of(m_stepFeedbacks, &Feedback::isSteering);
}

bool Corpus::watchesSteps() const
{
    return std::ranges::any_of(m_stepFeedbacks, [](const Feedback* feedback) {
        return feedback->scope() == Feedback::Scope::Steps && feedback->isSteering();
    });
}

void Corpus::noteStep(const TestRecorder& recorder, std::uint64_t episodeSteps)
{
    for (Feedback* feedback : m_stepFeedbacks) {
        if (std::optional<Find> find = feedback->takeFind(episodeSteps)) [[unlikely]] {
            m_finds += find->isNew ? 1 : 0;
            // The last stretch of a long episode is no witness of what all of it did.
            if (find->features.empty() || recorder.steps() == episodeSteps) {
                m_noted.push_back({std::move(*find), feedback, recorder.steps()});
            }
        }
    }
}

void Corpus::keepNoted(const TestRecorder& recorder)
{
    if (m_noted.empty()) {
        return;
    }
    const auto test = std::make_shared<const TestGenome>(recorder.test(m_noted.back().steps));
    for (const auto& [find, feedback, steps] : std::exchange(m_noted, {})) {
        const auto entry = std::make_shared<Entry>(Entry{{test, steps}, feedback, find.lastSteps});
        std::uint64_t leastSpent = UINT64_MAX;
        for (const Feature feature : find.features) {
            entry->features = entry->features.value_or(0) + 1;
            if (const std::shared_ptr<Entry> earlier = std::exchange(m_witnesses[feature], entry).lock()) {
                earlier->features = earlier->features.value_or(1) - 1;
                leastSpent = std::min(leastSpent, earlier->spent);
            }
        }
        entry->spent = find.isNew || leastSpent == UINT64_MAX ? 0 : leastSpent / 2;
        m_entries.push_back(entry);
    }
    dropSpareEntries();
}

void Corpus::dropSpareEntries()
{
    std::erase_if(m_entries, [](const auto& entry) { return entry->features == 0U; });
    const auto lengthOf = [](const std::shared_ptr<Entry>& entry) { return entry->prefix.test->steps.size(); };
    std::size_t steps = 0;
    std::ranges::for_each(m_entries, [&](const auto& entry) { steps += lengthOf(entry); });
    while (steps > mostKeptSteps) {
        const auto longest = std::ranges::max_element(m_entries, {}, lengthOf);
        steps -= lengthOf(*longest);
        m_entries.erase(longest);
    }
}

void Corpus::noteEpisode(const TestRecorder& recorder)
{
    for (auto& [feedback, best] : m_rankings) {
        const std::optional<Find> find = feedback->takeFind(recorder.steps());
        // Of equals the newer goes first, so that the search drifts across a plateau.
        const auto place = find ? std::ranges::lower_bound(best, find->cost, {}, &Ranked::cost) : best.end();
        if (find && place - best.begin() < static_cast<std::ptrdiff_t>(mostRanked)) {
            best.insert(place, {recorder.test(), find->cost});
            best.resize(std::min(best.size(), mostRanked));
        }
    }
}

/// A feedback that sees only the corpus's own tests starts from blank ones.
bool Corpus::hasWork() const
{
    return !m_rankings.empty() || hasBranches();
}

bool Corpus::hasFineFinds() const
{
    return std::ranges::any_of(
        m_entries, [](const auto& entry) { return !entry->feedback->isCoarse() && entry->feedback->isSteering(); });
}

bool Corpus::hasBranches() const
{
    return std::ranges::any_of(m_stepFeedbacks, [this](const Feedback* feedback) {
        return feedback->isSteering() && (!m_entries.empty() || feedback->scope() == Feedback::Scope::OwnSteps);
    });
}

Mutant Corpus::next(const Mutator& mutator, Random& random)
{
    assert(hasWork());
    m_turn = (m_turn + 1) % (m_rankings.size() + (hasBranches() ? 1 : 0));
    m_parent.reset();
    return m_turn < m_rankings.size() ? mutateRanked(m_rankings[m_turn], mutator, random)
                                      : branchFromEntry(mutator, random);
}

/// The surest way on is to try each command there in turn, where chance would try some again and again. First it sees
/// whether the way there can be cut short.
Mutant Corpus::nextCommandAfter(Entry& entry, std::size_t commands)
{
    const auto& [test, steps] = entry.prefix;
    if (!std::exchange(entry.wasCut, true) && entry.lastSteps > 1 && entry.lastSteps < steps - steps / 4) {
        const auto last = std::span(test->steps).first(steps).last(entry.lastSteps);
        return {.rest = {test->reset, {last.begin(), last.end()}}};
    }
    return {entry.prefix, {test->reset, {{static_cast<CommandId>((steps + entry.commandsTried++) % commands)}}}};
}

/// One find often opens the way to the next, so the newest and the least tried have most of the turns.
Mutant Corpus::branchFromEntry(const Mutator& mutator, Random& random)
{
    if (m_entries.empty()) {
        return {.rest = mutator.blank()};
    }
    const auto anyOfLast = [&](std::size_t count) {
        return m_entries[m_entries.size() - 1 - random.below(std::min(count, m_entries.size()))];
    };
    const auto isUntried = [&](const std::shared_ptr<Entry>& entry) { return entry->commandsTried < mutator.commands; };
    if (m_parent = m_entries.back(); m_parent->feedback->isCoarse() && isUntried(m_parent) && random.chance(0.8)) {
        return nextCommandAfter(*m_parent, mutator.commands);
    }
    m_parent = anyOfLast(SIZE_MAX);
    for (const std::size_t count : {SIZE_MAX, std::size_t{32}, std::size_t{4}}) {
        if (const std::shared_ptr<Entry> rival = anyOfLast(count); rival->spent < m_parent->spent) {
            m_parent = rival;
        }
    }
    // Nothing tells when a shorter test would do for one without features, so most of its mutants are short.
    if (!m_parent->features && m_parent->prefix.steps > 0 && random.chance(0.8)) {
        return {.rest = mutator.varyEnd(m_parent->prefix, m_parent->lastSteps)};
    }
    if (m_parent->feedback->isCoarse() ? random.chance(0.6) : isUntried(m_parent) && random.chance(0.1)) {
        return nextCommandAfter(*m_parent, mutator.commands);
    }
    return mutator.branch(m_parent->prefix, anyOfLast(SIZE_MAX)->prefix);
}

Mutant Corpus::mutateRanked(Ranking& ranking, const Mutator& mutator, Random& random)
{
    std::vector<Ranked>& best = ranking.best;
    if (best.size() < mostRanked || random.chance(0.05)) {
        return {.rest = mutator.blank()};
    }
    Ranked* parent = &best.front();
    if (!random.chance(0.4)) {
        parent = random.chance(0.5) ? &*std::ranges::min_element(best, {}, &Ranked::spent)
                                    : &best[random.below(best.size())];
    }
    TestGenome child = parent->test;
    do {
        mutator.mutate(child);
    } while (random.chance(0.4));
    parent->spent += child.steps.size();
    return {.rest = std::move(child)};
}

void Corpus::charge(std::uint64_t steps)
{
    if (m_parent) {
        m_parent->spent += steps + 1;
    }
}

Message Corpus::aim() const
{
    if (m_parent) {
        return m_parent->feedback->aim(NAN);
    }
    if (m_turn >= m_rankings.size()) {
        return m_stepFeedbacks.front()->aim(NAN);
    }
    const Ranking& ranking = m_rankings[m_turn];
    return ranking.feedback->aim(ranking.best.empty() ? NAN : ranking.best.front().cost);
}

bool Corpus::isLastOfEpisode(std::size_t entry) const
{
    return entry + 1 == m_entries.size() || m_entries[entry + 1]->prefix.test != m_entries[entry]->prefix.test;
}

std::size_t Corpus::episodes() const
{
    std::size_t count = 0;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        count += isLastOfEpisode(index) ? 1 : 0;
    }
    return count;
}

std::vector<Trace> Corpus::traces(const Agent& agent, bool withCoarse) const
{
    std::vector<Trace> traces;
    bool isWanted = false;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const auto& [test, steps] = m_entries[index]->prefix;
        isWanted = isWanted || withCoarse || !m_entries[index]->feedback->isCoarse();
        if (isLastOfEpisode(index) && std::exchange(isWanted, false)) {
            Trace& trace = traces.emplace_back(Trace{.reset = choicesOf(test->reset)});
            for (const TestGenome::Step& step : std::span(test->steps).first(steps)) {
                trace.steps.push_back({agent.commands[step.command].name, choicesOf(step.genes)});
            }
        }
    }
    std::ranges::stable_sort(traces, {}, [](const Trace& trace) { return trace.steps.size(); });
    return traces;
}

} // namespace covey
