#include "core/features/run/suite_json.h"

#include "core/base/text.h"

#include <array>

namespace covey {

std::string_view suiteVerdictName(TestVerdict verdict)
{
    return std::array{"passed", "failed", "error", "skipped", "passed"}.at(static_cast<std::size_t>(verdict));
}

Value suiteJson(const SuiteRun& run)
{
    const auto textOrNull
        = [](const std::string& text) { return text.empty() ? Value() : Value::string(toValidUtf8(text)); };
    Value results = Value::list();
    for (const SuiteResult& each : run.results) {
        results.editList().append(Value::record({{"test", Value::string(toValidUtf8(each.result.test))},
                                                 {"verdict", Value::string(suiteVerdictName(each.result.verdict))},
                                                 {"seconds", Value::real(each.result.seconds)},
                                                 {"message", textOrNull(each.result.message)},
                                                 {"output", textOrNull(each.output)}}));
    }
    const auto count = [&](TestVerdict verdict) { return Value::unsignedInteger(run.count(verdict)); };
    return Value::record({{"cycle", run.cycle ? Value::integer(*run.cycle) : Value()},
                          {"tests", Value::unsignedInteger(run.results.size())},
                          {"passed", count(TestVerdict::Passed)},
                          {"failed", count(TestVerdict::Failed)},
                          {"errors", count(TestVerdict::Error)},
                          {"skipped", count(TestVerdict::Skipped)},
                          {"not_run", Value::unsignedInteger(run.planned->size() - run.results.size())},
                          {"results", results}});
}

} // namespace covey
