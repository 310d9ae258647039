// Usage: time_negotiation AGENTS. Simulates one cycle, and prints its CPU seconds, messages, requests and runs.
#include "core/base/random.h"
#include "core/features/team/protocol/simulation.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace covey;
using namespace covey::team;

namespace {

/// Each touches 20 functions near its own, of which a third have changed, and one changed function that all touch.
std::vector<Member> makeMembers(std::size_t count, Random& random)
{
    std::vector<Member> members(count);
    for (std::size_t index = 0; index < count; ++index) {
        Member& member = members[index];
        std::vector<std::string> touches = {"common.c:log"};
        member.changed = touches;
        while (touches.size() <= 20) {
            const std::uint64_t function = (4 * index + random.below(60)) % (4 * count);
            touches.push_back("module.c:function" + std::to_string(function));
            if (function % 3 == 0) {
                member.changed.push_back(touches.back());
            }
        }
        member.name = "agent" + std::to_string(index);
        member.sliders = {random.unit(), random.unit(), random.unit(), random.unit()};
        member.superior = index == 0 ? nobody : (index - 1) / 8;
        member.priority = random.unit();
        member.seconds = 0.5 + random.unit();
        member.target = "native ./libmodule.so";
        member.touches = toTopics(touches);
        member.changed = toTopics(member.changed);
    }
    return members;
}

} // namespace

int main(int argc, char** argv)
{
    Random random(1);
    const std::vector<Member> members = makeMembers(argc > 1 ? std::stoul(argv[1]) : 1000, random);
    const auto run = [&](const Job& job) {
        const Member& member = members[job.member];
        JobResult result{.seconds = job.isOwn ? member.seconds : 0, .evidence = {{}}, .touches = *member.touches};
        if (random.chance(0.05)) {
            result.ending = Verdict::Failed;
            result.faults = {"a fault"};
        }
        for (int gaps = random.chance(0.5) ? 3 : 0; gaps > 0; --gaps) {
            const std::string& topic = result.touches[random.below(result.touches.size())];
            result.gaps.push_back({topic + "#" + std::to_string(gaps), topic});
            result.distance = 0.1;
        }
        std::ranges::copy_if(namesOf(job.wanted), std::back_inserter(result.evidence[0].closes),
                             [&](const std::string&) { return random.chance(0.7); });
        return result;
    };
    const CycleSettings settings{.budget = 0.7 * static_cast<double>(members.size()), .workers = 16};
    const std::clock_t start = std::clock();
    const SimulatedCycle cycle = simulate(members, settings, {run, [](MemberId, const Gap&) { return 0.7; }});
    std::printf("%f %td %td %td\n", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
                std::ranges::count_if(cycle.events, isMessage, &Event::act),
                std::ranges::count_if(cycle.events, isOutcome, &Event::act),
                std::ranges::count_if(cycle.standings, [](const Standing& end) { return end.ending.has_value(); }));
}
