#include "core/engine/explore/model_feedback.h"

#include "core/engine/explore/magnitude.h"
#include "core/engine/feedback/test_recorder.h"

namespace covey {
namespace {

constexpr std::size_t mostVariables = 16;
constexpr std::size_t mostValues = 31;
constexpr std::size_t mostStates = 256;
/// What goes higher is left to climbing, which does not play the way up again for each step.
constexpr std::int64_t greatestHeight = 512;
constexpr std::uint64_t leastPatience = 20'000;

/// Those of the code come before it. Each variable has one for its record, and one for each value.
constexpr Feature firstFeature = 1U << 24;
constexpr Feature firstOfVariables = mostStates;
constexpr std::uint16_t neverSeen = UINT16_MAX;

} // namespace

ModelFeedback::ModelFeedback(const Stepper& stepper, const Coverage& coverage)
    : m_stepper(stepper)
    , m_coverage(coverage)
    , m_fewestSteps(firstOfVariables + mostVariables * (1 + mostValues), neverSeen)
    , m_stepsAtStart(coverage.counts().steps)
    , m_givesUpAt(m_stepsAtStart + leastPatience)
{
    const Agent& agent = stepper.agent();
    for (Slot slot = 0; slot < agent.state.size() && m_variables.size() < mostVariables; ++slot) {
        if (isAdapted(agent, slot)) {
            m_variables.push_back({slot});
        }
    }
}

void ModelFeedback::offer(Feature feature, std::uint64_t steps, Find& find)
{
    if (std::uint16_t& fewest = m_fewestSteps[feature]; steps < fewest) [[unlikely]] {
        find.isNew |= fewest == neverSeen;
        find.features.push_back(firstFeature + feature);
        fewest = static_cast<std::uint16_t>(steps - steps / 8);
    }
}

std::optional<Find> ModelFeedback::takeFind(std::uint64_t episodeSteps)
{
    // After a teardown or a failure there is no state to judge.
    if (!isSteering() || m_stepper.enabled().empty() || episodeSteps > longestTest) {
        return std::nullopt;
    }
    Find find{.lastSteps = 1, .isNew = false};
    if (const StateId state = m_coverage.state(); state < mostStates && episodeSteps > 0) {
        offer(state, episodeSteps, find);
    }
    for (std::size_t index = 0; index < m_variables.size(); ++index) {
        Variable& variable = m_variables[index];
        const Value& value = m_stepper.variables()[variable.slot];
        const auto ownFeature = static_cast<Feature>(firstOfVariables + index * (1 + mostValues));
        const std::int64_t height = magnitudeOf(value);
        const bool hasCrept = height == std::exchange(variable.height, height) + 1 && episodeSteps > 0;
        variable.base = episodeSteps == 0 ? height : variable.base;
        variable.leftBaseAt = height <= variable.base ? episodeSteps : variable.leftBaseAt;
        if (hasCrept && height >= variable.record && height <= greatestHeight) {
            if (std::exchange(variable.record, height) < height) {
                m_fewestSteps[ownFeature] = neverSeen;
            }
            offer(ownFeature, episodeSteps, find);
            find.lastSteps = std::max<std::size_t>(find.lastSteps, episodeSteps - variable.leftBaseAt);
        }
        if ((value.is(Kind::Bool) || value.is(Kind::String)) && variable.hashes.size() <= mostValues
            && episodeSteps > 0) {
            const std::size_t place = std::ranges::find(variable.hashes, value.hash()) - variable.hashes.begin();
            if (place == variable.hashes.size()) {
                variable.hashes.push_back(value.hash());
            }
            if (place < mostValues) {
                offer(ownFeature + 1 + place, episodeSteps, find);
            }
        }
    }
    if (find.isNew) {
        m_givesUpAt = m_coverage.counts().steps + leastPatience + (m_coverage.counts().steps - m_stepsAtStart);
    }
    return find.features.empty() ? std::nullopt : std::optional(std::move(find));
}

Message ModelFeedback::aim(double /*bestCost*/) const
{
    return message("Going on from where the model showed something new");
}

} // namespace covey
