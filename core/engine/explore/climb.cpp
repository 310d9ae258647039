#include "core/engine/explore/climb.h"

#include "core/engine/explore/magnitude.h"
#include "core/engine/explore/swarm_walk.h"

#include <array>

namespace covey {
namespace {

constexpr std::int64_t lowestPeak = 4;
/// Until a command has been used so often, it is taken to be promising.
constexpr std::uint32_t trialUses = 3;
constexpr std::int64_t heightsRemembered = 1024;
constexpr float lastResort = 1e-6F;

bool canGrow(const Agent& agent, Slot slot)
{
    return !agent.state[slot].value.is(Kind::Bool) && std::ranges::any_of(agent.commands, [&](const Command& command) {
        return std::ranges::count(command.adapt, slot, &Line::assigns) > 0;
    });
}

} // namespace

Climb::Climb(StrategyContext& context)
    : Strategy(context)
    , m_agentWeights(weightsOf(agent()))
    , m_roles(m_agentWeights.size())
    , m_weights(m_agentWeights.size())
{
    for (Slot slot = 0; slot < agent().state.size(); ++slot) {
        if (canGrow(agent(), slot)) {
            m_variables.push_back({slot, std::vector<Effect>(agent().commands.size())});
        }
    }
}

void Climb::beginEpisode()
{
    m_variable = &*std::ranges::min_element(m_variables, {}, &Variable::spent);
    // The highest level asks for more than has been reached, and shows by stalling where the ceiling is.
    const auto reached = static_cast<std::uint64_t>(std::min(m_variable->record, greatestSize / 2));
    m_level = m_variable->peaks.next(std::bit_width(reached / lowestPeak));
    const std::int64_t least = lowestPeak << m_level;
    m_peak = least + 1 + static_cast<std::int64_t>(random().below(least / 4));
    m_roundsLeft = 1;
    if (!random().chance(0.5)) {
        m_roundsLeft = random().chance(0.7) ? 2 : 3;
    }
    const bool seeksRecord = m_peak > m_variable->record;
    m_probing = std::array{0.0F, 0.1F, 0.4F, 1.0F}[random().below(seeksRecord ? 3 : 4)];
    m_episodeWeights = m_agentWeights;
    if (random().chance(0.5)) {
        leaveSomeOut(m_episodeWeights, random());
    }
    context().values.setPattern(anyPattern(random()));
    m_hasSetRecord = false;
    m_stage = Stage::Start;
}

void Climb::endEpisode(std::uint64_t effort)
{
    m_variable->peaks.charge(m_level, effort);
    // What is still rising is tried again the sooner, and what has never moved, such as a handle, seldom.
    std::uint64_t price = m_hasSetRecord ? 1 : 4;
    if (m_variable->record < 2) {
        price = 64;
    }
    m_variable->spent += (effort + 1) * price;
}

/// By command. Null at a height that is not remembered, and until a first risk has been met.
Climb::Outcome* Climb::outcomesHere() const
{
    const bool isRemembered = !m_variable->outcomes.empty() && m_height >= 0 && m_height < heightsRemembered;
    return isRemembered ? &m_variable->outcomes[m_height * m_weights.size()] : nullptr;
}

void Climb::learn(CommandId command, std::int64_t height)
{
    Effect& effect = m_variable->effects[command];
    const bool collapsed = m_height - height >= 2 && height <= m_height / 2;
    if (effect.uses == UINT16_MAX) {
        effect = {effect.uses / 2, effect.rises / 2, effect.falls / 2, effect.collapses / 2};
    }
    // At the bottom nothing can fall, which says nothing about the command.
    effect.uses += height != m_height || m_height > 1 || effect.uses < trialUses ? 1 : 0;
    effect.rises += height > m_height ? 1 : 0;
    effect.falls += height < m_height ? 1 : 0;
    effect.collapses += collapsed ? 1 : 0;
    if (Outcome* outcomes = outcomesHere()) {
        if (collapsed && m_stage == Stage::Grow && outcomes[command] == Outcome::Untried) {
            // The fall has taught something, so it gets the time to climb back.
            m_patience += 2 * std::min(m_height - height, m_height);
        }
        outcomes[command] = height > m_height ? Outcome::Rose : Outcome::DidNotRise;
    }
    if (height > m_variable->record) {
        m_variable->record = height;
        m_hasSetRecord = true;
    }
    m_height = height;
    if (collapsed || effect.uses <= 2 * trialUses) {
        weigh();
    }
}

Climb::Role Climb::roleOf(const Effect& effect) const
{
    if (m_stage == Stage::Linger) {
        // What would end the stay is kept for its last steps.
        return effect.collapsesOften() && m_patience > 2 ? Avoided : Helps;
    }
    if (effect.collapsesOften()) {
        return Avoided;
    }
    const bool isNew = effect.uses < trialUses;
    const bool helps = m_stage == Stage::Drain ? effect.falls > effect.rises || isNew
                                               : effect.rises > effect.falls || (isNew && effect.falls == 0);
    return helps ? Helps : Probes;
}

/// The commands that move the right way share a weight of 1, and the harmless others the probing.
void Climb::weigh()
{
    const std::vector<Effect>& effects = m_variable->effects;
    const std::vector<float>& weights = m_stage == Stage::Linger ? m_agentWeights : m_episodeWeights;
    std::array<float, 3> totals{};
    for (CommandId command = 0; command < effects.size(); ++command) {
        m_roles[command] = roleOf(effects[command]);
        totals[m_roles[command]] += weights[command];
    }
    const bool mustRisk = m_stage == Stage::Grow && totals[Helps] == 0;
    const std::array shares{1.0F, m_probing * 0.6F + 100 * lastResort, mustRisk ? 1 : lastResort};
    for (CommandId command = 0; command < effects.size(); ++command) {
        const Role role = m_roles[command];
        m_weights[command] = totals[role] > 0 ? shares[role] * weights[command] / totals[role] : 0;
    }
}

void Climb::enter(Stage stage)
{
    m_stage = stage;
    m_furthest = m_height;
    const auto commands = std::ssize(m_weights);
    if (stage == Stage::Linger) {
        m_patience = std::min<std::int64_t>(commands, 16)
            + static_cast<std::int64_t>(random().below(2 * std::clamp<std::int64_t>(m_height, 2, 32)));
    } else {
        const std::int64_t floor = std::array<std::int64_t, 4>{0, 0, 1, m_height / 2}[random().below(4)];
        m_goal = stage == Stage::Grow ? m_peak : floor;
        m_patience = patience();
    }
    weigh();
}

/// How many steps may pass without progress.
std::int64_t Climb::patience() const
{
    return 8 + std::min<std::int64_t>(std::ssize(m_weights), 32) + std::clamp<std::int64_t>(m_furthest, 0, 256) / 2;
}

void Climb::advance()
{
    const bool growing = m_stage == Stage::Grow;
    if (m_stage != Stage::Linger && (growing ? m_height > m_furthest : m_height < m_furthest)) {
        m_furthest = m_height;
        m_patience = patience();
    }
    const bool there = m_stage != Stage::Linger && (growing ? m_height >= m_goal : m_height <= m_goal);
    if (--m_patience > 0 && !there) [[likely]] {
        if (m_stage == Stage::Linger && m_patience == 2) {
            weigh();
        }
    } else if (growing) {
        enter(Stage::Linger);
    } else if (m_stage == Stage::Linger) {
        enter(--m_roundsLeft > 0 || random().chance(0.5) ? Stage::Drain : Stage::Over);
    } else {
        m_peak += static_cast<std::int64_t>(random().below(std::min(m_peak, greatestSize - m_peak / 2) / 2 + 1));
        enter(m_roundsLeft > 0 ? Stage::Grow : Stage::Over);
    }
}

std::optional<CommandId> Climb::pick(std::span<const CommandId> enabled)
{
    const std::int64_t magnitude = magnitudeOf(context().stepper.variables()[m_variable->slot]);
    if (m_stage == Stage::Start) {
        m_base = magnitude;
        m_height = 0;
        enter(Stage::Grow);
    } else {
        learn(coverage().previous(), magnitude - m_base);
        advance();
    }
    if (m_stage == Stage::Over) {
        return std::nullopt;
    }
    const CommandId command = pickByWeight(enabled, m_weights, random());
    if (m_stage == Stage::Grow && m_roles[command] != Probes && m_variable->effects[command].isRisky()) [[unlikely]] {
        return reconsider(command, enabled);
    }
    return command;
}

/// Prefers a command that has risen from this height, and then one that has not been tried here.
CommandId Climb::reconsider(CommandId risky, std::span<const CommandId> enabled)
{
    m_variable->outcomes.resize(heightsRemembered * m_weights.size());
    const Outcome* outcomes = outcomesHere();
    if (outcomes == nullptr) {
        return risky;
    }
    for (const Outcome wanted : {Outcome::Rose, Outcome::Untried}) {
        m_candidates.clear();
        std::ranges::copy_if(enabled, std::back_inserter(m_candidates),
                             [&](CommandId command) { return outcomes[command] == wanted && m_weights[command] > 0; });
        if (!m_candidates.empty()) {
            return pickByWeight(m_candidates, m_weights, random());
        }
    }
    return risky;
}

Message Climb::aim() const
{
    const std::string& name = agent().state[m_variable->slot].name;
    switch (m_stage) {
    case Stage::Linger: return message("Trying every command with %1 at %2", name, m_base + m_height);
    case Stage::Drain:
        return message("Draining %1 to %2, where faults of wrapping around would show", name, m_base + m_goal);
    default:
        return message("Growing %1 toward %2; the most so far is %3", name, m_base + m_peak,
                       m_base + m_variable->record);
    }
}

} // namespace covey
