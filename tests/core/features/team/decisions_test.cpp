#include "core/features/team/protocol/shards.h"
#include "core/features/team/protocol/simulation.h"
#include "core/features/team/protocol/willingness.h"
#include "tests/support/support.h"

#include <rapidcheck/catch.h>

#include <numeric>

namespace covey::team {
namespace {

/// Member 0 has a goal in "f" and "g", and misses one branch of each. The others run only if they are asked.
struct Stage {
    std::vector<Member> members = {{.name = "asker", .touches = Topics{"f", "g"}}};
    CycleSettings settings;
    Gaps gaps = {{"f#1", "f"}, {"g#1", "g"}};
    /// Helpers that get nowhere, and those that take very long.
    std::set<MemberId> luckless;
    std::set<MemberId> slow;
    SimulatedCycle cycle;

    Member& addHelper(Topics touches, double seconds = 1)
    {
        return members.emplace_back(Member{.priority = 0, .seconds = seconds, .touches = std::move(touches)});
    }

    void play()
    {
        const auto run = [&](const Job& job) {
            JobResult result{.seconds = slow.contains(job.member) ? 1000 : members[job.member].seconds,
                             .touches = *members[job.member].touches};
            if (job.member == 0) {
                result.gaps = gaps;
                result.distance = 0.1;
            } else if (!luckless.contains(job.member)) {
                result.evidence = {{"trace", namesOf(job.wanted)}};
            }
            return result;
        };
        cycle = simulate(members, settings, {run, [](MemberId, const Gap&) { return 1; }});
    }

    std::vector<MemberId> those(Act act, MemberId Event::* side = &Event::member) const
    {
        std::vector<MemberId> found;
        for (const Event& event : cycle.events) {
            if (event.act == act) {
                found.push_back(event.*side);
            }
        }
        return found;
    }
};

using Ids = std::vector<MemberId>;

double shareOf(int percent)
{
    return percent / 100.0;
}

} // namespace

TEST_CASE_METHOD(Stage, "the asker takes the cheapest offers that cover its need")
{
    addHelper({"f", "g"}, 5);
    addHelper({"f"}, 1);
    addHelper({"g"}, 2);
    addHelper({"h"}, 0.1);
    play();
    CHECK(those(Act::Evidence) == Ids{2, 3});
    CHECK(those(Act::Reject, &Event::peer) == Ids{1});
    CHECK(those(Act::Discard) == Ids{4});
    CHECK(cycle.standings[0].hasMetGoal());

    luckless = {3};
    play();
    CHECK(those(Act::Cancel) == Ids{3});
    CHECK(those(Act::Evidence) == Ids{2, 1});
    CHECK(cycle.standings[0].records.at(3) == HelpRecord{1, 0});
}

TEST_CASE_METHOD(Stage, "an asker in no hurry sends a chain, which ends once the need is met")
{
    members[0].sliders.urgency = 0.3;
    addHelper({"f"});
    addHelper({"g"});
    addHelper({"g"});
    play();
    CHECK(those(Act::Chain, &Event::peer) == Ids{1, 2});
    CHECK(those(Act::Fulfilled) == Ids{0});
}

TEST_CASE_METHOD(Stage, "a peer that has helped before is asked alone")
{
    addHelper({"f", "g"}, 1);
    addHelper({"f", "g"}, 3);
    members[0].records[2] = {2, 2};
    play();
    CHECK(those(Act::Delegate, &Event::peer) == Ids{2});
    CHECK(those(Act::CallForOffers).empty());
}

TEST_CASE_METHOD(Stage, "when the first peers fail, more are asked; one with a good name is among the first")
{
    for (MemberId helper = 1; helper <= mostPeersAsked + 1; ++helper) {
        addHelper({"f", "g"});
        luckless.insert(helper);
    }
    const MemberId last = mostPeersAsked + 1;
    luckless.erase(last);
    play();
    CHECK(those(Act::Cancel).size() == mostPeersAsked);
    CHECK(those(Act::Evidence) == Ids{last});

    members[1].records[last] = {3, 3};
    play();
    CHECK(those(Act::Accept) == Ids{last});
}

TEST_CASE_METHOD(Stage, "a request that peers refuse escalates, and rank makes one willing")
{
    addHelper({"f", "g"}).sliders.give = 0.1;
    addHelper({});
    play();
    CHECK(cycle.standings[0].state == LifeState::OutOfOrder);

    members[0].superior = members[1].superior = 2;
    play();
    CHECK(those(Act::Escalate, &Event::peer) == Ids{2, 1});
    CHECK(cycle.standings[0].hasMetGoal());
}

TEST_CASE_METHOD(Stage, "a commitment that takes too long times out, and the next offer is taken")
{
    addHelper({"f", "g"}, 1);
    addHelper({"f", "g"}, 2);
    slow = {1};
    play();
    CHECK(those(Act::Timeout) == Ids{1});
    CHECK(those(Act::Evidence) == Ids{2});
    CHECK(cycle.spent == 1 + settings.patience + settings.graceSeconds + 2);
}

TEST_CASE_METHOD(Stage, "an agent is not out of order when only the budget kept help from it")
{
    addHelper({"f", "g"}, 5);
    settings.budget = 1.1;
    play();
    CHECK(cycle.standings[0].state == LifeState::Idle);
    CHECK_FALSE(cycle.standings[0].hasMetGoal());
}

TEST_CASE_METHOD(Stage, "a goal of less than everything is met once enough is closed")
{
    gaps[0].slack = gaps[1].slack = 1;
    addHelper({"f"});
    play();
    CHECK(cycle.standings[0].hasMetGoal());
}

TEST_CASE_METHOD(Stage, "news of coverage sends the budget to changed code that nobody has run")
{
    gaps.clear();
    members[0].changed = {"f"};
    addHelper({"f"}).changed = {"f"};
    addHelper({"g"}).changed = {"g"};
    members[1].priority = 0.9;
    members[2].priority = 0.6;
    settings.budget = 2;
    play();
    CHECK((cycle.standings[2].ending && !cycle.standings[1].ending));

    settings.interaction = false;
    play();
    CHECK((cycle.standings[1].ending && !cycle.standings[2].ending));

    members[2].sliders.urgency = 0.7;
    play();
    CHECK(cycle.standings[2].ending);
}

TEST_CASE("willingness follows its sliders and its situation")
{
    rc::prop("it stays within 0 and 1, and each factor pushes one way", [] {
        const auto share = [] { return shareOf(*rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 90))); };
        const Sliders sliders{share(), share(), share(), share()};
        const HelpContext context{share(), share(), share(), share(), share()};
        const auto levels = [](const Sliders& sliders, const HelpContext& at) {
            return std::pair(willingnessToAsk(sliders, at).level, willingnessToGive(sliders, at).level);
        };
        const auto [ask, give] = levels(sliders, context);
        RC_ASSERT((ask > 0 && ask < 1 && give > 0 && give < 1));
        const auto expect = [&, before = std::pair(ask, give)](std::pair<double, double> after, int asks, int gives) {
            RC_ASSERT((after.first > before.first) - (after.first < before.first) == asks);
            RC_ASSERT((after.second > before.second) - (after.second < before.second) == gives);
        };
        const auto raised = [](auto whole, auto part) {
            whole.*part += 0.1;
            return whole;
        };
        expect(levels(raised(sliders, &Sliders::ask), context), 1, 0);
        expect(levels(raised(sliders, &Sliders::give), context), 0, 1);
        expect(levels(raised(sliders, &Sliders::urgency), context), 1, -1);
        expect(levels(raised(sliders, &Sliders::dedication), context), -1, -1);
        expect(levels(sliders, raised(context, &HelpContext::distance)), 1, -1);
        expect(levels(sliders, raised(context, &HelpContext::budgetLeft)), 1, 1);
        expect(levels(sliders, raised(context, &HelpContext::overlap)), 1, 1);
        expect(levels(sliders, raised(context, &HelpContext::record)), 1, 1);
    });
}

TEST_CASE("shards are balanced")
{
    rc::prop("no two differ by more than the longest member", [](const std::map<std::string, std::uint8_t>& given) {
        const auto shards = *rc::gen::inRange<std::uint32_t>(1, 8);
        const std::map<std::string, double> seconds(given.begin(), given.end());
        std::vector<double> loads(shards);
        double longest = 0;
        const std::map<std::string, std::uint32_t> plan = planShards(seconds, shards);
        for (const auto& [name, taken] : seconds) {
            loads.at(plan.at(name) - 1) += taken;
            longest = std::max(longest, taken);
        }
        RC_ASSERT(std::ranges::max(loads) - std::ranges::min(loads) <= longest);
    });
}

} // namespace covey::team
