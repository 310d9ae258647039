#pragma once

#include "core/base/launch.h"

#include <optional>

// What Covey and a keeper say to each other, over a socket that blocks. Covey sends a Launch. The keeper answers with
// the program's id, or a negative errno; and, once all has ended, with the program's status.
namespace covey {

void sendLaunch(int line, const Launch& launch);
void sendNumber(int line, int number);
/// These give nothing if the other side has gone.
std::optional<Launch> receiveLaunch(int line);
std::optional<int> receiveNumber(int line);

} // namespace covey
