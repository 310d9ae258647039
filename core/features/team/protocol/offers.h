#pragma once

#include "core/features/team/protocol/member.h"

namespace covey::team {

struct HelpOffer {
    MemberId helper = nobody;
    Gaps gaps;
    double price = 0;
};

/// The positions of the cheapest offers that between them cover as much of `need` as all of them do. It tries every
/// subset, so it is for the few offers that one call brings.
std::vector<std::size_t> cheapestCover(std::span<const HelpOffer> offers, const Gaps& need);

} // namespace covey::team
