#include "core/features/team/protocol/team.h"
#include "core/features/team/protocol/willingness.h"

#include <algorithm>
#include <cassert>
#include <cmath>

namespace covey::team {

Team::Team(std::vector<Member> members, CycleSettings settings, Executor& executor)
    : m_members(std::move(members))
    , m_settings(std::move(settings))
    , m_executor(executor)
    , m_states(m_members.size())
    , m_subordinates(m_members.size())
    , m_reputations(m_members.size())
{
    for (MemberId id = 0; id < m_members.size(); ++id) {
        const Member& member = m_members[id];
        for (const std::string& topic : member.touches.value_or(Topics())) {
            m_board.subscribe(id, topic);
        }
        if (!member.target.empty()) {
            m_board.subscribe(id, member.target);
        }
        for (const auto& [peer, record] : member.records) {
            m_reputations[peer].asked += record.asked;
            m_reputations[peer].helped += record.helped;
        }
        if (member.superior != nobody) {
            m_subordinates[member.superior].push_back(id);
        }
    }
    for (MemberId id = 0; id < m_members.size(); ++id) {
        enter(id);
    }
}

void Team::enter(MemberId member)
{
    const Member& self = m_members[member];
    MemberState& own = m_states[member];
    own.standing.distance = self.distance;
    if (self.wasOutOfOrder) {
        own.standing.state = LifeState::OutOfOrder;
        move(member, LifeState::Regenerate, message("It was out of order, and may have been mended."));
        move(member, LifeState::Idle, message("It is ready to try again."));
    }
    if (self.problem) {
        own.problem = self.problem;
        return settle(member);
    }
    own.standing.why = self.why.text();
    if (self.priority <= 0) {
        note(member, Act::Rest, self.why);
        return;
    }
    bid(member, self.why);
    // With no budget all who bid will run, whatever they hear.
    if (m_settings.budget) {
        question(member, Act::AskFaultHistory, self.changed);
    }
}

Event& Team::note(MemberId member, Act act, const Message& why, MemberId peer, std::uint32_t request)
{
    const HelpContext context = contextOf(member, nobody);
    const Sliders& sliders = m_members[member].sliders;
    return m_events.emplace_back(Event{.time = m_now,
                                       .act = act,
                                       .member = member,
                                       .peer = peer,
                                       .request = request,
                                       .state = m_states[member].standing.state,
                                       .ask = willingnessToAsk(sliders, context).level,
                                       .give = willingnessToGive(sliders, context).level,
                                       .why = why.text()});
}

void Team::move(MemberId member, LifeState state, const Message& why)
{
    LifeState& present = m_states[member].standing.state;
    if (present != state) {
        assert(canMove(present, state));
        present = state;
        note(member, Act::Move, why);
    }
}

/// Moves the member to Execute if it has work, and otherwise to OutOfOrder or Idle.
void Team::settle(MemberId member)
{
    MemberState& own = m_states[member];
    if (own.standing.state == LifeState::OutOfOrder) {
        return;
    }
    if (own.job || own.stage || !own.promised.empty()) {
        move(member, LifeState::Execute, message("It has work to do."));
    } else if (own.problem) {
        withdrawBid(member);
        move(member, LifeState::Execute, message("It has work to do."));
        own.standing.why = own.problem->text();
        move(member, LifeState::OutOfOrder, *own.problem);
        releaseHeld(member);
    } else {
        move(member, LifeState::Idle, message("It has nothing left to do."));
    }
}

void Team::send(TeamMessage mail, const Message& why)
{
    Event& event = note(mail.from, mail.act, why, mail.to, mail.request);
    event.about = mail.gaps.empty() ? mail.topics : namesOf(mail.gaps);
    event.seconds = mail.seconds;
    event.evidence = std::move(mail.evidence);
    m_queue.push_back(std::move(mail));
}

void Team::deliver(std::size_t index)
{
    const auto place = m_queue.begin() + static_cast<std::ptrdiff_t>(index);
    const TeamMessage mail = std::move(*place);
    m_queue.erase(place);
    if (isBroadcast(mail.act)) {
        hear(mail);
    } else if (isRequest(mail.act) || mail.act == Act::Award) {
        consider(mail);
    } else if (mail.act != Act::Accept && mail.act != Act::Reject) {
        // Nobody waits for an Accept or a Reject, so they may arrive in any order.
        takeReply(mail);
    }
}

HelpContext Team::contextOf(MemberId member, MemberId peer) const
{
    HelpContext context{.distance = m_states[member].standing.distance,
                        .touchesChange = !m_members[member].changed.empty()};
    if (m_settings.budget) {
        context.budgetLeft = *m_settings.budget > 0 ? budgetLeft() / *m_settings.budget : 0;
    }
    if (peer != nobody) {
        context.record = recordOf(member, peer).reliability();
        context.peerUrgency = m_members[peer].sliders.urgency;
        context.peer = m_members[peer].name;
    }
    return context;
}

/// `ask_when` or `give_when` takes the place of the formula, unless the slider is at 0.
std::optional<Message> Team::decideWillingness(MemberId member, bool toAsk, const HelpContext& context, MemberId peer,
                                               std::uint32_t request)
{
    const Member& self = m_members[member];
    const WillingnessScore score = (toAsk ? willingnessToAsk : willingnessToGive)(self.sliders, context);
    const double level = std::floor(score.level * 100) / 100;
    const char* slider = toAsk ? "ask" : "give";
    bool isWilling = score.isWilling();
    Message why
        = toAsk ? message("Its willingness to ask is %1.", level) : message("Its willingness to give is %1.", level);
    if (score.level == 0) {
        why = message("Its '%1' is 0.", slider);
    } else if (const Rule& rule = toAsk ? self.askWhen : self.giveWhen) {
        const std::string field = slider + std::string("_when");
        const Result<bool> holds = rule(context);
        isWilling = holds.value_or(false);
        if (holds) {
            why = isWilling ? message("Its '%1' holds.", field) : message("Its '%1' does not hold.", field);
        } else {
            why = message("Its '%1' is faulty: %2", field, holds.error().message);
            m_states[member].problem = why;
        }
    }
    const auto [yes, no] = toAsk ? std::pair(Act::Ask, Act::Refrain) : std::pair(Act::Give, Act::Refuse);
    Event& event = note(member, isWilling ? yes : no, why, peer, request);
    (toAsk ? event.ask : event.give) = score.level;
    event.score = score;
    return isWilling ? std::nullopt : std::optional(why);
}

void Team::proceed()
{
    do {
        while (!m_queue.empty()) {
            deliver(0);
        }
    } while (dispatch());
}

void Team::advance(double now)
{
    m_now = std::max(m_now, now);
    for (const MemberId member : m_working) {
        if (MemberState& own = m_states[member]; own.deadline && *own.deadline <= m_now) {
            own.deadline.reset();
            endCommitments(own.underWay, Act::Timeout, message("It took too long."));
            m_executor.stop(member);
        }
    }
}

std::optional<double> Team::nextDeadline() const
{
    std::optional<double> next;
    for (const MemberId member : m_working) {
        if (const std::optional<double>& deadline = m_states[member].deadline; deadline && (!next || deadline < next)) {
            next = deadline;
        }
    }
    return next;
}

void Team::stop()
{
    m_isStopped = true;
    for (const MemberId member : m_working) {
        if (m_states[member].isRunning) {
            m_executor.stop(member);
        }
    }
}

bool Team::isOver() const
{
    return m_queue.empty() && m_bids.empty() && m_helpers.empty() && m_working.empty();
}

} // namespace covey::team
