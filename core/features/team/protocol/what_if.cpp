#include "core/features/team/protocol/what_if.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/features/team/protocol/priority.h"
#include "core/features/team/protocol/simulation.h"

#include <algorithm>
#include <cmath>

namespace covey::team {
namespace {

/// One random change, and the luck that each member has with it.
class RandomCycle {
public:
    RandomCycle(const TeamModel& model, std::uint64_t seed)
        : m_model(model)
        , m_random(seed)
        , m_luck(m_random.bits())
        , m_changed(model.changes[m_random.below(model.changes.size())])
    {
        if (m_random.chance(model.faultRate)) {
            m_fault = m_changed[m_random.below(m_changed.size())];
        }
    }

    const Topics& changed() const { return m_changed; }
    bool hasFault() const { return m_fault.has_value(); }

    JobResult run(const Job& job) const
    {
        const MemberModel& learned = m_model.members[job.member];
        const Member& member = learned.member;
        JobResult result{.touches = *member.touches};
        if (job.isOwn) {
            Random luck(m_luck + job.member);
            result.seconds = std::min(member.seconds, job.cap);
            result.wasCutShort = job.cap < member.seconds;
            const double effort = result.wasCutShort ? job.cap / member.seconds : 1;
            if (luck.chance(learned.detection * effort) && m_fault && holds(*member.touches, *m_fault)) {
                result.ending = Verdict::Failed;
                result.faults = {*m_fault};
            } else if (!learned.misses.empty()) {
                std::tie(result.gaps, result.distance) = learned.misses[luck.below(learned.misses.size())];
            }
        }
        if (!job.isOwn && std::isfinite(job.cap)) {
            result.seconds = job.cap;
        }
        Evidence evidence;
        for (const Gap& gap : job.wanted) {
            if (Random(mix(m_luck + job.member) + std::hash<std::string>()(gap.topic)).chance(learned.helpfulness)) {
                evidence.closes.push_back(gap.name);
            }
        }
        const bool meetsFault = !evidence.closes.empty() && m_fault && holds(topicsOf(job.wanted), *m_fault);
        if (meetsFault && Random(m_luck + job.member).chance(learned.detection)) {
            result.ending = Verdict::Failed;
            result.faults = {*m_fault};
        }
        result.evidence = {std::move(evidence)};
        return result;
    }

private:
    const TeamModel& m_model;
    Random m_random;
    std::uint64_t m_luck;
    const Topics& m_changed;
    std::optional<std::string> m_fault;
};

void prepare(Member& member, const MemberModel& learned, const Topics& changed)
{
    member.changed.clear();
    std::ranges::set_intersection(*member.touches, changed, std::back_inserter(member.changed));
    setPriority(member, {.chance = member.changed.empty() ? 0 : learned.detection / 2, .canRuleOutChange = true});
}

void carryOver(Member& member, const Standing& standing)
{
    member.distance = standing.distance;
    member.wasOutOfOrder = standing.state == LifeState::OutOfOrder;
    member.faulty = standing.ending == Verdict::Failed ? member.changed : member.faulty;
    for (const auto& [peer, added] : standing.records) {
        member.records[peer].asked += added.asked;
        member.records[peer].helped += added.helped;
    }
}

std::vector<Forecast> forecast(const TeamModel& model, const Scenario& scenario, std::size_t cycles, std::uint64_t seed,
                               const std::atomic<bool>& cancelled)
{
    std::vector<Member> members;
    const double everything = secondsForAll(model);
    for (const MemberModel& learned : model.members) {
        Member& member = members.emplace_back(learned.member);
        member.sliders = scenario.sliders[members.size() - 1];
    }
    const CycleSettings settings{.budget = scenario.budgetShare ? std::optional(*scenario.budgetShare * everything)
                                                                : std::nullopt,
                                 .interaction = scenario.interaction};
    std::vector<Forecast> forecasts;
    Forecast total;
    while (forecasts.size() < cycles && !members.empty() && !cancelled) {
        const RandomCycle cycle(model, mix(seed) + forecasts.size());
        for (std::size_t index = 0; index < members.size(); ++index) {
            prepare(members[index], model.members[index], cycle.changed());
        }
        const SimulatedCycle result
            = simulate(members, settings,
                       {.run = [&](const Job& job) { return cycle.run(job); },
                        .chance = [&](MemberId helper, const Gap&) { return model.members[helper].helpfulness; }});
        double reached = 0;
        bool wasFound = false;
        for (std::size_t index = 0; index < members.size(); ++index) {
            const Standing& standing = result.standings[index];
            reached += standing.ending || members[index].changed.empty() ? 1 - standing.distance : 0;
            wasFound |= standing.ending == Verdict::Failed;
            total.outOfOrder += standing.state == LifeState::OutOfOrder ? 1 : 0;
            carryOver(members[index], standing);
        }
        total.coverage = reached / static_cast<double>(members.size());
        total.faultsSeeded += cycle.hasFault() ? 1 : 0;
        total.faultsFound += wasFound ? 1 : 0;
        total.seconds += result.spent;
        total.messages += std::ranges::count_if(result.events, isMessage, &Event::act);
        forecasts.push_back(total);
    }
    return forecasts;
}

} // namespace

Scenario presentScenario(const TeamModel& model)
{
    Scenario scenario;
    std::ranges::transform(model.members, std::back_inserter(scenario.sliders),
                           [](const MemberModel& learned) { return learned.member.sliders; });
    return scenario;
}

Result<> applySetting(Scenario& scenario, const TeamModel& model, const std::string& setting)
{
    const std::string key = setting.substr(0, setting.rfind('='));
    const std::size_t dot = key.rfind('.');
    const auto slider
        = std::ranges::find(sliderFields, key.substr(dot + 1), &decltype(sliderFields)::value_type::first);
    const Json value = parseJson(setting.substr(setting.rfind('=') + 1)).value_or(Json());
    if (slider == sliderFields.end() || !value.isNumber() || value.number < 0 || value.number > 1) {
        return fail(message("'%1' does not set ask, give, urgency or dedication to a number from 0 to 1", setting));
    }
    bool isSet = false;
    for (std::size_t index = 0; index < model.members.size(); ++index) {
        if (dot == std::string::npos || model.members[index].member.name == key.substr(0, dot)) {
            scenario.sliders[index].*slider->second = value.number;
            isSet = true;
        }
    }
    return isSet ? Result<>() : fail(message("'%1' is not in the team", key.substr(0, dot)));
}

double secondsForAll(const TeamModel& model)
{
    double seconds = 0;
    for (const MemberModel& learned : model.members) {
        seconds += learned.member.seconds;
    }
    return seconds;
}

double meanCoverage(std::span<const Forecast> forecasts)
{
    double mean = 0;
    for (const Forecast& forecast : forecasts) {
        mean += forecast.coverage / static_cast<double>(forecasts.size());
    }
    return mean;
}

ForecastPair compareScenario(const TeamModel& model, const Scenario& scenario, std::size_t cycles, std::uint64_t seed,
                             const std::atomic<bool>& cancelled)
{
    Scenario present = presentScenario(model);
    present.budgetShare = scenario.budgetShare;
    return {forecast(model, present, cycles, seed, cancelled), forecast(model, scenario, cycles, seed, cancelled)};
}

} // namespace covey::team
