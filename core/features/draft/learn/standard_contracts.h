#pragma once

#include "core/features/draft/learn/form_trials.h"

namespace covey {

/// The member's call with the checks that its contract promises, which nothing that probes see can take away. Nothing
/// if it has no contract, or if the container is not of the kind that the contract is for.
std::optional<FormTrial> contractOf(const ProbeSubject& subject, const Member& member, const Container& container);

/// What was learned of a promised call stays only for where there is no room, of which contracts say nothing.
void replaceByContracts(std::vector<FormTrial> promised, const Container& container, std::vector<FormTrial>& learned);

} // namespace covey
