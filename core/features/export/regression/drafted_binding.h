#pragma once

#include "core/model/agent/agent.h"

#include <optional>

namespace covey {

/// A binding in the form that `covey new` writes, in which each member is a plain function of the class itself. A test
/// takes those that it calls, and needs neither the binding nor Covey's headers.
struct DraftedBinding {
    struct Function {
        /// The class's name in the agent, and its type; both empty for a free function.
        std::string owner;
        std::string type;
        std::string name;
        bool isMethod = false;
        /// With the receiver.
        std::size_t arity = 0;
        /// From the parameters' bracket to the body's end.
        std::string code;
    };

    /// As the agent's `sources` has it.
    std::string source;
    /// All before the functions, but for what speaks of Covey.
    std::vector<std::string> prelude;
    std::vector<Function> functions;
};

/// Absent if the agent has none, or it has been edited into another form.
std::optional<DraftedBinding> draftedBindingOf(const Agent& agent);

} // namespace covey
