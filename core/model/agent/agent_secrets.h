#pragma once

#include "core/model/agent/agent.h"

namespace covey {

struct NamedSecret {
    std::string name;
    std::string value;
};

/// The secrets that are known before the agent runs: those in its target, and the variables that `env()` may read.
std::vector<NamedSecret> secretsOf(const Agent& agent);

/// The secret itself, and then its parts, which are named `NAME:1`, `NAME:2`...
std::vector<NamedSecret> withParts(const NamedSecret& secret);

/// The agent as it may be stored, with `${NAME}` for its target's secrets. Null if it holds none.
std::shared_ptr<const Agent> concealedAgent(const Agent& agent);
AgentSource concealedSource(const Agent& agent);
std::vector<NamedValue> concealedOverrides(const Agent& agent);
/// Where a part of the agent's text is in the concealed one.
Span concealedPlace(const Agent& agent, Span place);

/// The name of a secret whose value was left out when the agent was stored.
std::optional<std::string> findConcealedSecret(const Agent& stored);
/// Put the secrets of `present` back into what was concealed.
std::vector<NamedValue> revealedOverrides(std::vector<NamedValue> overrides, const Agent& present);
AgentSource revealedSource(const Agent& stored, const Agent& present);

} // namespace covey
