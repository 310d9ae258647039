#pragma once

#include "core/model/agent/read_agent.h"
#include "tests/support/support.h"

#include <rapidcheck.h>
#include <rapidcheck/catch.h>

namespace covey::test {

/// Any plain value but NaN, from a seed, so that the generator need not be a template.
Value anyValue(std::uint64_t seed, int depth = 3);

/// `fields` is JSON without the braces, in which ` stands for a double quote.
AgentCheck checkFields(std::string fields);
std::shared_ptr<const Agent> agentWith(std::string fields);

} // namespace covey::test
