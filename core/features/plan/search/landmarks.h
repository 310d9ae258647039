#pragma once

#include "core/features/plan/search/states.h"

namespace covey::planning {

/// Facts that hold at some point of every plan, found by Zhu and Givan's propagation of labels.
class Landmarks {
public:
    Landmarks(const Strips& task, Budget& budget);

    /// How many have yet to be made true, or made true again, given every fact that has held on the way to `state`.
    std::uint32_t countOpen(const Word* state, const Word* passed);

private:
    Bits m_all;
    Bits m_goal;
    /// By fact: the landmarks that hold just before it first does.
    Lists m_justBefore;
    Bits m_wanted;
};

} // namespace covey::planning
