#include "core/model/trace/trace.h"

#include "core/base/id_table.h"

#include <algorithm>

namespace covey {

std::uint64_t hashOf(const Trace& trace)
{
    std::uint64_t hash = 0;
    const auto add = [&](const std::vector<Choice>& draws) {
        for (const Choice& draw : draws) {
            hash = mix(mix(hash + 1) + draw.value.hash()) + (draw.item ? draw.item->hash() : 0);
        }
        hash = mix(hash + 2);
    };
    add(trace.reset);
    for (const TraceStep& step : trace.steps) {
        hash += std::hash<std::string>()(step.command);
        add(step.draws);
    }
    add(trace.teardown);
    return hash;
}

Result<> checkIsSequential(const Trace& trace)
{
    if (!trace.schedule.empty() || std::ranges::any_of(trace.steps, &TraceStep::lane)) {
        return fail(message("this trace has steps that overlap, and this Covey runs only one step at a time"));
    }
    return {};
}

} // namespace covey
