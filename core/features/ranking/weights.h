#pragma once

#include <array>
#include <span>

namespace covey {

/// What speaks for or against a test's failing. Each is about 0 to 1.
enum FailureFactor : std::size_t {
    FailedLast,
    FailingLong,
    FastRate,
    MiddleRate,
    SlowRate,
    LifeRate,
    EverFailed,
    FailedRecently,
    FailedWithMany,
    FailedLongAgo,
    Flipping,
    NeverRan,
    Young,
    Stale,
    Lengthy,
    Jittery,
    PartnersFail,
    NeighboursFail,
    NearChange,
    CloseToChange,
    FactorCount,
};

using Factors = std::array<float, FactorCount>;

/// A test that ran, as it looked before.
struct TrainingExample {
    Factors factors;
    bool failed = false;
};

/// A logistic model of failing, learned a cycle at a time. It is plain data.
class Weights {
public:
    /// What holds in most projects.
    Weights();

    double of(FailureFactor factor) const { return m_weights[factor]; }
    double chance(const Factors& factors) const;
    /// From the tests of one cycle.
    void learn(std::span<const TrainingExample> examples);

private:
    using Vector = std::array<double, FactorCount>;

    double score(const Factors& factors) const;
    void compare(std::span<const TrainingExample> examples, std::span<const double> scores, double failures);

    Vector m_weights;
    /// The inverse of the weights' covariance: how much has been seen of each, and of each pair.
    std::array<Vector, FactorCount> m_certainty{};
    double m_offset = -4;
};

} // namespace covey
