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

MemberId Team::askerOf(const TeamMessage& mail) const
{
    return m_requests[mail.request - 1].asker;
}

void Team::consider(const TeamMessage& mail)
{
    const MemberId member = mail.to;
    MemberState& own = m_states[member];
    const bool isQuestion = mail.act == Act::AskFaultHistory || mail.act == Act::AskTestData;
    if (own.standing.state == LifeState::OutOfOrder || own.problem) {
        return discard(mail, message("It is out of order."));
    }
    if (!isQuestion && !m_members[member].touches && !own.standing.ending && (own.bid || own.job)) {
        own.held.push_back(mail);
        return;
    }
    move(member, LifeState::Interact, message("%1 has asked it something.", m_members[askerOf(mail)].name));
    isQuestion ? answer(mail) : weigh(mail);
    settle(member);
}

void Team::answer(const TeamMessage& mail)
{
    const MemberId member = mail.to;
    HelpContext context = contextOf(member, mail.from);
    context.isForWork = false;
    context.overlap = overlapOf(member, mail.topics);
    if (const std::optional<Message> refusal = decideWillingness(member, false, context, mail.from, mail.request)) {
        return discard(mail, *refusal);
    }
    TeamMessage reply{.act = Act::Answer, .from = member, .to = mail.from, .request = mail.request};
    if (mail.act == Act::AskTestData) {
        const std::size_t traces = m_executor.shareData(member, mail.from);
        return send(std::move(reply), message("It has %n trace(s) to share.", traces));
    }
    std::ranges::set_intersection(m_members[member].faulty, mail.topics, std::back_inserter(reply.topics));
    const Message why = reply.topics.empty() ? message("It has lately seen no fault there.")
                                             : message("It has lately seen faults there.");
    send(std::move(reply), why);
}

/// Answers a request for work with a discard, an offer or a commitment.
void Team::weigh(const TeamMessage& mail)
{
    const MemberId member = mail.to;
    const MemberId asker = askerOf(mail);
    const Member& self = m_members[member];
    MemberState& own = m_states[member];
    Gaps gaps;
    double chances = 0;
    double purposes = 0;
    bool touchesAny = false;
    for (const Gap& gap : mail.gaps) {
        const bool touches = self.touches && holds(*self.touches, gap.topic);
        touchesAny |= touches;
        if (const double chance = touches ? m_executor.chance(member, gap) : 0; chance > 0) {
            gaps.push_back(gap);
            chances += chance;
            purposes += holds(self.purposes, gap.topic) ? 1 : 0;
        }
    }
    if (!self.touches && !own.standing.ending) {
        return discard(mail, message("It has never run, and cannot tell."), false, true);
    }
    if (gaps.empty()) {
        return discard(mail,
                       touchesAny ? message("Its run did not get there.") : message("Its runs never touch that."));
    }
    const auto count = static_cast<double>(gaps.size());
    HelpContext context = contextOf(member, asker);
    context.overlap = 0.5 + (count + purposes) / static_cast<double>(4 * mail.gaps.size());
    context.isEscalated = mail.act == Act::Escalate;
    // A member that made an offer has already decided to give.
    if (const std::optional<Message> refusal
        = mail.act == Act::Award ? std::nullopt : decideWillingness(member, false, context, asker, mail.request)) {
        return discard(mail, *refusal, true);
    }
    const double cost = costOfHelp(member);
    if (m_isStopped || !self.canAfford(cost, budgetLeft())) {
        return discard(mail, m_isStopped ? message("The team was stopped.") : message("The budget is spent."), true,
                       true);
    }
    TeamMessage reply{.from = member, .to = asker, .request = mail.request, .gaps = gaps, .seconds = cost};
    reply.act = mail.act == Act::CallForOffers ? Act::Offer : Act::Accept;
    reply.price = (cost + handlingSeconds) * count / chances;
    if (reply.act == Act::Accept) {
        if (helpsByOwnRun(member)) {
            withdrawBid(member);
        }
        const double reserved = std::min(cost, budgetLeft());
        own.reservedNext += reserved;
        m_reserved += reserved;
        if (own.promised.empty() && !own.job) {
            m_helpers.push_back(member);
        }
        own.promised.push_back({mail, std::move(gaps)});
    }
    send(std::move(reply));
}

void Team::discard(const TeamMessage& mail, const Message& why, bool wasAble, bool lackedBudget)
{
    send({.act = Act::Discard,
          .from = mail.to,
          .to = askerOf(mail),
          .request = mail.request,
          .wasAble = wasAble,
          .lackedBudget = lackedBudget},
         why);
    if (isChain(mail.act)) {
        passOn(mail);
    }
}

/// A budget pays only for an errand, so that many peers can try for the price of one run.
bool Team::helpsByOwnRun(MemberId member) const
{
    const MemberState& own = m_states[member];
    return !own.hasHadOwnRun && own.standing.ending != Verdict::Failed
        && (!m_settings.budget || m_members[member].isTest);
}

/// Nothing more if it has run or will run anyway, since one job serves all who ask before it starts.
double Team::costOfHelp(MemberId member) const
{
    const MemberState& own = m_states[member];
    const bool isPaidFor = own.hasHadOwnRun || (own.job && own.job->isOwn) || !own.promised.empty();
    const double share = helpsByOwnRun(member) ? 1 : errandCostShare;
    return isPaidFor ? 0 : share * m_members[member].seconds;
}

/// Fulfils those that the evidence serves, and ends the others with `failure`.
void Team::endCommitments(std::vector<Commitment>& commitments, Act failure, const Message& why,
                          const std::vector<Evidence>& evidence)
{
    for (Commitment& commitment : std::exchange(commitments, {})) {
        TeamMessage& request = commitment.mail;
        TeamMessage reply{.from = request.to, .to = askerOf(request), .request = request.request, .wasAble = true};
        reply.foundFault = m_states[request.to].standing.ending == Verdict::Failed;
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

/// Sends what is left of a chain's need to its next member, or back to the asker. A chain never visits a member twice.
void Team::passOn(TeamMessage chain)
{
    const MemberId member = chain.to;
    const bool isAsker = chain.visited.empty();
    chain.from = member;
    chain.visited.push_back(member);
    if (chain.act == Act::Escalate && !isAsker) {
        // A superior tries those who report to it, and then its own superior.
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
    for (const TeamMessage& mail : std::exchange(m_states[member].held, {})) {
        consider(mail);
    }
}

} // namespace covey::team
