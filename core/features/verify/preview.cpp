#include "core/features/verify/preview.h"

#include "core/engine/states/survey.h"

namespace covey {

Feasibility previewFeasibility(const Agent& agent, std::size_t stateLimit)
{
    return surveyModel(agent, stateLimit, true).feasibility;
}

} // namespace covey
