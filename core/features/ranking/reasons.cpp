#include "core/features/ranking/reasons.h"

namespace covey {
namespace {

/// Less than this, in log-odds, is no reason to give.
constexpr double leastWeight = 0.4;

Message changeReason(const Nearness& nearness)
{
    switch (nearness.link) {
    case Nearness::Link::OwnFile: return message("its own file, %1, has changed", nearness.file);
    case Nearness::Link::Covers: return message("covers the changed file %1", nearness.file);
    default: return message("is named after the changed file %1", nearness.file);
    }
}

Message failureReason(const TestRecord& record, std::uint32_t cycles, bool isAgent)
{
    if (record.streak > 1) {
        return message("failed its last %1 runs", record.streak);
    }
    if (record.streak == 1) {
        return message("failed its last run");
    }
    if (record.isFlaky()) {
        return message("is flaky: failed %1 of its last %2 runs", record.recentFailures(), record.recentRuns());
    }
    if (record.recentFailures() > 1 || (isAgent && record.failedBits != 0)) {
        return message("failed %1 of its last %2 runs", record.recentFailures(), record.recentRuns());
    }
    return message("last failed %n cycle(s) ago", cycles - record.lastFailure);
}

const std::string& failingPartner(const FailureLearner& learner, const TestRecord& record)
{
    const auto isFailing = [&](TestId other) { return other != noTest && learner.record(other).streak > 0; };
    return learner.names()[*std::ranges::find_if(record.partners, isFailing)];
}

Message recordReason(const FailureLearner& learner, TestId test, bool isAgent)
{
    const TestRecord& record = learner.record(test);
    const Factors factors = learner.factorsOf({test});
    const auto weight = [&](FailureFactor factor) { return learner.weights().of(factor) * factors[factor]; };
    if (record.lastSeen == 0) {
        return message("is new: it has not run yet");
    }
    if (record.lastSeen > record.lastRun) {
        return message("was skipped the last time");
    }
    if (factors[PartnersFail] > 0) {
        return message("tends to fail with %1, which is failing", failingPartner(learner, record));
    }
    if (record.retriedBits != 0 && record.failedBits == 0) {
        return message("is flaky: it passed only on a retry");
    }
    if (record.failures > 0) {
        return failureReason(record, learner.cycles(), isAgent);
    }
    const double greatest = std::max({weight(NeighboursFail), weight(Stale), weight(Young), leastWeight});
    if (greatest == weight(NeighboursFail)) {
        return message("tests next to it by name have been failing");
    }
    if (greatest == weight(Stale) && learner.cycles() > record.lastRun) {
        return message("has been left out for %n cycle(s)", learner.cycles() - record.lastRun);
    }
    return greatest == weight(Young) ? message("is new: it has run only %n time(s)", record.runs)
                                     : message("has never failed in %n run(s)", record.runs);
}

} // namespace

Message reasonFor(const FailureLearner& learner, TestId test, const Nearness& nearness, bool isAgent)
{
    const TestRecord& record = learner.record(test);
    if (nearness.degree == 0) {
        return recordReason(learner, test, isAgent);
    }
    const bool hasMoreToSay = record.lastSeen == 0 || record.failedBits != 0;
    return hasMoreToSay ? message("%1; %2", changeReason(nearness), recordReason(learner, test, isAgent))
                        : changeReason(nearness);
}

} // namespace covey
