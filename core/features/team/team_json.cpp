#include "core/features/team/team_json.h"

#include "core/features/team/evidence.h"
#include "core/features/team/protocol/member.h"
#include "core/model/value/json_values.h"
#include "core/model/value/value_text.h"
#include "core/results/team/tally.h"

namespace covey {
namespace {

Value stateValue(team::LifeState state)
{
    return Value::string(team::lifeStateNames.at(static_cast<std::size_t>(state)));
}

Value proposalJson(const team::ProposedEdit& proposal)
{
    return Value::record({{"kind", Value::string(team::proposalKindNames.at(static_cast<std::size_t>(proposal.kind)))},
                          {"summary", jsonText(proposal.summary)},
                          {"subject", jsonText(proposal.subject)},
                          {"value", jsonText(proposal.value)}});
}

Value participantJson(const team::Participant& member)
{
    const team::Standing& standing = member.standing;
    const std::optional<Verdict> verdict = standing.ending ? standing.ending : team::verdictOf(standing);
    return Value::record({{"name", jsonText(member.name)},
                          {"state", stateValue(standing.state)},
                          {"ran", Value::boolean(standing.ending.has_value())},
                          {"verdict", verdict ? Value::string(verdictName(*verdict)) : Value()},
                          {"goal_met", Value::boolean(standing.hasMetGoal())},
                          {"why", jsonText(standing.why)},
                          {"file", jsonText(member.file)},
                          {"is_test", Value::boolean(member.isTest)},
                          {"run_id", jsonIntegerOrNull(member.run)},
                          {"seconds", Value::real(standing.seconds)},
                          {"faults", jsonList(standing.faults, jsonText)},
                          {"missed", jsonList(team::namesOf(standing.missed), jsonText)},
                          {"gaps", jsonList(team::namesOf(standing.gaps), jsonText)},
                          {"proposals", jsonList(member.proposals, proposalJson)}});
}

Value messageJson(const team::Cycle& cycle, const team::Event& event)
{
    const auto [kind, form] = team::nameOf(event.act);
    const team::Participant& sender = cycle.members[event.member];
    Value json = Value::record({{"kind", Value::string(kind)},
                                {"from", jsonText(sender.name)},
                                {"to", event.peer == team::nobody ? Value() : jsonText(cycle.members[event.peer].name)},
                                {"form", jsonTextOrNull(form)},
                                {"request", event.request == 0 ? Value() : Value::integer(event.request)},
                                {"time", Value::real(event.time)},
                                {"why", jsonText(event.why)},
                                {"about", jsonList(event.about, jsonText)},
                                {"seconds", Value::real(event.seconds)}});
    if (event.act == team::Act::Evidence) {
        setJsonField(json, "evidence", jsonList(event.evidence, [&](const team::Evidence& piece) {
                         const Result<Json> trace
                             = traceOfEvidence(sender, piece).map(writeTraceFile).and_then(parseJson);
                         return Value::record({{"closes", jsonList(piece.closes, jsonText)},
                                               {"trace", trace ? fromJson(*trace) : Value()}});
                     }));
    }
    return json;
}

Value decisionJson(const team::Cycle& cycle, const team::Event& event)
{
    Value json = Value::record({{"agent", jsonText(cycle.members[event.member].name)},
                                {"decision", Value::string(team::nameOf(event.act).kind)},
                                {"state", stateValue(event.state)},
                                {"time", Value::real(event.time)},
                                {"why", jsonText(event.why)},
                                {"ask", Value::real(event.ask)},
                                {"give", Value::real(event.give)}});
    if (event.score) {
        Value factors = Value::map();
        for (std::size_t index = 0; index < team::factorNames.size(); ++index) {
            setJsonField(factors, team::factorNames[index], Value::real(event.score->factors[index]));
        }
        setJsonField(json, "factors", factors);
    }
    return json;
}

} // namespace

Value cycleJson(const team::Cycle& cycle)
{
    std::vector<Value> messages;
    std::vector<Value> decisions;
    std::vector<Value> requests;
    for (const team::Event& event : cycle.events) {
        if (team::isOutcome(event.act)) {
            requests.push_back(Value::record({{"request", Value::integer(event.request)},
                                              {"from", jsonText(cycle.members[event.member].name)},
                                              {"outcome", Value::string(team::nameOf(event.act).form)}}));
        } else if (team::isMessage(event.act)) {
            messages.push_back(messageJson(cycle, event));
        } else {
            decisions.push_back(decisionJson(cycle, event));
        }
    }
    const team::CycleTally tally = team::tallyOf(cycle);
    return Value::record({{"team_run_id", cycle.id > 0 ? Value::integer(cycle.id) : Value()},
                          {"verdict", Value::string(verdictName(tally.verdict()))},
                          {"why", jsonTextOrNull(tally.why().text())},
                          {"shard", Value::integer(cycle.shard.index)},
                          {"shards", Value::integer(cycle.shard.count)},
                          {"budget_seconds", cycle.budget ? Value::real(*cycle.budget) : Value()},
                          {"spent_seconds", Value::real(cycle.spent)},
                          {"seconds", Value::real(cycle.seconds)},
                          {"stopped", Value::boolean(cycle.wasStopped)},
                          {"agents", jsonList(cycle.members, participantJson)},
                          {"messages", Value::list(std::move(messages))},
                          {"requests", Value::list(std::move(requests))},
                          {"decisions", Value::list(std::move(decisions))}});
}

} // namespace covey
