#pragma once

#include "core/features/draft/c_calls/held_types.h"

namespace covey {

/// Writes what each call adds to an agent. One that takes an object brings along what makes and ends it, so that any
/// choice of calls runs.
class CPartWriter {
public:
    explicit CPartWriter(const CLibrary& library)
        : m_library(library)
        , m_types(library)
    {
    }

    const HeldTypes& types() const { return m_types; }
    /// Each is empty if there is no reason.
    std::string whyUncallable(const CCall& call) const;
    std::string whyOnRequest(const CCall& call) const;
    /// For one that can be called.
    Value partOf(const CCall& call) const;
    /// The calls that its part has, itself last.
    std::vector<const CCall*> commandsOf(const CCall& call) const;

private:
    void addObjects(const CCall& call, std::vector<std::string>& functions, Value& part) const;

    const CLibrary& m_library;
    HeldTypes m_types;
};

} // namespace covey
