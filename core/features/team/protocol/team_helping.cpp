#include "core/features/team/protocol/affording.h"
#include "core/features/team/protocol/team.h"

#include <algorithm>
#include <utility>

namespace covey::team {
namespace {

/// Added to the seconds of an offer, so that of two that cost nothing the likelier wins.
constexpr double handlingSeconds = 1e-3;

bool isChain(Act act)
{
    return act == Act::Chain || act == Act::Escalate;
}

} // namespace

MemberId Team::askerOf(const Letter& letter) const
{
    return m_requests[letter.request - 1].asker;
}

void Team::consider(const Letter& letter)
{
    const MemberId member = letter.to;
    Seat& seat = m_seats[member];
    const bool isQuestion = letter.act == Act::AskFaultHistory || letter.act == Act::AskTestData;
    if (seat.standing.state == LifeState::OutOfOrder || seat.breakdown) {
        return discard(letter, message("It is out of order."));
    }
    if (!isQuestion && !m_members[member].touches && !seat.standing.ending && (seat.bid || seat.job)) {
        seat.held.push_back(letter);
        return;
    }
    move(member, LifeState::Interact, message("%1 has asked it something.", m_members[askerOf(letter)].name));
    isQuestion ? answer(letter) : weigh(letter);
    settle(member);
}

void Team::answer(const Letter& letter)
{
    const MemberId member = letter.to;
    HelpContext context = contextOf(member, letter.from);
    context.isForWork = false;
    context.overlap = overlapOf(member, letter.topics);
    if (const std::optional<Message> refusal = hesitate(member, false, context, letter.from, letter.request)) {
        return discard(letter, *refusal);
    }
    Letter reply{.act = Act::Answer, .from = member, .to = letter.from, .request = letter.request};
    if (letter.act == Act::AskTestData) {
        const std::size_t traces = m_executor.shareData(member, letter.from);
        return send(std::move(reply), message("It has %n trace(s) to share.", traces));
    }
    std::ranges::set_intersection(m_members[member].faulty, letter.topics, std::back_inserter(reply.topics));
    const Message why = reply.topics.empty() ? message("It has lately seen no fault there.")
                                             : message("It has lately seen faults there.");
    send(std::move(reply), why);
}

/// Answers a request for work with a discard, an offer or a commitment.
void Team::weigh(const Letter& letter)
{
    const MemberId member = letter.to;
    const MemberId asker = askerOf(letter);
    const Member& self = m_members[member];
    Seat& seat = m_seats[member];
    Gaps gaps;
    double chances = 0;
    double purposes = 0;
    bool touchesAny = false;
    for (const Gap& gap : letter.gaps) {
        const bool touches = self.touches && holds(*self.touches, gap.topic);
        touchesAny |= touches;
        if (const double chance = touches ? m_executor.chance(member, gap) : 0; chance > 0) {
            gaps.push_back(gap);
            chances += chance;
            purposes += holds(self.purposes, gap.topic) ? 1 : 0;
        }
    }
    if (!self.touches && !seat.standing.ending) {
        return discard(letter, message("It has never run, and cannot tell."), false, true);
    }
    if (gaps.empty()) {
        return discard(letter,
                       touchesAny ? message("Its run did not get there.") : message("Its runs never touch that."));
    }
    const auto count = static_cast<double>(gaps.size());
    HelpContext context = contextOf(member, asker);
    context.overlap = 0.5 + (count + purposes) / static_cast<double>(4 * letter.gaps.size());
    context.isEscalated = letter.act == Act::Escalate;
    // Whoever made an offer has made up its mind.
    if (const std::optional<Message> refusal
        = letter.act == Act::Award ? std::nullopt : hesitate(member, false, context, asker, letter.request)) {
        return discard(letter, *refusal, true);
    }
    const double cost = costOfHelp(member);
    if (m_isStopped || !canAfford(self, cost, budgetLeft())) {
        return discard(letter, m_isStopped ? message("The team was stopped.") : message("The budget is spent."), true,
                       true);
    }
    Letter reply{.from = member, .to = asker, .request = letter.request, .gaps = gaps, .seconds = cost};
    reply.act = letter.act == Act::CallForOffers ? Act::Offer : Act::Accept;
    reply.price = (cost + handlingSeconds) * count / chances;
    if (reply.act == Act::Accept) {
        if (helpsByOwnRun(member)) {
            withdrawBid(member);
        }
        const double reserved = std::min(cost, budgetLeft());
        seat.reservedNext += reserved;
        m_reserved += reserved;
        if (seat.promised.empty() && !seat.job) {
            m_helpers.push_back(member);
        }
        seat.promised.push_back({letter, std::move(gaps)});
    }
    send(std::move(reply));
}

void Team::discard(const Letter& letter, const Message& why, bool wasAble, bool lackedBudget)
{
    send({.act = Act::Discard,
          .from = letter.to,
          .to = askerOf(letter),
          .request = letter.request,
          .wasAble = wasAble,
          .lackedBudget = lackedBudget},
         why);
    if (isChain(letter.act)) {
        passOn(letter);
    }
}

/// A budget pays only for an errand, so that many peers can try for the price of one run.
bool Team::helpsByOwnRun(MemberId member) const
{
    const Seat& seat = m_seats[member];
    return !seat.hasHadOwnRun && seat.standing.ending != Verdict::Failed
        && (!m_terms.budget || m_members[member].isTest);
}

/// One job serves all who ask in time.
double Team::costOfHelp(MemberId member) const
{
    const Seat& seat = m_seats[member];
    const bool isPaidFor = seat.hasHadOwnRun || (seat.job && seat.job->isOwn) || !seat.promised.empty();
    return isPaidFor ? 0 : m_members[member].seconds * (helpsByOwnRun(member) ? 1 : errandCostShare);
}

/// Fulfils those that the evidence serves, and ends the others with `failure`.
void Team::endCommitments(std::vector<Commitment>& commitments, Act failure, const Message& why,
                          const std::vector<Evidence>& evidence)
{
    for (Commitment& commitment : std::exchange(commitments, {})) {
        Letter& request = commitment.letter;
        Letter reply{.from = request.to, .to = askerOf(request), .request = request.request, .wasAble = true};
        reply.foundFault = m_seats[request.to].standing.ending == Verdict::Failed;
        for (const Evidence& piece : evidence) {
            const Topics closes = toTopics(piece.closes);
            const std::size_t before = reply.gaps.size();
            std::ranges::copy_if(commitment.gaps, std::back_inserter(reply.gaps),
                                 [&](const Gap& gap) { return holds(closes, gap.name); });
            if (reply.gaps.size() > before) {
                reply.evidence.push_back(piece);
                close(commitment.gaps, reply.gaps);
            }
        }
        close(request.gaps, reply.gaps);
        reply.act = reply.gaps.empty() ? failure : Act::Evidence;
        const Message reason = reply.gaps.empty() ? why : message("It reached %1.", listOf(reply.gaps));
        send(std::move(reply), reason);
        if (isChain(request.act)) {
            passOn(std::move(request));
        }
    }
}

/// Sends what is left of a chain's need to its next member, or home. A chain never visits a member twice.
void Team::passOn(Letter chain)
{
    const MemberId member = chain.to;
    const bool isAsker = chain.visited.empty();
    chain.from = member;
    chain.visited.push_back(member);
    if (chain.act == Act::Escalate && !isAsker) {
        // A superior tries its own people, and then its own superior.
        const std::vector<MemberId>& people = m_subordinates[member];
        std::vector<MemberId> next;
        for (std::size_t index = 0; index < people.size() && next.size() < mostPeersAsked; ++index) {
            if (overlapOf(people[index], topicsOf(chain.gaps)) > 0) {
                next.push_back(people[index]);
            }
        }
        chain.route.insert(chain.route.begin(), next.begin(), next.end());
        chain.route.push_back(m_members[member].superior);
    }
    std::erase_if(chain.route,
                  [&](MemberId peer) { return peer == nobody || std::ranges::count(chain.visited, peer) > 0; });
    if (chain.gaps.empty() || chain.route.empty() || chain.visited.size() > longestChain) {
        chain.act = Act::Return;
        chain.to = askerOf(chain);
    } else {
        chain.to = chain.route.front();
    }
    send(std::move(chain));
}

void Team::releaseHeld(MemberId member)
{
    for (const Letter& letter : std::exchange(m_seats[member].held, {})) {
        consider(letter);
    }
}

} // namespace covey::team
