#include "core/results/team/tally.h"

namespace covey::team {

Message ruledOutReason()
{
    return message("Its runs touch nothing that has changed.");
}

std::optional<Verdict> verdictOf(const Standing& standing)
{
    if (standing.state == LifeState::OutOfOrder) {
        return worstOf(standing.ending.value_or(Verdict::Passed), Verdict::OutOfOrder);
    }
    return standing.ending;
}

void CycleTally::add(const Standing& standing, bool isTest, std::uint64_t count)
{
    const std::optional<Verdict> own = verdictOf(standing);
    members += count;
    ran += standing.ending ? count : 0;
    passed += own == Verdict::Passed ? count : 0;
    failed += own == Verdict::Failed ? count : 0;
    outOfOrder += own == Verdict::OutOfOrder ? count : 0;
    inconclusive += own == Verdict::Stopped || (own == Verdict::Inconclusive && !isTest) ? count : 0;
    static const std::string ruledOutText = ruledOutReason().text();
    ruledOut += !own && standing.why == ruledOutText ? count : 0;
    skipped += own == Verdict::Inconclusive && isTest ? count : 0;
}

Verdict CycleTally::verdict() const
{
    if (failed + outOfOrder > 0) {
        return failed > 0 ? Verdict::Failed : Verdict::OutOfOrder;
    }
    if (wasStopped) {
        return Verdict::Stopped;
    }
    const bool hadNothingToRun = members == 0 || (ruledOut > 0 && ruledOut + skipped == members);
    return inconclusive == 0 && (passed > 0 || hadNothingToRun) ? Verdict::Passed : Verdict::Inconclusive;
}

Message CycleTally::why() const
{
    if (verdict() == Verdict::Passed && passed == 0) {
        return members == 0 ? message("This shard has no member, so none had to run.")
                            : message("Nothing that the members use has changed, so none had to run.");
    }
    if (verdict() != Verdict::Inconclusive) {
        return {};
    }
    if (inconclusive > 0) {
        return message("%n agent(s) checked too little; each says what is missing.", inconclusive);
    }
    return skipped + ruledOut == members
        ? message("Every test was skipped, so nothing was checked; give them what they need to run.")
        : message("The budget paid for no run, so nothing was checked; raise it.");
}

CycleTally tallyOf(const Cycle& cycle)
{
    CycleTally tally{.wasStopped = cycle.wasStopped};
    for (const Participant& member : cycle.members) {
        tally.add(member.standing, member.isTest);
    }
    return tally;
}

std::string partiesOf(const Cycle& cycle, const Event& event)
{
    const bool isSent = isMessage(event.act) && event.peer != nobody;
    return cycle.members[event.member].name + (isSent ? " → " + cycle.members[event.peer].name : "");
}

} // namespace covey::team
