#pragma once

#include "core/model/value/request.h"

namespace covey {

inline constexpr int protocolVersion = 1;

/// The members of a request's line, without the braces or the id.
std::string encodeRequest(const Request& request);
Reply decodeReply(std::string_view line, std::int64_t id);

} // namespace covey
