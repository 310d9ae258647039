#include "core/base/random.h"
#include "core/features/team/protocol/team.h"

#include <algorithm>
#include <cassert>
#include <unordered_map>
#include <utility>

namespace covey::team {
namespace {

/// A request looks at no more than this many topics, and this many members for each.
constexpr std::size_t mostLookedAt = 16;

/// Higher is better.
int rankOf(Act outcome)
{
    constexpr std::array failures{Act::Declined, Act::Cancelled, Act::TimedOut};
    return static_cast<int>(std::ranges::find(failures, outcome) - failures.begin());
}

/// The positions of the cheapest offers that between them cover as much of `need` as all of them do. It tries every
/// subset, so it is for the few offers that one call brings.
std::vector<std::size_t> cheapestCover(std::span<const HelpOffer> offers, const Gaps& need)
{
    assert(offers.size() <= 16);
    std::unordered_map<std::string_view, std::uint32_t> offeredBy;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        for (const Gap& gap : offers[index].gaps) {
            offeredBy[gap.name] |= 1U << index;
        }
    }
    // A cover takes at least one offer out of each of these sets.
    std::set<std::uint32_t> choices;
    for (const Gap& gap : need) {
        if (const auto found = offeredBy.find(gap.name); found != offeredBy.end()) {
            choices.insert(found->second);
        }
    }
    std::vector<std::size_t> best;
    std::optional<double> lowest;
    for (std::uint32_t subset = 0; subset < 1U << offers.size(); ++subset) {
        if (!std::ranges::all_of(choices, [&](std::uint32_t choice) { return (choice & subset) != 0; })) {
            continue;
        }
        std::vector<std::size_t> taken;
        double price = 0;
        for (std::size_t index = 0; index < offers.size(); ++index) {
            if ((subset >> index & 1U) != 0) {
                taken.push_back(index);
                price += offers[index].price;
            }
        }
        if (!lowest || price < *lowest) {
            lowest = price;
            best = std::move(taken);
        }
    }
    return best;
}

} // namespace

HelpRecord Team::recordOf(MemberId member, MemberId peer) const
{
    HelpRecord sum;
    for (const HelpRecords* records : {&m_members[member].records, &m_states[member].standing.records}) {
        if (const auto found = records->find(peer); found != records->end()) {
            sum.asked += found->second.asked;
            sum.helped += found->second.helped;
        }
    }
    return sum;
}

/// The peer's record with the whole team is the prior, and weighs as much as two requests of the member's own.
double Team::helpChance(MemberId member, MemberId peer) const
{
    const HelpRecord own = recordOf(member, peer);
    return (own.helped + 2 * m_reputations[peer].reliability()) / (own.asked + 2);
}

/// The most promising first: by how much of the topics they are known to touch, and by their record.
std::vector<MemberId> Team::peersFor(MemberId member, const Topics& topics, bool withUnknown) const
{
    std::set<MemberId> candidates;
    for (const auto& [peer, record] : m_members[member].records) {
        candidates.insert(peer);
    }
    for (std::size_t index = 0; index < std::min(topics.size(), mostLookedAt); ++index) {
        const std::span<const MemberId> touching = m_board.subscribers(topics[index]);
        // Each asker starts elsewhere in a long list, so that the same few are not asked by all.
        for (std::size_t step = 0; step < std::min(touching.size(), mostLookedAt); ++step) {
            candidates.insert(touching[(mix(member) % touching.size() + step) % touching.size()]);
        }
    }
    for (std::size_t step = 1; withUnknown && step <= mostPeersAsked; ++step) {
        candidates.insert((member + step) % m_members.size());
    }
    std::vector<std::pair<double, MemberId>> ranked;
    for (const MemberId peer : candidates) {
        const double overlap = overlapOf(peer, topics);
        if (peer != member && (withUnknown || overlap > 0) && m_states[peer].standing.state != LifeState::OutOfOrder) {
            ranked.emplace_back(-overlap * helpChance(member, peer), peer);
        }
    }
    std::ranges::sort(ranked);
    std::vector<MemberId> peers;
    std::ranges::transform(ranked, std::back_inserter(peers), &std::pair<double, MemberId>::second);
    return peers;
}

double Team::overlapOf(MemberId peer, const Topics& topics) const
{
    const Member& other = m_members[peer];
    const std::size_t shared = (other.touches ? countShared(*other.touches, topics) : 0)
        + (!other.isTest && holds(topics, other.target) ? 1 : 0);
    return topics.empty() ? 0 : static_cast<double>(shared) / static_cast<double>(topics.size());
}

std::uint32_t Team::open(MemberId member, Act act, int awaited)
{
    m_requests.push_back({.act = act, .asker = member, .awaited = awaited});
    return m_requests.size();
}

/// Asks the most promising peer. False if there is none, or the member is unwilling.
bool Team::question(MemberId member, Act act, const Topics& topics)
{
    const std::vector<MemberId> peers
        = m_settings.interaction ? peersFor(member, topics, false) : std::vector<MemberId>();
    if (peers.empty()) {
        return false;
    }
    HelpContext context = contextOf(member, peers[0]);
    context.isForWork = false;
    context.overlap = overlapOf(peers[0], topics);
    if (decideWillingness(member, true, context, peers[0], 0)) {
        return false;
    }
    send({.act = act, .from = member, .to = peers[0], .request = open(member, act, 1), .topics = topics});
    return true;
}

/// Makes the next request for the member's gaps, if there is one to make.
void Team::seekHelp(MemberId member)
{
    MemberState& own = m_states[member];
    if (own.standing.gaps.empty()) {
        own.stage.reset();
        return;
    }
    if (own.stage == Stage::Trusted && !m_isStopped) {
        const Topics topics = topicsOf(own.standing.gaps);
        const std::vector<MemberId> peers = peersFor(member, topics, true);
        const MemberId best = peers.empty() ? nobody : peers[0];
        HelpContext context = contextOf(member, best);
        context.overlap = peers.empty() ? 0 : overlapOf(best, topics);
        if (decideWillingness(member, true, context, nobody, 0)) {
            return giveUp(member, message("It cannot reach %1, and does not ask for help.", listOf(own.standing.gaps)));
        }
    }
    while (own.stage != Stage::Exhausted && !m_isStopped) {
        const Stage stage = *own.stage;
        own.stage = static_cast<Stage>(static_cast<int>(stage) + 1);
        if (askAtStage(member, stage)) {
            return;
        }
    }
    giveUp(member, message("It cannot reach %1, and nobody helps.", listOf(own.standing.gaps)));
}

bool Team::askAtStage(MemberId member, Stage stage)
{
    const Member& self = m_members[member];
    MemberState& own = m_states[member];
    const Gaps& gaps = own.standing.gaps;
    std::vector<MemberId> peers = stage == Stage::Superior ? std::vector{self.superior}
                                                           : peersFor(member, topicsOf(gaps), stage == Stage::Peers);
    std::erase_if(peers, [&](MemberId peer) {
        return peer == nobody || peer == member || (stage != Stage::Superior && std::ranges::count(own.asked, peer) > 0)
            || (stage == Stage::Trusted && recordOf(member, peer).reliability() <= 0.5);
    });
    peers.resize(std::min(peers.size(), stage == Stage::Trusted ? 1 : mostPeersAsked));
    if (peers.empty()) {
        return false;
    }
    own.asked.insert(own.asked.end(), peers.begin(), peers.end());
    if (stage == Stage::Trusted) {
        send({.act = Act::Delegate,
              .from = member,
              .to = peers[0],
              .request = open(member, Act::Delegate, 1),
              .gaps = gaps},
             message("%1 has helped it before.", m_members[peers[0]].name));
    } else if (stage != Stage::Superior && self.sliders.urgency >= 0.5) {
        const std::uint32_t request = open(member, Act::CallForOffers, static_cast<int>(peers.size()));
        for (const MemberId peer : peers) {
            send({.act = Act::CallForOffers, .from = member, .to = peer, .request = request, .gaps = gaps});
        }
    } else {
        const Act act = stage == Stage::Superior ? Act::Escalate : Act::Chain;
        const std::uint32_t request = open(member, act, 0);
        m_requests.back().isChainOut = true;
        passOn({.act = act, .to = member, .request = request, .gaps = gaps, .route = std::move(peers)});
    }
    return true;
}

void Team::giveUp(MemberId member, Message why)
{
    MemberState& own = m_states[member];
    own.stage.reset();
    const std::string missing = listOf(own.standing.gaps);
    if (m_isStopped || own.lackedTime) {
        own.standing.why = message("There was no time to reach %1.", missing).text();
    } else if (m_settings.hasUnknownElsewhere || countShared(topicsOf(own.standing.gaps), m_settings.elsewhere) > 0) {
        own.standing.why = message("It cannot reach %1, and those who might are on other shards.", missing).text();
    } else if (!own.problem) {
        own.problem = std::move(why);
    }
}

void Team::takeReply(const TeamMessage& reply)
{
    assert(reply.request >= 1 && reply.request <= m_requests.size());
    Request& request = m_requests[reply.request - 1];
    MemberState& own = m_states[request.asker];
    const auto reach
        = [&](Act outcome) { request.outcome = rankOf(outcome) > rankOf(request.outcome) ? outcome : request.outcome; };
    --request.awaited;
    if (reply.act == Act::Return) {
        request.isChainOut = false;
        // Each member of the chain replies once. `visited` has the asker too, which accounts for this Return.
        request.awaited += static_cast<int>(reply.visited.size());
    } else if (reply.act == Act::Answer) {
        reach(Act::Answered);
        if (request.act == Act::AskFaultHistory && !reply.topics.empty() && own.bid
            && !std::exchange(own.wasWarned, true)) {
            bid(request.asker,
                message("It bids more: %1 knows of faults in the changed code.", m_members[reply.from].name));
        }
    } else if (reply.act == Act::Offer) {
        request.offers.push_back({reply.from, reply.gaps, reply.price / helpChance(request.asker, reply.from)});
    } else if (reply.act == Act::Discard) {
        own.lackedTime |= reply.lackedBudget;
    } else if (reply.act == Act::Evidence) {
        reach(Act::PartlyFulfilled);
        const auto before = static_cast<double>(own.standing.gaps.size());
        close(own.standing.gaps, reply.gaps);
        dropTolerated(own.standing.gaps);
        own.standing.distance *= static_cast<double>(own.standing.gaps.size()) / std::max(before, 1.0);
        own.standing.why = message("%1 reached what it could not.", m_members[reply.from].name).text();
    } else {
        reach(reply.act == Act::Timeout ? Act::TimedOut : Act::Cancelled);
        own.lackedTime |= reply.foundFault;
    }
    if (reply.wasAble && !reply.lackedBudget) {
        HelpRecord& record = own.standing.records[reply.from];
        ++record.asked;
        record.helped += reply.act == Act::Evidence || reply.foundFault ? 1 : 0;
    }
    if (request.awaited == 0 && !request.isChainOut && !award(reply.request)) {
        conclude(reply.request);
    }
}

/// Takes up the cheapest offers for what is still open. The others stand, in case these fail.
bool Team::award(std::uint32_t number)
{
    Request& request = m_requests[number - 1];
    // Ties must not depend on the order in which the offers came.
    std::ranges::sort(request.offers, {}, &HelpOffer::helper);
    Gaps left = m_isStopped ? Gaps() : m_states[request.asker].standing.gaps;
    const std::vector<std::size_t> taken = cheapestCover(request.offers, left);
    for (const std::size_t index : taken) {
        HelpOffer& offer = request.offers[index];
        Gaps share = left;
        close(left, offer.gaps);
        close(share, left);
        send({.act = Act::Award,
              .from = request.asker,
              .to = std::exchange(offer.helper, nobody),
              .request = number,
              .gaps = std::move(share)},
             message("No other choice of offers covers the need for less."));
    }
    std::erase_if(request.offers, [](const HelpOffer& offer) { return offer.helper == nobody; });
    request.awaited = static_cast<int>(taken.size());
    return !taken.empty();
}

void Team::conclude(std::uint32_t number)
{
    Request& request = m_requests[number - 1];
    const MemberId member = request.asker;
    for (const HelpOffer& offer : request.offers) {
        send({.act = Act::Reject, .from = member, .to = offer.helper, .request = number});
    }
    const bool isWhole = request.outcome == Act::PartlyFulfilled && m_states[member].standing.gaps.empty();
    note(member, isWhole ? Act::Fulfilled : request.outcome, {}, nobody, number);
    if (request.act == Act::AskTestData) {
        launch(member);
    } else if (request.act != Act::AskFaultHistory) {
        seekHelp(member);
        settle(member);
    }
}

} // namespace covey::team
