#pragma once

#include "core/features/draft/c_calls/c_calls.h"
#include "core/features/draft/learn/dress_rehearsal.h"

namespace covey {

/// Changes a library's calls so that the failures that are more likely the draft's fault cannot recur.
class MisuseAvoider {
public:
    explicit MisuseAvoider(CLibrary& library)
        : m_library(library)
    {
    }

    /// False if the failure is the library's.
    bool avoid(const RehearsedFailure& rehearsed);

private:
    struct Suspect {
        CCall* call = nullptr;
        double weight = 0;
        /// What the draft had to guess about it; empty if nothing.
        std::string doubt;
    };
    /// A failure, and the calls of which one has to go.
    struct Misuse {
        std::vector<Suspect> suspects;
        std::string account;
    };

    bool avoidSetUp(const Failure& failure);
    void dropFewest();

    CLibrary& m_library;
    std::vector<Misuse> m_misuses;
    std::vector<CCall*> m_dropped;
};

} // namespace covey
