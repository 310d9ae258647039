#include "core/features/team/protocol/offers.h"

#include <algorithm>
#include <cassert>
#include <set>
#include <unordered_map>

namespace covey::team {

std::vector<std::size_t> cheapestCover(std::span<const HelpOffer> offers, const Gaps& need)
{
    assert(offers.size() <= 16);
    std::unordered_map<std::string_view, std::uint32_t> offeredBy;
    for (std::size_t index = 0; index < offers.size(); ++index) {
        for (const Gap& gap : offers[index].gaps) {
            offeredBy[gap.name] |= 1U << index;
        }
    }
    // A cover takes at least one offer out of each of these sets.
    std::set<std::uint32_t> choices;
    for (const Gap& gap : need) {
        if (const auto found = offeredBy.find(gap.name); found != offeredBy.end()) {
            choices.insert(found->second);
        }
    }
    std::vector<std::size_t> best;
    std::optional<double> lowest;
    for (std::uint32_t subset = 0; subset < 1U << offers.size(); ++subset) {
        if (!std::ranges::all_of(choices, [&](std::uint32_t choice) { return (choice & subset) != 0; })) {
            continue;
        }
        std::vector<std::size_t> taken;
        double price = 0;
        for (std::size_t index = 0; index < offers.size(); ++index) {
            if ((subset >> index & 1U) != 0) {
                taken.push_back(index);
                price += offers[index].price;
            }
        }
        if (!lowest || price < *lowest) {
            lowest = price;
            best = std::move(taken);
        }
    }
    return best;
}

} // namespace covey::team
