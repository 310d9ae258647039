#pragma once

#include "core/base/process.h"
#include "core/model/agent/agent.h"
#include "core/runtime/compile/recipe.h"

namespace covey {

/// What Covey has compiled from an agent's `sources`. It stays in the cache while this exists.
struct BuiltTarget {
    /// Empty for an agent that has none.
    std::string library;
    BuildKind kind = BuildKind::Plain;
    Descriptor hold;
};

/// Whether Covey compiles its target.
bool hasSources(const Agent& agent);

/// Waits for the compiler, if the target needs one. Once `isCancelled` gives true, that is killed and this fails.
Result<BuiltTarget> buildTarget(const Agent& agent, BuildKind kind, const std::function<bool()>& isCancelled = {});

} // namespace covey
