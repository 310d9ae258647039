#include "core/features/run/quality_json.h"

#include "core/features/run/report_json.h"
#include "core/model/value/json_values.h"
#include "core/results/episode_details.h"

#include <cmath>

namespace covey {
namespace {

Value measureJson(double value)
{
    return std::isnan(value) ? Value() : Value::real(value);
}

Value bestJson(const std::vector<std::optional<Specimen>>& byGoal)
{
    return jsonList(byGoal, [&](const std::optional<Specimen>& best) {
        return best ? measureJson(best->values[&best - byGoal.data()]) : Value();
    });
}

Value specimenJson(const QualityReport& report, const Specimen& specimen, std::size_t goal)
{
    Value reset;
    std::vector<Value> steps;
    for (const StepDetail& detail : detailsOf(*report.agent, *specimen.events)) {
        const Value locals = localsJson(detail);
        if (detail.type == StepDetail::Type::Reset) {
            reset = locals;
        } else {
            steps.push_back(Value::record(
                {{"command", Value::string(report.agent->commands[detail.command].name)}, {"locals", locals}}));
        }
    }
    return Value::record({{"value", measureJson(specimen.values[goal])},
                          {"values", jsonList(specimen.values, measureJson)},
                          {"evaluation", Value::unsignedInteger(specimen.evaluation)},
                          {"reset", reset},
                          {"steps", Value::list(std::move(steps))}});
}

} // namespace

std::vector<NamedValue> qualityJson(const QualityReport& report)
{
    std::vector<Value> qualities;
    for (std::size_t index = 0; const Goal* goal : report.goals) {
        const std::optional<Specimen>& best = report.best[index];
        qualities.push_back(Value::record({{goalTypeName(goal->type), Value::string(goal->expression.front().source)},
                                           {"fail_beyond", measureJson(goal->failBeyond.value_or(NAN))},
                                           {"best", measureJson(best ? best->values[index] : NAN)}}));
        ++index;
    }
    const auto generationJson = [](const QualityGeneration& generation) {
        return Value::record({{"evaluations", Value::unsignedInteger(generation.evaluations)},
                              {"best", bestJson(generation.best)},
                              {"mean", jsonList(generation.mean, measureJson)}});
    };
    const std::optional<Specimen>& best = report.best[report.leadingGoal];
    return {
        {"best", best ? specimenJson(report, *best, report.leadingGoal) : Value()},
        {"evaluations", Value::unsignedInteger(report.evaluations)},
        {"qualities", Value::list(std::move(qualities))},
        {"front",
         jsonList(report.front, [&](const Specimen& each) { return specimenJson(report, each, report.leadingGoal); })},
        {"generations", jsonList(report.generations, generationJson)}};
}

} // namespace covey
