#pragma once

#include "core/results/run_report.h"

namespace covey {

/// Splits a journal's events before each Reset, and drops what comes before the first.
std::vector<std::string_view> episodesIn(std::string_view events);

/// Plays a journal's events into details, and thins them as Finding::details says.
/// `outputs` are what the target wrote in the reset, in each step and in the teardown.
std::vector<StepDetail> detailsOf(const Agent& agent, std::string_view events,
                                  std::span<const std::string> outputs = {});

/// Adds the details of a failing episode to a finding, and to a crash or a hang the statement in which it happened.
void describe(Finding& finding, const Agent& agent, std::string_view events, std::span<const std::string> outputs = {});

/// A failure of the kind OutOfOrder, as a problem with its place in the agent.
Problem problemOf(const Agent& agent, const Failure& outOfOrder);

} // namespace covey
