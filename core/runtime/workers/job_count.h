#pragma once

#include "core/model/agent/agent.h"

namespace covey {

/// Empty if several workers may explore with it at once.
Message whyOnlyOneJob(const Agent& agent);

} // namespace covey
