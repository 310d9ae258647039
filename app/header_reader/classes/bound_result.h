#pragma once

#include "app/header_reader/classes/bound_call.h"

#include <span>

namespace covey {

/// How a call's result reaches the agent.
struct BoundResult {
    /// See ApiCallable::gives. Besides: "object" for one of the bound classes, and "unreadable".
    std::string gives;
    /// C++ that makes it of `result`; empty if the agent gets nothing.
    std::string expression;
    const CppClass* made = nullptr;
};

/// C++ that makes plain data of an expression of that type; empty if nothing does.
std::string plainOf(const CppType& type, const std::string& expression);

/// With the out parameters among the first `count` arguments.
BoundResult resultOf(const BoundCall& call, std::size_t count, const CppClass& owner,
                     std::span<const CppClass> classes);

} // namespace covey
