#pragma once

#include "core/features/ranking/track.h"
#include "core/features/ranking/weights.h"

#include <map>

namespace covey {

struct Contender {
    TestId test = 0;
    /// As StoredResult::nearness.
    std::uint8_t nearness = 0;
};

/// What is expected of a test in the next cycle.
struct Estimate {
    double chance = 0;
    double seconds = 0;
    /// Cycles that have gone by without it.
    std::uint32_t leftOut = 0;
    bool isNew = false;
};

/// Follows a project's cycles, and says what to expect of each test in the next. It knows nothing of a test, not even
/// its name, until it is shown one.
class FailureLearner {
public:
    /// By TestId.
    explicit FailureLearner(std::vector<std::string> names);
    FailureLearner(FailureLearner&&) = default;

    /// From a cycle, in which no test comes twice.
    void learn(std::span<const StoredResult> results);
    std::vector<Estimate> estimate(std::span<const Contender> candidates);
    /// Of a candidate of the latest estimate().
    Factors factorsOf(Contender candidate) const;

    const std::vector<std::string>& names() const { return m_names; }
    const Track& track(TestId test) const { return m_tracks[test]; }
    const Weights& weights() const { return m_totals.weights; }
    std::uint32_t cycles() const { return m_totals.cycles; }
    /// Since it was last seen, the others have run three times over.
    bool isMissed(TestId test) const;

    std::string save() const;
    /// Into a new learner. False, and nothing changes, if another version or another history saved the bytes.
    bool restore(std::string_view bytes);

private:
    /// The tests before and after one, in the order of names: as a rule, those of its class, file or folder.
    struct Neighbours {
        TestId before = noTest;
        TestId after = noTest;
        bool isMet = false;
    };
    struct Totals {
        std::uint32_t version = 1;
        std::uint32_t cycles = 0;
        std::uint64_t results = 0;
        Weights weights;
    };

    void meet(TestId test);
    /// Meets the tests, and takes their usual time.
    template <typename Item> void survey(std::span<const Item> items);
    float troubleAround(TestId test) const;
    void notePartners(std::vector<TestId> failed);

    std::vector<std::string> m_names;
    std::vector<Track> m_tracks;
    std::vector<Neighbours> m_neighbours;
    std::map<std::string_view, TestId> m_met;
    Totals m_totals;
    double m_usualSeconds = 1;
};

} // namespace covey
