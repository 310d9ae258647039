#include "core/features/timing/trends/trends_json.h"

#include "core/model/value/json_values.h"

namespace covey {
namespace {

Value changeJson(const SeriesChange& change, double unit, const std::string& commitBefore,
                 const std::string& commitAfter)
{
    return Value::record({{"index", Value::unsignedInteger(change.index)},
                          {"last_index", Value::unsignedInteger(change.last)},
                          {"before", Value::real(change.before / unit)},
                          {"after", Value::real(change.after / unit)},
                          {"confidence", Value::real(change.confidence)},
                          {"commit_before", jsonTextOrNull(commitBefore)},
                          {"commit_after", jsonTextOrNull(commitAfter)}});
}

Value subjectJson(const TimeSeries& series, const MeasuredTime& first)
{
    if (first.cycle) {
        return Value::record({{"test", Value::string(series.name)},
                              {"cycle", Value::string(first.cycleName)},
                              {"cycle_id", Value::integer(*first.cycle)}});
    }
    return Value::record({{first.run ? "agent" : "source", Value::string(series.owner)},
                          {first.run ? "command" : "benchmark", Value::string(series.name)},
                          {"host", Value::string(first.machine->host)},
                          {"hardware", jsonTextOrNull(first.machine->hardware)},
                          {"set", jsonTextOrNull(series.overrides == "{}" ? "" : series.overrides)},
                          {"instruments", jsonTextOrNull(series.instruments)}});
}

Value timeChangeJson(const TimeSeries& series, const TimeChange& change)
{
    const MeasuredTime& first = series.times[change.index];
    Value json = changeJson(change, 1e6, series.times[change.index - 1].commit, series.times[change.last].commit);
    for (const Value subject = subjectJson(series, first); const auto& [key, value] : subject.asMap()) {
        json.editMap().set(key, value);
    }
    setJsonField(json, "unit", Value::string("ms"));
    setJsonField(json, "run_id", jsonIntegerOrNull(first.run));
    setJsonField(json, "by_machine", Value::boolean(change.byMachine));
    setJsonField(json, "accepted", Value::boolean(change.accepted));
    setJsonField(json, "unconfirmed", Value::boolean(change.unconfirmed));
    return json;
}

} // namespace

Value trendsJson(const Trends& all)
{
    std::vector<Value> changes;
    for (const Trend& trend : all.trends) {
        for (const TimeChange& change : trend.changes) {
            changes.push_back(timeChangeJson(trend.series, change));
        }
    }
    return Value::record({{"verdict", Value::string(verdictName(all.verdict))},
                          {"why", jsonTextOrNull(all.why.text())},
                          {"series", Value::unsignedInteger(all.series)},
                          {"too_short", Value::unsignedInteger(all.tooShort)},
                          {"changes", Value::list(changes)}});
}

Value seriesJson(const SeriesReport& report)
{
    std::vector<Value> steps;
    std::vector<Value> gradual;
    for (const RowChange& change : report.changes) {
        (change.isCreep() ? gradual : steps).push_back(changeJson(change, 1, change.commitBefore, change.commitAfter));
    }
    return Value::record({{"verdict", report.why.empty() ? Value() : Value::string(verdictName(Verdict::Inconclusive))},
                          {"why", jsonTextOrNull(report.why.text())},
                          {"points", Value::unsignedInteger(report.points)},
                          {"missing", Value::unsignedInteger(report.rowsWithoutValue)},
                          {"changes", Value::list(steps)},
                          {"creeps", Value::list(gradual)}});
}

} // namespace covey
