#include "core/features/run/suite_json.h"

#include "core/model/value/json_values.h"

#include <array>

namespace covey {

Value suiteJson(const SuiteRun& run)
{
    const auto resultJson = [](const SuiteResult& each) {
        constexpr std::array names{"passed", "failed", "error", "skipped", "passed"};
        return Value::record({{"test", jsonText(each.result.test)},
                              {"verdict", Value::string(names.at(static_cast<std::size_t>(each.result.verdict)))},
                              {"seconds", Value::real(each.result.seconds)},
                              {"message", jsonTextOrNull(each.result.message)},
                              {"output", jsonTextOrNull(each.output)}});
    };
    const auto count = [&](TestVerdict verdict) { return Value::unsignedInteger(run.count(verdict)); };
    return Value::record({{"cycle", jsonIntegerOrNull(run.cycle)},
                          {"tests", Value::unsignedInteger(run.results.size())},
                          {"passed", count(TestVerdict::Passed)},
                          {"failed", count(TestVerdict::Failed)},
                          {"errors", count(TestVerdict::Error)},
                          {"skipped", count(TestVerdict::Skipped)},
                          {"not_run", Value::unsignedInteger(run.notRun())},
                          {"results", jsonList(run.results, resultJson)}});
}

} // namespace covey
