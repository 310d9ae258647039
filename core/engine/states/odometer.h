#pragma once

#include "core/model/step/chooser.h"
#include "core/model/trace/trace.h"

namespace covey {

/// A draw of more values is tried at its boundaries.
inline constexpr std::uint64_t widestEnumeratedDraw = 65'536;
/// A draw of more values is wide: few steps multiply it beyond what a search can take.
inline constexpr std::uint64_t widestNarrowDraw = 256;
/// After so many combinations in one step, the rest of its draws are tried at their boundaries, as many times again.
inline constexpr std::uint64_t combinationLimit = std::uint64_t{1} << 20;

/// Answers a step's draws with each combination in turn, the last draw changing fastest. A draw may depend on earlier
/// ones. Use: `restart(); do { run the step } while (advance());`
class Odometer final : public Chooser {
public:
    /// With `atBoundaries`, a wide draw is tried at those alone.
    explicit Odometer(bool atBoundaries = false)
        : m_atBoundaries(atBoundaries)
    {
    }

    void restart();
    bool advance();
    Value choose(const Draw& draw) override;

    /// The answers given since the last advance().
    const std::vector<Choice>& choices() const { return m_choices; }
    /// Some combinations were left out, in any step so far.
    bool hasSampled() const { return m_sampled; }
    /// See SearchStatistics::metWideDraw.
    bool hasMetWideDraw() const { return m_metWideDraw; }

private:
    struct Dial {
        std::uint64_t position = 0;
        std::uint64_t count = 0;
        /// Empty if the dial goes through a whole range of ints, or through all texts of these letters.
        std::vector<Value> values;
        std::vector<std::string> letters;
        std::int64_t shortest = 0;
    };

    /// Whether to try all of so many values and one more.
    bool enumerates(std::uint64_t width);
    Dial makeDial(const Draw& draw);
    static Value answerOf(const Dial& dial, const Draw& draw);

    std::vector<Dial> m_dials;
    std::vector<Choice> m_choices;
    std::uint64_t m_combinations = 0;
    bool m_atBoundaries;
    bool m_sampled = false;
    bool m_metWideDraw = false;
};

} // namespace covey
