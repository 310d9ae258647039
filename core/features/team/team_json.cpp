#include "core/features/team/team_json.h"

#include "core/base/text.h"
#include "core/features/author/json_editor.h"
#include "core/features/team/protocol/member.h"
#include "core/model/value/value_text.h"
#include "core/results/team/tally.h"

namespace covey {
namespace {

template <typename Items, typename Convert> Value listOfEach(const Items& items, const Convert& convert)
{
    std::vector<Value> values;
    std::ranges::transform(items, std::back_inserter(values), convert);
    return Value::list(std::move(values));
}

Value textValue(std::string_view text)
{
    return Value::string(toValidUtf8(text));
}

void setField(Value& record, std::string_view key, Value value)
{
    record.editMap().set(Value::string(key), std::move(value));
}

Value stateValue(team::LifeState state)
{
    return Value::string(team::lifeStateNames.at(static_cast<std::size_t>(state)));
}

Value proposalJson(const team::ProposedEdit& proposal)
{
    return Value::record({{"kind", Value::string(team::proposalKindNames.at(static_cast<std::size_t>(proposal.kind)))},
                          {"summary", textValue(proposal.summary)},
                          {"subject", textValue(proposal.subject)},
                          {"value", textValue(proposal.value)}});
}

Value participantJson(const team::Participant& member)
{
    const team::Standing& standing = member.standing;
    const std::optional<Verdict> verdict = standing.ending ? standing.ending : team::verdictOf(standing);
    return Value::record({{"name", textValue(member.name)},
                          {"state", stateValue(standing.state)},
                          {"ran", Value::boolean(standing.ending.has_value())},
                          {"verdict", verdict ? Value::string(verdictName(*verdict)) : Value()},
                          {"goal_met", Value::boolean(standing.hasMetGoal())},
                          {"why", textValue(standing.why)},
                          {"file", textValue(member.file)},
                          {"is_test", Value::boolean(member.isTest)},
                          {"run_id", member.run ? Value::integer(*member.run) : Value()},
                          {"seconds", Value::real(standing.seconds)},
                          {"faults", listOfEach(standing.faults, textValue)},
                          {"missed", listOfEach(team::namesOf(standing.missed), textValue)},
                          {"gaps", listOfEach(team::namesOf(standing.gaps), textValue)},
                          {"proposals", listOfEach(member.proposals, proposalJson)}});
}

Value messageJson(const team::Cycle& cycle, const team::Event& event)
{
    const auto [kind, form] = team::nameOf(event.act);
    const team::Participant& sender = cycle.members[event.member];
    Value json
        = Value::record({{"kind", Value::string(kind)},
                         {"from", textValue(sender.name)},
                         {"to", event.peer == team::nobody ? Value() : textValue(cycle.members[event.peer].name)},
                         {"form", form.empty() ? Value() : Value::string(form)},
                         {"request", event.request == 0 ? Value() : Value::integer(event.request)},
                         {"time", Value::real(event.time)},
                         {"why", textValue(event.why)},
                         {"about", listOfEach(event.about, textValue)},
                         {"seconds", Value::real(event.seconds)}});
    if (event.act == team::Act::Evidence) {
        setField(json, "evidence", listOfEach(event.evidence, [&](const team::Evidence& piece) {
                     const Result<Json> trace = traceOfEvidence(sender, piece).map(writeTraceFile).and_then(parseJson);
                     return Value::record({{"closes", listOfEach(piece.closes, textValue)},
                                           {"trace", trace ? fromJson(*trace) : Value()}});
                 }));
    }
    return json;
}

Value decisionJson(const team::Cycle& cycle, const team::Event& event)
{
    Value json = Value::record({{"agent", textValue(cycle.members[event.member].name)},
                                {"decision", Value::string(team::nameOf(event.act).kind)},
                                {"state", stateValue(event.state)},
                                {"time", Value::real(event.time)},
                                {"why", textValue(event.why)},
                                {"ask", Value::real(event.ask)},
                                {"give", Value::real(event.give)}});
    if (event.score) {
        Value factors = Value::map();
        for (std::size_t index = 0; index < team::factorNames.size(); ++index) {
            setField(factors, team::factorNames[index], Value::real(event.score->factors[index]));
        }
        setField(json, "factors", factors);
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
                                              {"from", textValue(cycle.members[event.member].name)},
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
                          {"why", tally.why().empty() ? Value() : textValue(tally.why().text())},
                          {"shard", Value::integer(cycle.shard.index)},
                          {"shards", Value::integer(cycle.shard.count)},
                          {"budget_seconds", cycle.budget ? Value::real(*cycle.budget) : Value()},
                          {"spent_seconds", Value::real(cycle.spent)},
                          {"seconds", Value::real(cycle.seconds)},
                          {"stopped", Value::boolean(cycle.wasStopped)},
                          {"agents", listOfEach(cycle.members, participantJson)},
                          {"messages", Value::list(std::move(messages))},
                          {"requests", Value::list(std::move(requests))},
                          {"decisions", Value::list(std::move(decisions))}});
}

Result<TraceFile> traceOfEvidence(const team::Participant& helper, const team::Evidence& evidence)
{
    return readTraceFile(evidence.trace).map([&](TraceFile file) {
        file.agentFile = helper.file;
        return file;
    });
}

} // namespace covey
