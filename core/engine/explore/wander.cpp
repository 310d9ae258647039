#include "core/engine/explore/wander.h"

#include "core/engine/explore/gauge.h"

#include <array>

namespace covey {
namespace {

constexpr std::uint64_t shortestWalk = 8;
constexpr std::size_t highestWalkRung = 19;
constexpr std::size_t visitSlots = std::size_t{1} << 16;
constexpr std::size_t mostGaugesInContext = 8;
constexpr float leftOut = 1e-4F;

} // namespace

void leaveSomeOut(std::span<float> weights, Random& random)
{
    const double kept = 0.3 + 0.5 * random.unit();
    for (float& weight : weights) {
        weight *= random.chance(kept) ? 1 : leftOut;
    }
}

ValueSource::Habit anyHabit(Random& random)
{
    using enum ValueSource::Habit;
    return std::array{Mixed, Mixed, Mixed, Uniform, Uniform, Repeating, Ascending, Descending}[random.below(8)];
}

Wander::Wander(Situation& situation)
    : Strategy(situation)
    , m_ownWeights(weightsOf(agent()))
    , m_weights(m_ownWeights)
    , m_visits(visitSlots + commandLimit)
{
}

void Wander::beginEpisode()
{
    m_rung = m_ladder.next(highestWalkRung);
    m_stepsLeft = (shortestWalk << m_rung) + random().below(shortestWalk << m_rung);
    m_weights = m_ownWeights;
    // A long walk has done everything often, and counting would only slow it.
    m_seeksRare = m_rung < 6 && random().chance(0.5);
    if (!m_seeksRare && random().chance(0.7)) {
        leaveSomeOut(m_weights, random());
    }
    situation().values.setHabit(m_seeksRare ? ValueSource::Habit::Mixed : anyHabit(random()));
}

void Wander::loseTrack()
{
    constexpr std::uint64_t stepsAfterHandOver = 200;
    m_stepsLeft = std::max(m_stepsLeft, stepsAfterHandOver);
    m_seeksRare = true;
}

/// Short episodes find most failures, so the long ones pay more for their turns.
void Wander::endEpisode(std::uint64_t effort)
{
    m_ladder.charge(m_rung, effort + effort * m_rung / 2);
}

bool Wander::hasOutgrown() const
{
    return std::ranges::any_of(situation().stepper.variables(),
                               [](const Value& value) { return !value.isNumber() && gaugeOf(value) > greatestHeight; });
}

std::optional<CommandId> Wander::pick(std::span<const CommandId> enabled)
{
    if (m_stepsLeft == 0 || (--m_stepsLeft % 256 == 255 && hasOutgrown())) {
        return std::nullopt;
    }
    return m_seeksRare ? pickRarest(enabled) : pickByWeight(enabled, m_weights, random());
}

CommandId Wander::pickRarest(std::span<const CommandId> enabled)
{
    const std::span<const Value> variables = situation().stepper.variables();
    std::uint64_t context
        = situation().stateKey + coverage().previous() + (std::uint64_t{coverage().beforePrevious()} << 32);
    for (const Value& value : variables.first(std::min(variables.size(), mostGaugesInContext))) {
        const auto size = static_cast<std::uint64_t>(std::abs(gaugeOf(value)));
        context = context * 0x9E3779B97F4A7C15 + (size < 8 ? size : 8 + std::bit_width(size));
    }
    std::uint8_t* visits = m_visits.data() + mix(context) % visitSlots;
    for (const CommandId command : enabled) {
        const auto seen = static_cast<float>(visits[command] + 1);
        m_weights[command] = m_ownWeights[command] / (seen * seen * seen);
    }
    const CommandId picked = pickByWeight(enabled, m_weights, random());
    visits[picked] += visits[picked] < UINT8_MAX ? 1 : 0;
    return picked;
}

Message Wander::aim() const
{
    if (m_seeksRare) {
        return message("Trying what has been done least after the same steps");
    }
    const auto without = std::ranges::mismatch(m_weights, m_ownWeights).in1 != m_weights.end();
    return without ? message("Walking with some commands left out, so that the others can build up")
                   : message("Walking at random, for about %1 steps", shortestWalk << m_rung);
}

} // namespace covey
