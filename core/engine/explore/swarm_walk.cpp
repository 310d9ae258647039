#include "core/engine/explore/swarm_walk.h"

#include "core/engine/explore/magnitude.h"

#include <array>

namespace covey {
namespace {

constexpr std::uint64_t shortestWalk = 8;
constexpr std::size_t highestWalkLevel = 19;
constexpr std::size_t mostVariablesInKey = 8;
constexpr float leftOut = 1e-4F;

} // namespace

void leaveSomeOut(std::span<float> weights, Random& random)
{
    const double kept = 0.3 + 0.5 * random.unit();
    for (float& weight : weights) {
        weight *= random.chance(kept) ? 1 : leftOut;
    }
}

ValueSource::Pattern anyPattern(Random& random)
{
    using enum ValueSource::Pattern;
    return std::array{Mixed, Mixed, Mixed, Uniform, Uniform, Repeating, Ascending, Descending}[random.below(8)];
}

void SwarmWalk::beginEpisode()
{
    m_level = m_lengths.next(highestWalkLevel);
    m_stepsLeft = (shortestWalk << m_level) + random().below(shortestWalk << m_level);
    m_weights = m_agentWeights;
    // A long walk has done everything often, and counting would only slow it.
    m_seeksRare = m_level < 6 && random().chance(0.5);
    if (!m_seeksRare && random().chance(0.7)) {
        leaveSomeOut(m_weights, random());
    }
    context().values.setPattern(m_seeksRare ? ValueSource::Pattern::Mixed : anyPattern(random()));
}

void SwarmWalk::loseTrack()
{
    constexpr std::uint64_t stepsAfterHandOver = 200;
    m_stepsLeft = std::max(m_stepsLeft, stepsAfterHandOver);
    m_seeksRare = true;
}

/// Short episodes find most failures, so the long ones pay more for their turns.
void SwarmWalk::endEpisode(std::uint64_t effort)
{
    m_lengths.charge(m_level, effort + effort * m_level / 2);
}

bool SwarmWalk::hasOutgrown() const
{
    return std::ranges::any_of(context().stepper.variables(), [](const Value& value) {
        return !value.isNumber() && magnitudeOf(value) > greatestSize;
    });
}

std::optional<CommandId> SwarmWalk::pick(std::span<const CommandId> enabled)
{
    if (m_stepsLeft == 0 || (--m_stepsLeft % 256 == 255 && hasOutgrown())) {
        return std::nullopt;
    }
    return m_seeksRare ? pickRarest(enabled) : pickByWeight(enabled, m_weights, random());
}

CommandId SwarmWalk::pickRarest(std::span<const CommandId> enabled)
{
    const std::span<const Value> variables = context().stepper.variables();
    std::uint64_t key = context().stateKey + coverage().previous() + (std::uint64_t{coverage().beforePrevious()} << 32);
    for (const Value& value : variables.first(std::min(variables.size(), mostVariablesInKey))) {
        const auto size = static_cast<std::uint64_t>(std::abs(magnitudeOf(value)));
        key = key * 0x9E3779B97F4A7C15 + (size < 8 ? size : 8 + std::bit_width(size));
    }
    std::uint8_t* visits = m_visits.data() + mix(key) % visitSlots;
    for (const CommandId command : enabled) {
        const auto seen = static_cast<float>(visits[command] + 1);
        m_weights[command] = m_agentWeights[command] / (seen * seen * seen);
    }
    const CommandId picked = pickByWeight(enabled, m_weights, random());
    visits[picked] += visits[picked] < UINT8_MAX ? 1 : 0;
    return picked;
}

Message SwarmWalk::aim() const
{
    if (m_seeksRare) {
        return message("Trying what has been done least after the same steps");
    }
    const auto without = std::ranges::mismatch(m_weights, m_agentWeights).in1 != m_weights.end();
    return without ? message("Walking with some commands left out, so that the others can build up")
                   : message("Walking at random, for about %1 steps", shortestWalk << m_level);
}

} // namespace covey
