#include "core/model/trace/trace.h"

#include <algorithm>

namespace covey {

Result<> checkIsSequential(const Trace& trace)
{
    if (!trace.schedule.empty() || std::ranges::any_of(trace.steps, &TraceStep::lane)) {
        return fail(message("this trace has steps that overlap, and this Covey runs only one step at a time"));
    }
    return {};
}

} // namespace covey
