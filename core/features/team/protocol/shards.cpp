#include "core/features/team/protocol/shards.h"
#include "core/base/parse_number.h"

#include <algorithm>
#include <set>

namespace covey::team {

Result<Shard> parseShard(std::string_view text)
{
    const auto number = [](std::string_view digits) { return parseNumber<std::uint32_t>(digits).value_or(0); };
    const std::size_t slash = text.find('/');
    const Shard shard{number(text.substr(0, slash)), number(text.substr(slash + 1))};
    if (slash == std::string_view::npos || shard.index == 0 || shard.index > shard.count || shard.count > mostShards) {
        return fail(message("a shard is I/N, with I from 1 to N and N at most %1, not '%2'", mostShards, text));
    }
    return shard;
}

std::map<std::string, std::uint32_t> planShards(const std::map<std::string, double>& secondsByName,
                                                std::uint32_t shards)
{
    std::vector<std::pair<std::string, double>> longestFirst(secondsByName.begin(), secondsByName.end());
    std::ranges::stable_sort(longestFirst, std::greater(), &std::pair<std::string, double>::second);
    std::set<std::pair<double, std::uint32_t>> loads;
    for (std::uint32_t shard = 1; shard <= shards; ++shard) {
        loads.emplace(0, shard);
    }
    std::map<std::string, std::uint32_t> plan;
    for (const auto& [name, seconds] : longestFirst) {
        auto lightest = loads.extract(loads.begin());
        plan[name] = lightest.value().second;
        // What was recorded as taking no time must still be spread.
        lightest.value().first += std::max(seconds, 1e-3);
        loads.insert(std::move(lightest));
    }
    return plan;
}

} // namespace covey::team
