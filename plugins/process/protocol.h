#pragma once

#include "core/model/value/request.h"

namespace covey {

inline constexpr int protocolVersion = 1;

/// The program's object of that number. `sut` is 0.
Value remoteHandle(std::int64_t number, std::string_view label);

/// The members of a request's line, without the braces or the id.
std::string encodeRequest(const Request& request);
Reply decodeReply(std::string_view line, std::int64_t id);

} // namespace covey
