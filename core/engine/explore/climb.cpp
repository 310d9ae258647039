#include "core/engine/explore/climb.h"

#include "core/engine/explore/magnitude.h"
#include "core/engine/explore/swarm_walk.h"

#include <array>

namespace covey {
namespace {

/// Until a command has been used so often, it is taken to be promising.
constexpr std::uint32_t trialUses = 3;
constexpr float lastResort = 1e-6F;
constexpr std::int64_t lowestPeak = 4;
/// Up to this one, a step is cheap enough to be chosen with care.
constexpr std::size_t lowLevel = 3;

} // namespace

Climb::Climb(StrategyContext& context)
    : Strategy(context)
    , m_agentWeights(weightsOf(agent()))
    , m_lastUses(m_agentWeights.size())
    , m_roles(m_agentWeights.size())
    , m_weights(m_agentWeights.size())
    , m_stepWeights(m_agentWeights.size())
{
    for (Slot slot = 0; slot < agent().state.size(); ++slot) {
        if (!agent().state[slot].value.is(Kind::Bool) && isAdapted(agent(), slot)) {
            m_variables.push_back({slot, std::vector<Effect>(agent().commands.size())});
        }
    }
}

void Climb::watch()
{
    if (!hasVariables()) {
        return;
    }
    m_variable = &mostPromising();
    m_stage = Stage::Over;
    for (Variable& variable : m_variables) {
        learn(variable);
    }
}

void Climb::adviseDraws(CommandId command)
{
    using enum HeldKeys::Wanted;
    if (!hasVariables()) {
        return;
    }
    context().values.delegateTo(this);
    m_lastUses[command] = coverage().counts().steps;
    if (const Effect& effect = m_variable->effects[command]; effect.rises <= effect.falls) {
        const HeldKeys::Wanted held = effect.falls > 0 ? Removed : Held;
        m_keys.beginStep(random().chance(m_stage == Stage::Drain ? 0.9 : 0.7) ? held : Any);
    } else {
        // A command that always grows takes any key, and may well be at fault with equal ones.
        m_keys.beginStep(effect.rises < effect.uses && random().chance(m_stage == Stage::Grow ? 0.9 : 0.6) ? Fresh
                                                                                                           : Any);
    }
}

/// Of those whose turn it is, one that has been seen to rise, and better still to fall.
Climb::Variable& Climb::mostPromising()
{
    const auto dueOf = [](const Variable& variable) {
        constexpr std::uint64_t headStart = 1000;
        return std::pair(variable.spent + (variable.hasRisen ? 0 : headStart), !variable.hasFallen);
    };
    return *std::ranges::min_element(m_variables, {}, dueOf);
}

void Climb::beginEpisode()
{
    m_variable = &mostPromising();
    // The highest level asks for more than has been reached, and shows by stalling where the ceiling is.
    const auto reached = static_cast<std::uint64_t>(std::min(m_variable->record, greatestSize / 2));
    const std::size_t highest = std::bit_width(reached / lowestPeak);
    m_level = m_variable->peaks.next(highest);
    if (m_hasSetRecord && highest <= lowLevel) {
        // The rounds of the last episode have been through the levels between.
        m_level = highest;
    }
    const std::int64_t least = lowestPeak << m_level;
    m_peak = least + 1 + static_cast<std::int64_t>(random().below(least / 4));
    // The lowest rounds are cheap, and what one leaves behind often matters in the next.
    const bool isLow = m_level == 0;
    for (m_roundsLeft = 1; m_roundsLeft < 4 && random().chance(isLow ? 0.75 : 0.2);) {
        ++m_roundsLeft;
    }
    m_firstPeak = m_peak;
    const bool seeksRecord = m_peak > m_variable->record;
    m_probing = std::array{0.0F, 0.1F, 0.4F, 1.0F}[random().below(seeksRecord ? 3 : 4)] + (isLow ? 0.6F : 0);
    m_episodeWeights = m_agentWeights;
    if (random().chance(0.5)) {
        leaveSomeOut(m_episodeWeights, random());
    }
    context().values.setPattern(random().chance(0.5) ? ValueSource::Pattern::Uniform : anyPattern(random()));
    m_hasSetRecord = false;
    m_stage = Stage::Start;
}

void Climb::endEpisode(std::uint64_t effort)
{
    m_variable->peaks.charge(m_level, effort);
    m_isStuck = m_firstPeak > m_variable->record || (m_isStuck && !m_hasSetRecord);
    // What is still rising is tried again the sooner, and what has never moved, such as a handle, seldom.
    std::uint64_t price = m_hasSetRecord ? 1 : 4;
    if (m_variable->record < 2) {
        price = 64;
    }
    m_variable->spent += (effort + 1) * price;
}

bool Climb::learn(Variable& variable)
{
    const std::int64_t magnitude = magnitudeOf(context().stepper.variables()[variable.slot]);
    if (coverage().previous() == IdTable::none) {
        variable.base = magnitude;
        variable.height = 0;
        m_keys.clear();
        return false;
    }
    const std::int64_t height = magnitude - variable.base;
    const std::int64_t before = std::exchange(variable.height, height);
    Effect& effect = variable.effects[coverage().previous()];
    const bool collapsed = before - height >= 2 && height <= before / 2;
    if (&variable == m_variable) {
        m_keys.endStep(height - before, height <= 0);
    }
    variable.hasRisen |= height > before;
    variable.hasFallen |= height < before;
    if (effect.uses == UINT16_MAX) {
        effect = {effect.uses / 2, effect.rises / 2, effect.falls / 2, effect.collapses / 2};
    }
    // At the bottom nothing can fall, which says nothing about the command.
    effect.uses += height != before || before > 1 || effect.uses < trialUses ? 1 : 0;
    effect.rises += height > before ? 1 : 0;
    effect.falls += height < before ? 1 : 0;
    effect.collapses += collapsed ? 1 : 0;
    return collapsed || effect.uses <= 2 * trialUses || (height < before && effect.falls == 1);
}

Climb::Role Climb::roleOf(const Effect& effect) const
{
    if (!isMoving()) {
        // What would end the stay is kept for its last steps, and mostly gives way to a drain.
        return effect.collapsesOften() && (m_patience > 2 || !m_mayCollapse) ? Avoided : Helps;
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
    const std::vector<float>& weights = isMoving() ? m_episodeWeights : m_agentWeights;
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
    const std::int64_t height = m_variable->height;
    const std::int64_t commands = std::min<std::int64_t>(std::ssize(m_weights), 16);
    m_stage = stage;
    m_furthest = height;
    m_patience = patience();
    m_mayCollapse = m_roundsLeft == 0 || random().chance(0.25);
    if (stage == Stage::Grow) {
        m_goal = m_peak;
    } else if (stage == Stage::Drain) {
        m_goal = std::array<std::int64_t, 6>{0, 0, 0, 0, 1, height / 2}[random().below(6)];
        m_keys.shuffleOrder();
    } else if (stage == Stage::Linger) {
        m_patience = commands + random().between(0, std::clamp<std::int64_t>(height, 2, 32));
    } else {
        m_patience = random().between(1, 1 + commands / 2);
    }
    weigh();
}

/// How many steps may pass without progress.
std::int64_t Climb::patience() const
{
    return 8 + std::min<std::int64_t>(std::ssize(m_weights), 32) + std::clamp<std::int64_t>(m_furthest, 0, 256) / 2;
}

bool Climb::canDrain() const
{
    return std::ranges::any_of(m_variable->effects,
                               [](const Effect& effect) { return effect.falls > 0 || effect.uses < trialUses; });
}

void Climb::advance()
{
    const std::int64_t height = m_variable->height;
    const bool growing = m_stage == Stage::Grow;
    if (isMoving() && (growing ? height > m_furthest : height < m_furthest)) {
        m_furthest = height;
        m_patience = patience();
    }
    const bool there = isMoving() && (growing ? height >= m_goal : height <= m_goal);
    if (--m_patience > 0 && !there) [[likely]] {
        if (!isMoving() && m_patience == 2) {
            weigh();
        }
    } else if (growing) {
        enter(Stage::Linger);
    } else if (m_stage == Stage::Drain) {
        enter(Stage::Rest);
    } else if (m_stage == Stage::Linger && m_roundsLeft > 0 && canDrain()) {
        enter(Stage::Drain);
    } else if (--m_roundsLeft > 0) {
        m_peak = std::min(m_peak + random().between(m_peak / 2, m_peak), greatestSize);
        enter(Stage::Grow);
    } else if (m_stage == Stage::Rest) {
        // A little use shows what the last drain has left behind.
        m_peak = height + random().between(1, std::max<std::int64_t>(4, m_peak / 8));
        enter(Stage::Grow);
    } else {
        enter(Stage::Over);
    }
}

/// Among the commands of one role, a check is the likelier the longer ago it last ran, so that none is missed for long.
CommandId Climb::pickOverdue(std::span<const CommandId> enabled)
{
    std::array<float, 3> before{};
    std::array<float, 3> after{};
    for (const CommandId command : enabled) {
        const auto waited
            = static_cast<float>(std::min<std::uint64_t>(coverage().counts().steps - m_lastUses[command], 16));
        const bool onlyChecks = agent().commands[command].adapt.empty();
        m_stepWeights[command] = m_weights[command] * (onlyChecks ? waited * waited / 64 + lastResort : 1);
        before[m_roles[command]] += m_weights[command];
        after[m_roles[command]] += m_stepWeights[command];
    }
    for (const CommandId command : enabled) {
        const Role role = m_roles[command];
        m_stepWeights[command] *= after[role] > 0 ? before[role] / after[role] : 0;
    }
    return pickByWeight(enabled, m_stepWeights, random());
}

std::optional<CommandId> Climb::pick(std::span<const CommandId> enabled)
{
    if (learn(*m_variable)) {
        weigh();
    }
    if (m_variable->height > m_variable->record) {
        m_variable->record = m_variable->height;
        m_hasSetRecord = true;
    }
    if (m_stage == Stage::Start) {
        enter(Stage::Grow);
    } else {
        advance();
    }
    if (m_stage == Stage::Over) {
        return std::nullopt;
    }
    const CommandId command = m_level <= lowLevel ? pickOverdue(enabled) : pickByWeight(enabled, m_weights, random());
    adviseDraws(command);
    return command;
}

Value Climb::choose(const Draw& draw)
{
    return m_keys.choose(draw, context().values);
}

Message Climb::aim() const
{
    const std::string& name = agent().state[m_variable->slot].name;
    const std::int64_t base = m_variable->base;
    switch (m_stage) {
    case Stage::Linger:
    case Stage::Rest: return message("Trying every command with %1 at %2", name, base + m_variable->height);
    case Stage::Drain:
        return message("Draining %1 to %2, where faults of wrapping around would show", name, base + m_goal);
    default:
        return message("Growing %1 toward %2; the most so far is %3", name, base + m_peak, base + m_variable->record);
    }
}

} // namespace covey
