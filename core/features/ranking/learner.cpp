#include "core/features/ranking/learner.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace covey {
namespace {

constexpr int neighboursCounted = 8;
constexpr std::uint64_t roundsUntilMissed = 3;

float logOf(double number, float unit)
{
    return std::log(static_cast<float>(number)) / unit;
}

} // namespace

FailureLearner::FailureLearner(std::vector<std::string> names)
    : m_names(std::move(names))
    , m_records(m_names.size())
    , m_neighbours(m_names.size())
{
}

void FailureLearner::link(TestId test)
{
    Neighbours& own = m_neighbours[test];
    if (std::exchange(own.isLinked, true)) {
        return;
    }
    const auto place = m_linked.emplace_hint(m_linked.end(), m_names[test], test);
    if (place != m_linked.begin()) {
        own.before = std::prev(place)->second;
        m_neighbours[own.before].after = test;
    }
    if (std::next(place) != m_linked.end()) {
        own.after = std::next(place)->second;
        m_neighbours[own.after].before = test;
    }
}

template <typename Item> void FailureLearner::survey(std::span<const Item> items)
{
    double seconds = 0;
    double timed = 0;
    for (const Item& item : items) {
        link(item.test);
        seconds += m_records[item.test].seconds;
        timed += m_records[item.test].isTimed();
    }
    m_usualSeconds = seconds > 0 ? seconds / timed : 1;
}

float FailureLearner::neighbourFailureRate(TestId test) const
{
    float trouble = 0;
    for (const auto side : {&Neighbours::before, &Neighbours::after}) {
        TestId other = m_neighbours[test].*side;
        for (int distance = 1; distance <= neighboursCounted && other != noTest; ++distance) {
            trouble += m_records[other].rates[1] / distance;
            other = m_neighbours[other].*side;
        }
    }
    return std::sqrt(trouble / 2);
}

Factors FailureLearner::factorsOf(RankCandidate candidate) const
{
    const TestRecord& record = m_records[candidate.test];
    const std::uint32_t now = cycles() + 1;
    Factors factors{};
    factors[NeverRan] = record.runs == 0;
    factors[Young] = 1.0F / (1 + record.runs);
    factors[NeighboursFail] = neighbourFailureRate(candidate.test);
    factors[NearChange] = candidate.nearness > 0;
    factors[CloseToChange] = static_cast<float>(candidate.nearness) / StoredResult::closest;
    if (record.runs == 0) {
        return factors;
    }
    factors[Stale] = logOf(now - record.lastRun, 3);
    factors[Lengthy] = logOf(record.seconds / m_usualSeconds + 0.05, 2);
    factors[Jittery] = std::sqrt(record.jitter);
    factors[Flipping] = std::sqrt(record.flips);
    if (record.failures == 0) {
        return factors;
    }
    factors[EverFailed] = 1;
    factors[FailedRecently] = 1 / std::sqrt(static_cast<float>(now - record.lastFailure));
    factors[FastRate] = std::sqrt(record.rates[0]);
    factors[MiddleRate] = std::sqrt(record.rates[1]);
    factors[SlowRate] = std::sqrt(record.rates[2]);
    factors[LifeRate] = static_cast<float>(record.failures) / (record.runs + 1);
    if (record.streak > 0) {
        factors[FailedLast] = 1;
        factors[FailingLong] = logOf(record.streak, 2);
        factors[FailedWithMany] = logOf(record.failuresInCycle, 3);
        factors[FailedLongAgo] = factors[Stale];
    }
    // A partner that has run since tells how this test would have done.
    const auto partners = std::ranges::find(record.partners, noTest) - record.partners.begin();
    for (const TestId partner : std::span(record.partners).first(partners)) {
        if (m_records[partner].lastRun > record.lastRun) {
            factors[PartnersFail] += ((m_records[partner].streak > 0) - factors[FailedLast]) / partners;
        }
    }
    return factors;
}

std::vector<Estimate> FailureLearner::estimate(std::span<const RankCandidate> candidates)
{
    survey(candidates);
    std::vector<Estimate> estimates;
    estimates.reserve(candidates.size());
    for (const RankCandidate& candidate : candidates) {
        const TestRecord& record = m_records[candidate.test];
        const bool isNew = record.lastSeen == 0;
        // One that is always skipped takes no time, and cannot fail.
        const bool isDormant = !isNew && record.lastSeen > record.lastRun;
        const bool isUntimed = isNew || (record.runs > 0 && !record.isTimed());
        estimates.push_back({.chance = weights().chance(factorsOf(candidate)) * (isDormant ? 0.01 : 1),
                             .seconds = isUntimed ? m_usualSeconds : record.seconds,
                             .leftOut = isNew ? 0 : cycles() - record.lastSeen,
                             .isNew = isNew});
    }
    return estimates;
}

void FailureLearner::learn(std::span<const StoredResult> results)
{
    survey(results);
    std::vector<TrainingExample> examples;
    examples.reserve(results.size());
    std::vector<TestId> failed;
    for (const StoredResult& result : results) {
        if (result.verdict != TestVerdict::Skipped) {
            examples.push_back({factorsOf({result.test, result.nearness}), isFailure(result.verdict)});
        }
        if (isFailure(result.verdict)) {
            failed.push_back(result.test);
        }
    }
    m_totals.weights.learn(examples);
    ++m_totals.cycles;
    m_totals.results += results.size();
    for (const StoredResult& result : results) {
        TestRecord& record = m_records[result.test];
        record.lastSeen = cycles();
        record.resultsWhenSeen = m_totals.results;
        if (result.verdict != TestVerdict::Skipped) {
            record.add(result, cycles(), m_usualSeconds);
        }
    }
    notePartners(std::move(failed));
}

/// Of many that failed together, those nearest in name are likeliest to share the cause.
void FailureLearner::notePartners(std::vector<TestId> failed)
{
    std::ranges::sort(failed, {}, [this](TestId test) { return std::string_view(m_names[test]); });
    const auto count = std::ssize(failed);
    for (std::ptrdiff_t place = 0; place < count; ++place) {
        TestRecord& record = m_records[failed[place]];
        record.failuresInCycle = count;
        if (count == 1) {
            continue;
        }
        record.partners.fill(noTest);
        for (std::size_t found = 0; const int offset : {-1, 1, -2, 2}) {
            if (place + offset >= 0 && place + offset < count) {
                record.partners[found++] = failed[place + offset];
            }
        }
    }
}

bool FailureLearner::isMissed(TestId test) const
{
    return m_totals.results - m_records[test].resultsWhenSeen > roundsUntilMissed * m_linked.size();
}

std::string FailureLearner::save() const
{
    std::string bytes(reinterpret_cast<const char*>(&m_totals), sizeof m_totals);
    return bytes.append(reinterpret_cast<const char*>(m_records.data()), m_records.size() * sizeof(TestRecord));
}

bool FailureLearner::restore(std::string_view bytes)
{
    Totals totals;
    if (bytes.size() < sizeof totals || (bytes.size() - sizeof totals) % sizeof(TestRecord) != 0) {
        return false;
    }
    std::vector<TestRecord> records((bytes.size() - sizeof totals) / sizeof(TestRecord));
    std::memcpy(&totals, bytes.data(), sizeof totals);
    std::ranges::copy(bytes.substr(sizeof totals), reinterpret_cast<char*>(records.data()));
    const auto isSound = [&](const TestRecord& record) {
        return record.lastSeen <= totals.cycles && record.lastRun <= totals.cycles
            && record.lastFailure <= totals.cycles && std::ranges::all_of(record.partners, [&](TestId other) {
                   return other == noTest || other < records.size();
               });
    };
    if (totals.version != m_totals.version || records.size() > m_names.size()
        || !std::ranges::all_of(records, isSound)) {
        return false;
    }
    m_totals = totals;
    std::ranges::copy(records, m_records.begin());
    for (TestId test = 0; test < records.size(); ++test) {
        if (records[test].lastSeen > 0) {
            link(test);
        }
    }
    return true;
}

} // namespace covey
