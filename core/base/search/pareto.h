#pragma once

#include "core/base/search/search.h"

#include <span>

namespace covey {

/// For each candidate, how far apart its neighbours are, summed over the objectives. Infinite at the ends.
std::vector<double> crowdingDistances(std::span<const Candidate> front);

/// The best `count`, best first: by layer of domination, and within a layer the least crowded.
std::vector<Candidate> rankByPareto(std::vector<Candidate> candidates, std::size_t count);

/// Adds the candidate unless a member is as good everywhere. Past `limit`, the most crowded member goes.
void addToFront(std::vector<Candidate>& front, const Candidate& candidate, std::size_t limit);

} // namespace covey
