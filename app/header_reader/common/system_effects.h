#pragma once

#include "app/header_reader/common/call_graph.h"

#include <clang-c/Index.h>

#include <vector>

namespace covey {

/// Follows a function's calls through the bodies that the header has, and then through the library's machine code.
class EffectSearch {
public:
    /// The library may be null.
    explicit EffectSearch(void* library)
        : m_library(library)
        , m_graph(library)
    {
    }

    /// Where the library has the function; null if it has not.
    const void* codeOf(CXCursor function) const;
    RuntimeCalls callsOf(CXCursor function);

private:
    const std::vector<CXCursor>& calleesOf(CXCursor definition);

    void* m_library;
    CallGraph m_graph;
    /// By the caller's unified symbol resolution.
    std::map<std::string, std::vector<CXCursor>> m_callees;
};

/// Why a function of that name, which makes these calls, may act on the system; empty if nothing says so.
std::string effectOf(const std::string& name, const RuntimeCalls& calls);

} // namespace covey
