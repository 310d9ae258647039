#pragma once

#include "core/base/random.h"
#include "core/model/value/draw.h"

#include <optional>

namespace covey {

/// Answers draws with the numbers and texts that are written in the target's source.
class Literals {
public:
    Literals(std::vector<Value> literals, std::size_t sites);

    /// One that fits the draw, or a neighbour of one. Absent where chance would do as well.
    std::optional<Value> choose(const Draw& draw, Random& random);

private:
    std::vector<Value> m_literals;
    /// By site: those that fitted its first draw.
    std::vector<std::optional<std::vector<Value>>> m_fitting;
};

} // namespace covey
