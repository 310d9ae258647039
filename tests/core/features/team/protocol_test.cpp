#include "core/base/random.h"
#include "core/features/team/protocol/team.h"
#include "tests/support/support.h"

#include <rapidcheck/catch.h>

namespace covey::team {
namespace {

Topics someTopics(Random& random, double chance)
{
    Topics topics;
    for (char name = 'a'; name <= 'e'; ++name) {
        if (random.chance(chance)) {
            topics.emplace_back(1, name);
        }
    }
    return topics;
}

double someSlider(Random& random)
{
    return random.chance(0.3) ? static_cast<double>(random.below(2)) : random.unit();
}

/// Superiors may form loops, rules may be faulty, and a member may be new, broken or unwilling.
std::vector<Member> someMembers(Random& random, std::size_t count)
{
    std::vector<Member> members(count);
    for (Member& member : members) {
        member.isTest = random.chance(0.2);
        member.sliders = {someSlider(random), someSlider(random), someSlider(random), someSlider(random)};
        member.superior = random.chance(0.6) ? random.below(count) : nobody;
        member.priority = random.chance(0.3) ? 0 : random.unit();
        member.isDue = random.chance(0.1);
        member.seconds = random.unit();
        member.target = random.chance(0.7) ? "library" : "";
        member.touches = random.chance(0.8) ? std::optional(someTopics(random, 0.6)) : std::nullopt;
        member.changed = someTopics(random, 0.3);
        member.faulty = someTopics(random, 0.2);
        member.records[random.below(count)] = {3, static_cast<std::uint32_t>(random.below(4))};
        member.wasOutOfOrder = random.chance(0.1);
        member.problem = random.chance(0.05) ? std::optional(message("broken")) : std::nullopt;
        if (random.chance(0.1)) {
            (random.chance(0.5) ? member.askWhen : member.giveWhen)
                = [](const HelpContext&) -> Result<bool> { return fail(message("faulty")); };
        }
    }
    return members;
}

/// Runs a cycle in which letters overtake each other and jobs end in any order, with any result, early or late.
class Chaos final : public Executor {
public:
    Chaos(std::uint64_t seed, std::size_t size)
        : m_random(seed)
        , m_settings{.budget = m_random.chance(0.5) ? std::optional(m_random.unit() * size) : std::nullopt,
                     .workers = 1 + m_random.below(4)}
        , team(someMembers(m_random, size), m_settings, *this)
    {
        const std::size_t stopAt = m_random.chance(0.15) ? m_random.below(20 * size) : SIZE_MAX;
        for (std::size_t turn = 0; !team.isOver(); ++turn) {
            RC_ASSERT(turn < 10'000 * size);
            if (turn == stopAt) {
                team.stop();
            }
            takeTurn();
        }
        RC_ASSERT(m_running.empty());
    }

    void start(const Job& job) override
    {
        RC_ASSERT(std::ranges::count(m_running, job.member, &Job::member) == 0);
        RC_ASSERT(m_running.size() < m_settings.workers);
        RC_ASSERT((!job.isOwn || m_hasRun.insert(job.member).second));
        m_running.push_back(job);
    }
    void stop(MemberId member) override { RC_ASSERT(std::ranges::count(m_running, member, &Job::member) == 1); }
    double chance(MemberId /*member*/, const Gap& /*gap*/) override
    {
        return m_random.chance(0.2) ? 0 : m_random.unit();
    }
    std::size_t shareData(MemberId /*from*/, MemberId /*to*/) override { return m_random.below(3); }

private:
    void takeTurn()
    {
        const std::uint64_t kind = m_random.below(10);
        if (kind < 6 && team.messagesInFlight() > 0) {
            team.deliver(m_random.below(team.messagesInFlight()));
        } else if (kind < 8) {
            team.dispatch();
        } else if (kind == 8) {
            team.advance(m_now += m_random.chance(0.1) ? 20 : 0.1);
        } else if (!m_running.empty()) {
            std::swap(m_running[m_random.below(m_running.size())], m_running.back());
            const Job job = m_running.back();
            m_running.pop_back();
            team.finish(job.member, resultOf(job));
        }
    }

    JobResult resultOf(const Job& job)
    {
        JobResult result{.ending = m_random.chance(0.8) ? Verdict::Passed : static_cast<Verdict>(2 + m_random.below(4)),
                         .seconds = m_random.unit(),
                         .evidence = {{}},
                         .touches = someTopics(m_random, 0.6),
                         .wasCutShort = m_random.chance(0.1)};
        if (result.ending == Verdict::Failed) {
            result.faults = {"fault"};
        }
        for (const std::string& topic : someTopics(m_random, 0.3)) {
            result.gaps.push_back({topic + std::to_string(m_random.below(3)), topic});
            result.distance = 0.5;
        }
        for (const Gap& gap : job.wanted) {
            if (m_random.chance(0.6)) {
                result.evidence[0].closes.push_back(gap.name);
            }
        }
        return result;
    }

    Random m_random;
    CycleSettings m_settings;
    double m_now = 0;
    std::vector<Job> m_running;
    std::set<MemberId> m_hasRun;

public:
    Team team;
};

/// Checks a claim on 500 cycles of up to 24 members.
void forAnyCycle(const std::string& claim, const std::function<void(const Team&)>& check)
{
    rc::prop(claim, [&] {
        const auto size = *rc::gen::inRange<std::size_t>(1, 25);
        const auto seed = *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint32_t>());
        for (std::uint64_t round = 0; round < 5; ++round) {
            check(Chaos(5 * std::uint64_t{seed} + round, size).team);
        }
    });
}

} // namespace

TEST_CASE("in any team and any order of messages")
{
    forAnyCycle("the cycle ends, and every request has exactly one outcome", [](const Team& team) {
        std::map<std::uint32_t, int> outcomes;
        for (const Event& event : team.events()) {
            if (isRequest(event.act)) {
                outcomes[event.request];
            } else if (isOutcome(event.act)) {
                ++outcomes.at(event.request);
            }
        }
        RC_ASSERT(std::ranges::all_of(outcomes, [](const auto& counted) { return counted.second == 1; }));
    });

    forAnyCycle("each commitment is fulfilled, cancelled or timed out before its request ends", [](const Team& team) {
        std::set<std::pair<std::uint32_t, MemberId>> open;
        for (const Event& event : team.events()) {
            if (event.act == Act::Accept) {
                RC_ASSERT(open.emplace(event.request, event.member).second);
            } else if (event.act == Act::Evidence || event.act == Act::Cancel || event.act == Act::Timeout) {
                RC_ASSERT(open.erase({event.request, event.member}) == 1U);
            } else if (isOutcome(event.act)) {
                RC_ASSERT(std::ranges::count(open, event.request, &std::pair<std::uint32_t, MemberId>::first) == 0);
            }
        }
        RC_ASSERT(open.empty());
    });

    forAnyCycle("no request reaches a member twice, or its own asker", [](const Team& team) {
        std::set<std::pair<std::uint32_t, MemberId>> reached;
        for (const Event& event : team.events()) {
            if (isRequest(event.act)) {
                reached.emplace(event.request, event.member);
                RC_ASSERT(reached.emplace(event.request, event.peer).second);
            }
        }
    });

    forAnyCycle("members move along the lifecycle, and end idle or out of order", [](const Team& team) {
        std::vector<LifeState> states;
        std::ranges::transform(team.members(), std::back_inserter(states), [](const Member& member) {
            return member.wasOutOfOrder ? LifeState::OutOfOrder : LifeState::Idle;
        });
        for (const Event& event : team.events()) {
            RC_ASSERT((event.act == Act::Move ? canMove(states[event.member], event.state)
                                              : states[event.member] == event.state));
            states[event.member] = event.state;
        }
        RC_ASSERT(std::ranges::all_of(
            states, [](LifeState state) { return state == LifeState::Idle || state == LifeState::OutOfOrder; }));
    });

    forAnyCycle("a slider at 0 means never", [](const Team& team) {
        for (const Event& event : team.events()) {
            const Sliders& sliders = team.members()[event.member].sliders;
            const bool gives = event.act == Act::Accept || event.act == Act::Offer || event.act == Act::Answer;
            RC_ASSERT(!(gives && sliders.give == 0));
            RC_ASSERT(!(isOutcome(event.act) && sliders.ask == 0));
        }
    });
}

TEST_CASE("the random cycles meet every kind of message and outcome")
{
    std::set<Act> seen;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Chaos chaos(seed, 12);
        std::ranges::transform(chaos.team.events(), std::inserter(seen, seen.end()), &Event::act);
    }
    CHECK(seen.size() == static_cast<std::size_t>(Act::TimedOut) + 1);
}

} // namespace covey::team
