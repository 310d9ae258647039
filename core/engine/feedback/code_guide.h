#pragma once

#include "core/base/random.h"
#include "core/model/trace/trace.h"

namespace covey {

/// Keeps the steps that reached new code, and proposes episodes that go there again and vary what they found.
class CodeGuide {
public:
    explicit CodeGuide(std::uint64_t seed)
        : m_random(seed)
    {
    }

    /// One of the last `suspects` steps reached something new.
    void keep(std::vector<TraceStep> steps, std::size_t suspects);
    bool isEmpty() const { return m_leads.empty(); }
    /// A step with no command is one for the strategy to choose.
    std::vector<TraceStep> propose();

private:
    struct Lead {
        std::vector<TraceStep> steps;
        std::size_t suspects = 1;
        /// In steps, of the episodes that were proposed from it.
        std::uint64_t spent = 0;
    };

    void vary(std::vector<Choice>& draws);
    std::int64_t varied(std::int64_t number);
    std::u32string varied(std::u32string text, char32_t lowest, char32_t highest);

    Random m_random;
    std::vector<Lead> m_leads;
};

} // namespace covey
