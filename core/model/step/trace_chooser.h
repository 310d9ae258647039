#pragma once

#include "core/model/step/chooser.h"
#include "core/model/trace/trace.h"

namespace covey {

/// What shrinking tends toward: the number nearest to zero, the first item, the shortest text.
Value simplestAnswer(const Draw& draw);
/// The nearest to a recorded choice that the draw allows. Absent if it is of another kind.
std::optional<Value> fitChoice(const Draw& draw, const Choice& choice);

/// Answers with recorded choices, brought into range.
class TraceChooser final : public Chooser {
public:
    /// Where they run out or do not fit, `fallback` answers; without one, the simplest answer is given.
    explicit TraceChooser(std::span<const Choice> choices, Chooser* fallback = nullptr)
        : m_choices(choices)
        , m_fallback(fallback)
    {
    }

    Value choose(const Draw& draw) override;
    /// The first draw that was not answered as recorded.
    std::optional<std::uint32_t> deviantSite() const { return m_deviantSite; }

private:
    std::span<const Choice> m_choices;
    Chooser* m_fallback;
    std::optional<std::uint32_t> m_deviantSite;
};

} // namespace covey
