#pragma once

#include "core/engine/mirror/mirror_setup.h"
#include "core/model/value/value.h"

#include <deque>

namespace covey {

/// What the three targets each have for one thing: a path, or an id, a port or a time that they made. An id that the
/// agent passes back must reach each companion as its own.
class Aliases {
public:
    explicit Aliases(std::vector<Alias> paths)
        : m_paths(std::move(paths))
    {
    }

    /// Of texts and numbers. One so short that it might well stand for something else is left out.
    void learn(const Value& ours, const Value& other, const Value& twin);
    /// Keeps the paths.
    void forget() { m_learned.clear(); }

    /// These take a value that is no container.
    Value toTheirs(const Value& ours, Companion companion) const;
    Value toOurs(const Value& theirs, Companion companion) const;

private:
    using Side = std::string Alias::*;
    Value translated(const Value& value, Side from, Side to) const;

    std::vector<Alias> m_paths;
    /// The newest first.
    std::deque<Alias> m_learned;
};

} // namespace covey
