#pragma once

#include "core/base/random.h"
#include "core/engine/explore/literals.h"
#include "core/engine/states/plan.h"
#include "core/model/step/chooser.h"

#include <array>

namespace covey {

/// Answers draws at random, favouring boundaries and values drawn earlier in the episode, unless a plan has the answer.
class ValueSource final : public Chooser {
public:
    ValueSource(Random& random, std::size_t sites)
        : m_random(random)
        , m_lastAtSite(sites)
        , m_ranges(sites)
    {
    }

    /// How the numbers at one place in the code follow one another.
    enum class Pattern : std::uint8_t { Mixed, Uniform, Repeating, Ascending, Descending };

    void beginEpisode();
    void setPattern(Pattern pattern) { m_pattern = pattern; }
    /// For the next step alone.
    void follow(std::span<const PlannedDraw> planned) { m_planned = planned; }
    /// Until the next episode begins, `chooser` answers in its place; null ends that.
    void delegateTo(Chooser* chooser) { m_delegate = chooser; }
    Value choose(const Draw& draw) override;
    /// Ignores any plan or delegate.
    Value chooseAtRandom(const Draw& draw);
    /// A value that another chose in this episode, and that later draws may repeat.
    void remember(const Draw& draw, const Value& value);
    /// A value that the target treats specially. That place in the code draws it now and then, in all episodes.
    void suggest(const Draw& draw, const Value& value);
    /// Those of the target's source. Some episodes draw many of them, wherever they fit.
    void setLiterals(std::vector<Value> literals) { m_literals.emplace(std::move(literals), m_lastAtSite.size()); }

private:
    /// The last few values of a kind.
    template <typename T> struct Memory {
        std::array<T, 8> values{};
        std::size_t count = 0;
        void add(T value) { values[count++ % values.size()] = std::move(value); }
        const T& any(Random& random) const { return values[random.below(std::min(count, values.size()))]; }
    };

    struct Range {
        std::optional<std::int64_t> high;
        bool hasMoved = false;
    };

    std::int64_t chooseInt(const Draw& draw);
    std::int64_t mixedInt(std::int64_t low, std::int64_t high);
    std::int64_t chooseIndex(const Draw& draw);
    std::int64_t chooseLength(const Draw& draw);
    double chooseDouble(double low, double high);
    Value chooseText(const Draw& draw);
    Value chooseInstance(const Draw& draw);
    char32_t chooseCharacter();

    Random& m_random;
    Chooser* m_delegate = nullptr;
    Pattern m_pattern = Pattern::Mixed;
    std::span<const PlannedDraw> m_planned;
    std::vector<std::optional<std::int64_t>> m_lastAtSite;
    std::vector<Range> m_ranges;
    Memory<std::int64_t> m_ints;
    Memory<double> m_doubles;
    Memory<Value> m_items;
    Memory<Value> m_texts;
    Memory<Value> m_instances;
    /// By site; empty until there is any.
    std::vector<Memory<Value>> m_suggested;
    std::optional<Literals> m_literals;
    double m_literalChance = 0;
};

} // namespace covey
