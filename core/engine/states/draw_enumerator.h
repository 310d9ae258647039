#pragma once

#include "core/model/progress/search_statistics.h"
#include "core/model/step/chooser.h"
#include "core/model/trace/trace.h"

namespace covey {

/// The most values of one draw that a search tries. A wider draw is tried at its boundaries, which are the same for
/// all, so what a search with a lower limit tries, one with a higher limit tries too.
enum class DrawLimit : std::uint32_t {
    /// For searches that must get deep: a few steps multiply more values beyond what they can take.
    Narrow = 256,
    /// For the survey before a run.
    Survey = 4096,
    /// For `verify`.
    Full = 65'536,
};

inline DrawLimit drawLimitOf(const SearchScope& scope)
{
    return scope.atBoundaries ? DrawLimit::Narrow : DrawLimit::Full;
}

/// After so many combinations in one step, the rest of its draws are tried at their boundaries, as many times again.
inline constexpr std::uint64_t combinationLimit = std::uint64_t{1} << 20;

/// Its answer is an int of its range, or for Bool, stands for one.
inline bool isWholeNumber(DrawKind kind)
{
    return kind == DrawKind::Int || kind == DrawKind::Bool || kind == DrawKind::Of || kind == DrawKind::Length;
}

/// Answers a step's draws with each combination in turn, the last draw changing fastest. A draw may depend on earlier
/// ones.
class DrawEnumerator final : public Chooser {
public:
    explicit DrawEnumerator(DrawLimit limit)
        : m_limit(limit)
    {
    }

    /// Calls `step`, which makes the draws, once for each combination, for as long as it gives true.
    template <typename Step> void forEachCombination(const Step& step)
    {
        m_dials.clear();
        m_choices.clear();
        m_combinations = 0;
        while (step() && advance()) {}
    }
    Value choose(const Draw& draw) override;

    /// The answers of the present combination so far, and the Draw::site of each.
    const std::vector<Choice>& choices() const { return m_choices; }
    std::uint32_t siteOf(std::size_t choice) const { return m_dials[choice].site; }
    /// Some combinations were left out, in any step so far.
    bool hasSampled() const { return m_sampled; }
    /// It met a draw that DrawLimit::Full enumerates, and DrawLimit::Narrow does not.
    bool hasMetWideDraw() const { return m_metWideDraw; }

private:
    /// One draw of the step, and which of its values is being tried.
    struct Dial {
        std::uint32_t site = 0;
        std::uint64_t position = 0;
        std::uint64_t count = 0;
        /// Empty if the dial goes through a whole range of ints, or through all texts of these letters.
        std::vector<Value> values;
        std::vector<std::string> letters;
        std::int64_t shortest = 0;
    };

    bool advance();
    /// Whether to try all of so many values and one more.
    bool enumerates(std::uint64_t width);
    Dial makeDial(const Draw& draw);
    static Value answerOf(const Dial& dial, const Draw& draw);

    DrawLimit m_limit;
    std::vector<Dial> m_dials;
    std::vector<Choice> m_choices;
    std::uint64_t m_combinations = 0;
    bool m_sampled = false;
    bool m_metWideDraw = false;
};

} // namespace covey
