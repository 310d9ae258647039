#include "core/engine/shrink/shrinker.h"

#include <algorithm>
#include <cmath>

namespace covey {
namespace {

constexpr std::size_t mostOutlines = 200'000;
/// From a longer try that passes, too little is learned to be worth the time.
constexpr std::size_t longestToLearnFrom = 200;
/// In bytes of its journal.
constexpr std::size_t largestKeptPass = 4096;
constexpr std::size_t mostKeptPasses = 1000;

struct TimeIsUp {};

std::size_t countDraws(const Trace& trace)
{
    std::size_t count = trace.reset.size() + trace.teardown.size();
    std::ranges::for_each(trace.steps, [&](const TraceStep& step) { count += step.draws.size(); });
    return count;
}

std::weak_ordering compareDraws(const std::vector<Choice>& a, const std::vector<Choice>& b)
{
    return std::lexicographical_compare_three_way(a.begin(), a.end(), b.begin(), b.end(), compareSimplicity);
}

} // namespace

std::weak_ordering compareSimplicity(const Choice& a, const Choice& b)
{
    const Value& x = a.value;
    const Value& y = b.value;
    if (a.kind == DrawKind::Instance && b.kind == DrawKind::Instance) {
        return compareInstances(x, y);
    }
    if (x.kind() != y.kind()) {
        return x.kind() <=> y.kind();
    }
    if (x.isText()) {
        const char simplest = x.is(Kind::String) ? 'a' : '\0';
        const auto byRank = [simplest](char p, char q) {
            return static_cast<std::uint8_t>(p - simplest) <=> static_cast<std::uint8_t>(q - simplest);
        };
        const std::string_view s = x.asText();
        const std::string_view t = y.asText();
        return s.size() != t.size()
            ? s.size() <=> t.size()
            : std::lexicographical_compare_three_way(s.begin(), s.end(), t.begin(), t.end(), byRank);
    }
    const auto rank = [](const Value& value) {
        if (value.is(Kind::Double)) {
            const double size = std::abs(value.asDouble());
            // The fewer digits, the simpler; then the smaller.
            return std::tuple(size == std::trunc(size) ? 0 : shortestDecimal(size).size(),
                              std::bit_cast<std::uint64_t>(size), value.asDouble() < 0);
        }
        return std::tuple(std::size_t{0}, value.asInt() < 0 ? 0 - value.asUint() : value.asUint(), value.asInt() < 0);
    };
    return rank(x) <=> rank(y);
}

Shrinker::Shrinker(const Agent& agent, Outcome failing, TryTrace tryTrace)
    : m_agent(agent)
    , m_best(std::move(failing))
    , m_tryTrace(std::move(tryTrace))
{
    m_tried.insert(hashOf(best()));
    learnTransitions(m_best);
}

bool Shrinker::isSimpler(const Trace& a, const Trace& b) const
{
    if (a.steps.size() != b.steps.size()) {
        return a.steps.size() < b.steps.size();
    }
    std::weak_ordering order = countDraws(a) <=> countDraws(b);
    if (order == 0) {
        order = compareDraws(a.reset, b.reset);
    }
    for (std::size_t index = 0; order == 0 && index < a.steps.size(); ++index) {
        const TraceStep& x = a.steps[index];
        const TraceStep& y = b.steps[index];
        order = x.command != y.command ? m_agent.findCommand(x.command) <=> m_agent.findCommand(y.command)
                                       : compareDraws(x.draws, y.draws);
    }
    return (order != 0 ? order : compareDraws(a.teardown, b.teardown)) < 0;
}

void Shrinker::learnTransitions(const Outcome& outcome)
{
    for (std::size_t index = 0;
         index + 1 < outcome.outlines.size() && index < outcome.ran.steps.size() && m_transitions.size() < mostOutlines;
         ++index) {
        m_transitions[outcome.outlines[index]].try_emplace(outcome.outlines[index + 1], outcome.ran.steps[index]);
    }
}

bool Shrinker::attempt(const Trace& candidate)
{
    if (const std::size_t before = m_tried.size(); m_tried.insert(hashOf(candidate)) < before) {
        return false;
    }
    std::optional<Outcome> outcome = m_tryTrace(candidate);
    if (!outcome) {
        throw TimeIsUp();
    }
    if (outcome->fails || outcome->outlines.size() <= longestToLearnFrom) {
        learnTransitions(*outcome);
    }
    if (!outcome->passedEvents.empty() && outcome->passedEvents.size() <= largestKeptPass
        && m_passed.size() < mostKeptPasses && !outcome->ran.steps.empty() && isSimpler(outcome->ran, best())) {
        m_passed.try_emplace(hashOf(outcome->ran), *outcome);
    }
    if (!outcome->fails || !isSimpler(outcome->ran, best())) {
        return false;
    }
    m_best = std::move(*outcome);
    m_tried.insert(hashOf(best()));
    std::erase_if(m_passed, [this](const auto& passed) { return !isSimpler(passed.second.ran, best()); });
    ++m_improvements;
    if (onImproved) {
        onImproved();
    }
    return true;
}

std::vector<std::string_view> Shrinker::simplerPasses() const
{
    std::vector<std::string_view> journals;
    journals.reserve(m_passed.size());
    for (const auto& [hash, passed] : m_passed) {
        journals.push_back(passed.passedEvents);
    }
    return journals;
}

bool Shrinker::attemptWithout(const std::function<bool(std::size_t)>& drops)
{
    Trace candidate{.reset = best().reset, .teardown = best().teardown};
    candidate.steps.reserve(steps().size());
    for (std::size_t index = 0; index < steps().size(); ++index) {
        if (!drops(index)) {
            candidate.steps.push_back(steps()[index]);
        }
    }
    return attempt(candidate);
}

bool Shrinker::shrink(const std::function<std::optional<Trace>()>& otherRoute)
{
    // The cheap passes with large effects come first. The later ones run only once those have settled.
    using Pass = void (*)(Shrinker&);
    const std::vector<std::vector<Pass>> rounds{
        {takeShortcuts, dropCommands, deleteMatchedCommands, flattenValues, deleteBlocks},
        {deleteMatchedSteps},
        {mergeAmounts},
        {simplifyInstances, lowerValues},
        {replaceSteps},
        {reorderSteps, swapValues}};
    try {
        for (std::size_t round = 0; round < rounds.size();) {
            const std::size_t before = m_improvements;
            std::ranges::for_each(rounds[round], [this](Pass pass) { pass(*this); });
            round = m_improvements == before ? round + 1 : 0;
        }
        if (const std::optional<Trace> other = otherRoute ? otherRoute() : std::nullopt) {
            // More may count as the same failure now.
            m_tried = {};
            return !attempt(*other) || shrink();
        }
    } catch (const TimeIsUp&) {
        return false;
    }
    return true;
}

} // namespace covey
