#pragma once

#include "core/base/problem.h"
#include "core/results/team/cycle.h"

namespace covey::team {

inline constexpr std::uint32_t mostShards = 10'000;

/// "2/5"
Result<Shard> parseShard(std::string_view text);

/// The shard of each name, from 1, such that the shards take about equally long. It depends on nothing but these
/// arguments, so each shard can work it out alone.
std::map<std::string, std::uint32_t> planShards(const std::map<std::string, double>& secondsByName,
                                                std::uint32_t shards);

} // namespace covey::team
