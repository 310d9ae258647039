#include "core/engine/explore/climb.h"

#include "core/engine/explore/gauge.h"
#include "core/engine/explore/wander.h"

#include <array>

namespace covey {
namespace {

constexpr std::int64_t lowestPeak = 4;
/// Until a command has been used so often, it is taken to be promising.
constexpr std::uint32_t trialUses = 3;
constexpr std::int64_t heightsRemembered = 256;
constexpr float lastResort = 1e-6F;

bool canGrow(const Agent& agent, Slot slot)
{
    return !agent.state[slot].value.is(Kind::Bool) && std::ranges::any_of(agent.commands, [&](const Command& command) {
        return std::ranges::count(command.adapt, slot, &Line::assigns) > 0;
    });
}

} // namespace

Climb::Climb(Situation& situation)
    : Strategy(situation)
    , m_ownWeights(weightsOf(agent()))
    , m_weights(m_ownWeights.size())
{
    for (Slot slot = 0; slot < agent().state.size(); ++slot) {
        if (canGrow(agent(), slot)) {
            m_slopes.push_back({slot, std::vector<Effect>(agent().commands.size())});
        }
    }
}

void Climb::beginEpisode()
{
    m_slope = &*std::ranges::min_element(m_slopes, {}, &Slope::spent);
    // The highest rung asks for more than has been reached, and shows by stalling where the ceiling is.
    const auto reached = static_cast<std::uint64_t>(std::min(m_slope->record, greatestHeight / 2));
    m_rung = m_slope->ladder.next(std::bit_width(reached / lowestPeak));
    const std::int64_t least = lowestPeak << m_rung;
    m_peak = least + 1 + static_cast<std::int64_t>(random().below(least / 4));
    const bool frontier = m_peak > m_slope->record;
    m_roundsLeft = random().chance(0.5) ? 1 : random().chance(0.7) ? 2 : 3;
    m_probing = std::array{0.0F, 0.1F, 0.4F, 1.0F}[random().below(frontier ? 3 : 4)];
    m_taste = m_ownWeights;
    if (random().chance(0.5)) {
        leaveSomeOut(m_taste, random());
    }
    situation().values.setHabit(anyHabit(random()));
    m_setRecord = false;
    m_stage = Stage::Start;
}

void Climb::endEpisode(std::uint64_t effort)
{
    m_slope->ladder.charge(m_rung, effort);
    // What has never moved, such as a handle, is seldom tried again; what is still rising, the sooner.
    m_slope->spent += (effort + 1) * (m_slope->record < 2 ? 64 : m_setRecord ? 1 : 4);
}

void Climb::learn(CommandId command, std::int64_t height)
{
    Effect& effect = m_slope->effects[command];
    const bool collapsed = m_height - height >= 2 && height <= m_height / 2;
    if (effect.uses == UINT16_MAX) {
        effect = {effect.uses / 2, effect.rises / 2, effect.falls / 2, effect.collapses / 2};
    }
    // At the bottom nothing can fall, which says nothing about the command.
    effect.uses += height != m_height || m_height > 1 || effect.uses < trialUses ? 1 : 0;
    effect.rises += height > m_height ? 1 : 0;
    effect.falls += height < m_height ? 1 : 0;
    effect.collapses += collapsed ? 1 : 0;
    if (m_fickle && m_height >= 0 && m_height < heightsRemembered) {
        m_slope->byHeight[m_height * m_weights.size() + command] = height > m_height ? 1 : -1;
    }
    if (height > m_slope->record) {
        m_slope->record = height;
        m_setRecord = true;
    }
    m_height = height;
    if (collapsed || effect.uses <= 2 * trialUses) {
        weigh();
    }
}

/// The commands that move the right way share a weight of 1, and the harmless others the probing.
void Climb::weigh()
{
    enum Role : std::uint8_t { Helps, Probes, Avoided };
    const auto roleOf = [this](const Effect& effect) {
        if (m_stage == Stage::Linger) {
            return effect.collapsesOften() && m_patience > 2 ? Avoided : Helps;
        }
        if (m_stage == Stage::Drain) {
            return effect.collapsesOften()                               ? Avoided
                : effect.falls > effect.rises || effect.uses < trialUses ? Helps
                                                                         : Probes;
        }
        return effect.collapsesOften()                                                      ? Avoided
            : effect.rises > effect.falls || (effect.uses < trialUses && effect.falls == 0) ? Helps
                                                                                            : Probes;
    };
    const std::vector<Effect>& effects = m_slope->effects;
    const std::vector<float>& taste = m_stage == Stage::Linger ? m_ownWeights : m_taste;
    std::array<float, 3> totals{};
    for (CommandId command = 0; command < effects.size(); ++command) {
        totals[roleOf(effects[command])] += taste[command];
    }
    const std::array shares{1.0F, m_probing * 0.6F + 100 * lastResort, lastResort};
    for (CommandId command = 0; command < effects.size(); ++command) {
        const Role role = roleOf(effects[command]);
        m_weights[command] = totals[role] > 0 ? shares[role] * taste[command] / totals[role] : 0;
    }
    m_fickle = m_stage == Stage::Grow
        && std::ranges::any_of(effects, [](const Effect& effect) { return effect.rises > 0; })
        && std::ranges::all_of(effects, [](const Effect& effect) {
                   return effect.rises == 0 || effect.collapses > 0 || effect.falls > effect.uses / 4;
               });
    if (m_fickle) {
        m_slope->byHeight.resize(heightsRemembered * effects.size());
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
    const std::int64_t height = std::clamp<std::int64_t>(m_furthest, 0, heightsRemembered);
    return m_fickle ? (height + 2) * std::min<std::int64_t>(std::ssize(m_weights), 8)
                    : 8 + std::min<std::int64_t>(std::ssize(m_weights), 32) + height / 2;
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
        m_peak += static_cast<std::int64_t>(random().below(std::min(m_peak, greatestHeight - m_peak / 2) / 2 + 1));
        enter(m_roundsLeft > 0 ? Stage::Grow : Stage::Over);
    }
}

std::optional<CommandId> Climb::pick(std::span<const CommandId> enabled)
{
    const std::int64_t gauge = gaugeOf(situation().stepper.variables()[m_slope->slot]);
    if (m_stage == Stage::Start) {
        m_base = gauge;
        m_height = 0;
        enter(Stage::Grow);
    } else {
        learn(coverage().previous(), gauge - m_base);
        advance();
    }
    if (m_stage == Stage::Over) {
        return std::nullopt;
    }
    return m_fickle && m_height >= 0 && m_height < heightsRemembered ? pickByHeight(enabled)
                                                                     : pickByWeight(enabled, m_weights, random());
}

CommandId Climb::pickByHeight(std::span<const CommandId> enabled)
{
    const std::int8_t* outcomes = m_slope->byHeight.data() + m_height * m_weights.size();
    for (const CommandId command : enabled) {
        m_weights[command] = m_ownWeights[command]
            * (outcomes[command] > 0        ? 1
                   : outcomes[command] == 0 ? 1e-3F
                                            : lastResort);
    }
    return pickByWeight(enabled, m_weights, random());
}

Message Climb::aim() const
{
    const std::string& name = agent().state[m_slope->slot].name;
    switch (m_stage) {
    case Stage::Linger: return message("Trying every command with %1 at %2", name, m_base + m_height);
    case Stage::Drain:
        return message("Draining %1 to %2, where faults of wrapping around would show", name, m_base + m_goal);
    default:
        return message("Growing %1 toward %2; the most so far is %3", name, m_base + m_peak, m_base + m_slope->record);
    }
}

} // namespace covey
