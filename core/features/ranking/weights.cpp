#include "core/features/ranking/weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace covey {
namespace {

constexpr double priorCertainty = 0.8;
/// Of what earlier failures taught, at each cycle with a failure.
constexpr double keptCertainty = 0.995;
constexpr std::array<std::pair<FailureFactor, double>, FactorCount> priorWeights{{
    {FailedLast, 1.6}, {FailingLong, 0.9},  {FastRate, 0.8},       {MiddleRate, 1},     {SlowRate, 1.4},
    {LifeRate, 1},     {EverFailed, 2},     {FailedRecently, 1.4}, {FailedWithMany, 0}, {FailedLongAgo, -0.6},
    {Flipping, 0.4},   {NeverRan, 2.1},     {Young, 1.1},          {Stale, 1.2},        {Lengthy, 1.4},
    {Jittery, 0.3},    {PartnersFail, 0.3}, {NeighboursFail, 1.8}, {NearChange, 4},     {CloseToChange, 3},
}};

double logistic(double score)
{
    return 1 / (1 + std::exp(-score));
}

/// What the scores, moved by `offset`, expect: the number of failures and its variance.
std::pair<double, double> expectedFailures(std::span<const double> scores, double offset)
{
    std::pair<double, double> sums;
    for (const double score : scores) {
        const double chance = logistic(score + offset);
        sums.first += chance;
        sums.second += chance * (1 - chance);
    }
    return sums;
}

double offsetThatExpects(double failures, std::span<const double> scores, double offset)
{
    double step = 1;
    for (int round = 0; round < 30 && std::abs(step) > 0.01; ++round) {
        const auto [expected, variance] = expectedFailures(scores, offset);
        step = std::clamp((failures - expected) / (variance + 1e-9), -2.0, 2.0);
        offset += step;
    }
    return offset;
}

/// The matrix is positive definite, so Gauss needs no pivots.
template <typename Vector> Vector solve(std::array<Vector, FactorCount> matrix, Vector right)
{
    for (std::size_t row = 0; row < FactorCount; ++row) {
        for (std::size_t below = row + 1; below < FactorCount; ++below) {
            const double multiple = matrix[below][row] / matrix[row][row];
            for (std::size_t column = row; column < FactorCount; ++column) {
                matrix[below][column] -= multiple * matrix[row][column];
            }
            right[below] -= multiple * right[row];
        }
    }
    for (std::size_t row = FactorCount; row-- > 0;) {
        for (std::size_t column = row + 1; column < FactorCount; ++column) {
            right[row] -= matrix[row][column] * right[column];
        }
        right[row] /= matrix[row][row];
    }
    return right;
}

} // namespace

Weights::Weights()
{
    for (const auto& [factor, weight] : priorWeights) {
        m_weights[factor] = weight;
        m_certainty[factor][factor] = priorCertainty;
    }
}

double Weights::score(const Factors& factors) const
{
    return std::inner_product(m_weights.begin(), m_weights.end(), factors.begin(), 0.0);
}

double Weights::chance(const Factors& factors) const
{
    return logistic(score(factors) + m_offset);
}

void Weights::learn(std::span<const TrainingExample> examples)
{
    std::vector<double> scores(examples.size());
    std::ranges::transform(examples, scores.begin(),
                           [this](const TrainingExample& example) { return score(example.factors); });
    const auto failures = static_cast<double>(std::ranges::count_if(examples, &TrainingExample::failed));
    const auto [expected, variance] = expectedFailures(scores, m_offset);
    m_offset += std::clamp(0.1 * (failures - expected) / (variance + 1), -0.3, 0.3);
    if (failures > 0 && failures < static_cast<double>(examples.size())) {
        compare(examples, scores, failures);
    }
}

/// One Newton step on which tests failed, given how many did. So a cycle in which everything broke teaches no more than
/// one with a single failure.
void Weights::compare(std::span<const TrainingExample> examples, std::span<const double> scores, double failures)
{
    const double offset = offsetThatExpects(failures, scores, m_offset);
    std::vector<double> chances(examples.size());
    Vector centre{};
    double variance = 1e-12;
    for (std::size_t index = 0; index < examples.size(); ++index) {
        const double chance = chances[index] = logistic(scores[index] + offset);
        variance += chance * (1 - chance);
        for (std::size_t factor = 0; factor < FactorCount; ++factor) {
            centre[factor] += chance * (1 - chance) * examples[index].factors[factor];
        }
    }
    for (std::size_t factor = 0; factor < FactorCount; ++factor) {
        centre[factor] /= variance;
        for (double& certainty : m_certainty[factor]) {
            certainty *= keptCertainty;
        }
        m_certainty[factor][factor] += (1 - keptCertainty) * priorCertainty;
    }
    Vector slope{};
    for (std::size_t index = 0; index < examples.size(); ++index) {
        const double chance = chances[index];
        Vector apart;
        for (std::size_t factor = 0; factor < FactorCount; ++factor) {
            apart[factor] = examples[index].factors[factor] - centre[factor];
            slope[factor] += (examples[index].failed - chance) * apart[factor] / failures;
        }
        for (std::size_t row = 0; row < FactorCount; ++row) {
            const double scaled = chance * (1 - chance) * apart[row] / failures;
            for (std::size_t column = 0; column < FactorCount; ++column) {
                m_certainty[row][column] += scaled * apart[column];
            }
        }
    }
    const Vector step = solve(m_certainty, slope);
    for (std::size_t factor = 0; factor < FactorCount; ++factor) {
        m_weights[factor] += step[factor];
    }
}

} // namespace covey
