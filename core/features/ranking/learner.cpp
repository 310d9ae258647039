#include "core/features/ranking/learner.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace covey {
namespace {

constexpr int neighboursHeard = 8;
constexpr std::uint64_t roundsUntilMissed = 3;

float logOf(double number, float unit)
{
    return std::log(static_cast<float>(number)) / unit;
}

} // namespace

FailureLearner::FailureLearner(std::vector<std::string> names)
    : m_names(std::move(names))
    , m_tracks(m_names.size())
    , m_neighbours(m_names.size())
{
}

void FailureLearner::meet(TestId test)
{
    Neighbours& own = m_neighbours[test];
    if (std::exchange(own.isMet, true)) {
        return;
    }
    const auto place = m_met.emplace_hint(m_met.end(), m_names[test], test);
    if (place != m_met.begin()) {
        own.before = std::prev(place)->second;
        m_neighbours[own.before].after = test;
    }
    if (std::next(place) != m_met.end()) {
        own.after = std::next(place)->second;
        m_neighbours[own.after].before = test;
    }
}

template <typename Item> void FailureLearner::survey(std::span<const Item> items)
{
    double seconds = 0;
    double timed = 0;
    for (const Item& item : items) {
        meet(item.test);
        seconds += m_tracks[item.test].seconds;
        timed += m_tracks[item.test].isTimed();
    }
    m_usualSeconds = seconds > 0 ? seconds / timed : 1;
}

float FailureLearner::troubleAround(TestId test) const
{
    float trouble = 0;
    for (const auto side : {&Neighbours::before, &Neighbours::after}) {
        TestId other = m_neighbours[test].*side;
        for (int distance = 1; distance <= neighboursHeard && other != noTest; ++distance) {
            trouble += m_tracks[other].rates[1] / distance;
            other = m_neighbours[other].*side;
        }
    }
    return std::sqrt(trouble / 2);
}

Factors FailureLearner::factorsOf(Contender candidate) const
{
    const Track& track = m_tracks[candidate.test];
    const std::uint32_t now = cycles() + 1;
    Factors factors{};
    factors[NeverRan] = track.runs == 0;
    factors[Young] = 1.0F / (1 + track.runs);
    factors[NeighboursFail] = troubleAround(candidate.test);
    factors[NearChange] = candidate.nearness > 0;
    factors[CloseToChange] = static_cast<float>(candidate.nearness) / StoredResult::closest;
    if (track.runs == 0) {
        return factors;
    }
    factors[Stale] = logOf(now - track.lastRun, 3);
    factors[Lengthy] = logOf(track.seconds / m_usualSeconds + 0.05, 2);
    factors[Jittery] = std::sqrt(track.jitter);
    factors[Flipping] = std::sqrt(track.flips);
    if (track.failures == 0) {
        return factors;
    }
    factors[EverFailed] = 1;
    factors[FailedRecently] = 1 / std::sqrt(static_cast<float>(now - track.lastFailure));
    factors[FastRate] = std::sqrt(track.rates[0]);
    factors[MiddleRate] = std::sqrt(track.rates[1]);
    factors[SlowRate] = std::sqrt(track.rates[2]);
    factors[LifeRate] = static_cast<float>(track.failures) / (track.runs + 1);
    if (track.streak > 0) {
        factors[FailedLast] = 1;
        factors[FailingLong] = logOf(track.streak, 2);
        factors[FailedInCrowd] = logOf(track.crowd, 3);
        factors[FailedLongAgo] = factors[Stale];
    }
    // A partner that has run since tells how this test would have done.
    const auto partners = std::ranges::find(track.partners, noTest) - track.partners.begin();
    for (const TestId partner : std::span(track.partners).first(partners)) {
        if (m_tracks[partner].lastRun > track.lastRun) {
            factors[PartnersFail] += ((m_tracks[partner].streak > 0) - factors[FailedLast]) / partners;
        }
    }
    return factors;
}

std::vector<Estimate> FailureLearner::estimate(std::span<const Contender> candidates)
{
    survey(candidates);
    std::vector<Estimate> estimates;
    estimates.reserve(candidates.size());
    for (const Contender& candidate : candidates) {
        const Track& track = m_tracks[candidate.test];
        const bool isNew = track.lastSeen == 0;
        // One that is always skipped takes no time, and cannot fail.
        const bool isDormant = !isNew && track.lastSeen > track.lastRun;
        estimates.push_back({.chance = weights().chance(factorsOf(candidate)) * (isDormant ? 0.01 : 1),
                             .seconds = isNew || (track.runs > 0 && !track.isTimed()) ? m_usualSeconds : track.seconds,
                             .leftOut = isNew ? 0 : cycles() - track.lastSeen,
                             .isNew = isNew});
    }
    return estimates;
}

void FailureLearner::learn(std::span<const StoredResult> results)
{
    survey(results);
    std::vector<Lesson> lessons;
    lessons.reserve(results.size());
    std::vector<TestId> failed;
    for (const StoredResult& result : results) {
        if (result.verdict != TestVerdict::Skipped) {
            lessons.push_back({factorsOf({result.test, result.nearness}), isFailure(result.verdict)});
        }
        if (isFailure(result.verdict)) {
            failed.push_back(result.test);
        }
    }
    m_totals.weights.learn(lessons);
    ++m_totals.cycles;
    m_totals.results += results.size();
    for (const StoredResult& result : results) {
        Track& track = m_tracks[result.test];
        track.lastSeen = cycles();
        track.resultsWhenSeen = m_totals.results;
        if (result.verdict != TestVerdict::Skipped) {
            track.record(result, cycles(), m_usualSeconds);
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
        Track& track = m_tracks[failed[place]];
        track.crowd = count;
        if (count == 1) {
            continue;
        }
        track.partners.fill(noTest);
        for (std::size_t found = 0; const int offset : {-1, 1, -2, 2}) {
            if (place + offset >= 0 && place + offset < count) {
                track.partners[found++] = failed[place + offset];
            }
        }
    }
}

bool FailureLearner::isMissed(TestId test) const
{
    return m_totals.results - m_tracks[test].resultsWhenSeen > roundsUntilMissed * m_met.size();
}

std::string FailureLearner::save() const
{
    std::string bytes(reinterpret_cast<const char*>(&m_totals), sizeof m_totals);
    return bytes.append(reinterpret_cast<const char*>(m_tracks.data()), m_tracks.size() * sizeof(Track));
}

bool FailureLearner::restore(std::string_view bytes)
{
    Totals totals;
    if (bytes.size() < sizeof totals || (bytes.size() - sizeof totals) % sizeof(Track) != 0) {
        return false;
    }
    std::vector<Track> tracks((bytes.size() - sizeof totals) / sizeof(Track));
    std::memcpy(&totals, bytes.data(), sizeof totals);
    std::ranges::copy(bytes.substr(sizeof totals), reinterpret_cast<char*>(tracks.data()));
    const auto isSound = [&](const Track& track) {
        return track.lastSeen <= totals.cycles && track.lastRun <= totals.cycles && track.lastFailure <= totals.cycles
            && std::ranges::all_of(track.partners,
                                   [&](TestId other) { return other == noTest || other < tracks.size(); });
    };
    if (totals.version != m_totals.version || tracks.size() > m_names.size() || !std::ranges::all_of(tracks, isSound)) {
        return false;
    }
    m_totals = totals;
    std::ranges::copy(tracks, m_tracks.begin());
    for (TestId test = 0; test < tracks.size(); ++test) {
        if (tracks[test].lastSeen > 0) {
            meet(test);
        }
    }
    return true;
}

} // namespace covey
