#pragma once

#include "core/features/team/protocol/member.h"

namespace covey::team {

WillingnessScore willingnessToAsk(const Sliders& sliders, const HelpContext& context);
WillingnessScore willingnessToGive(const Sliders& sliders, const HelpContext& context);

} // namespace covey::team
