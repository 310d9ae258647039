#include "plugins/http/http_driver.h"

namespace covey {

std::optional<Rebuff> HttpDriver::rebuffIn(const Value& result) const
{
    const Value* status = result.is(Kind::Map) ? result.asMap().find("status") : nullptr;
    if (status == nullptr || (*status != Value::integer(401) && *status != Value::integer(403))) {
        return std::nullopt;
    }
    Rebuff rebuff{message("each reply was 401 or 403; give the agent credentials that the server accepts, in the "
                          "variables that it reads with env()")};
    const Value anything = Value::unknown(0);
    for (const int success : {200, 201, 202, 204, 206}) {
        rebuff.successes.push_back(Value::record(
            {{"status", Value::integer(success)}, {"headers", anything}, {"json", anything}, {"text", anything}}));
    }
    return rebuff;
}

} // namespace covey
