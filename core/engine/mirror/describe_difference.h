#pragma once

#include "core/engine/mirror/compare_answers.h"
#include "core/model/step/secrets.h"
#include "core/model/value/request.h"

namespace covey {

/// Words the call and both answers. Values lose their secrets before they are cut short.
Message describeDifference(const Request& call, const Reply& ours, const Reply& other, const Mismatch& mismatch,
                           const std::string& otherName, const Secrets& secrets);

} // namespace covey
