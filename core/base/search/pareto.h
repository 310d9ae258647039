#pragma once

#include "core/base/search/search.h"

namespace covey {

/// The best `count`, best first: by layer of domination, and within a layer the least crowded.
std::vector<Candidate> rankByPareto(std::vector<Candidate> candidates, std::size_t count);

/// Adds the candidate unless a member is as good everywhere. Past `limit`, the most crowded member goes.
void addToFront(std::vector<Candidate>& front, const Candidate& candidate, std::size_t limit);

} // namespace covey
