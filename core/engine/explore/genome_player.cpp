#include "core/engine/explore/genome_player.h"

#include "core/model/step/quality.h"
#include "core/model/step/trace_chooser.h"

#include <algorithm>
#include <cmath>

namespace covey {

GenomePlayer::GenomePlayer(Situation& situation)
    : Strategy(situation)
    , m_goals(qualityGoalsOf(agent()))
    , m_nextAtSite(agent().drawSites.size())
{
}

std::size_t GenomePlayer::mostSteps() const
{
    constexpr std::uint64_t usualLimit = 1000;
    return situation().options.episodeSteps.value_or(usualLimit);
}

void GenomePlayer::play(TestGenome wish)
{
    m_wish = std::move(wish);
    m_played = {};
    situation().values.setHabit(random().chance(0.5) ? ValueSource::Habit::Uniform : ValueSource::Habit::Mixed);
    situation().values.handOver(this);
    beginEntry(m_wish.environment);
}

void GenomePlayer::beginEntry(const std::vector<Gene>& wished)
{
    m_wished = &wished;
    std::ranges::fill(m_nextAtSite, 0);
}

std::optional<CommandId> GenomePlayer::pick(std::span<const CommandId> enabled)
{
    if (m_played.steps.size() >= m_wish.steps.size()) {
        loseTrack();
        return std::nullopt;
    }
    const TestGenome::Step& wished = m_wish.steps[m_played.steps.size()];
    beginEntry(wished.genes);
    const bool canRun = std::ranges::binary_search(enabled, wished.command);
    m_played.steps.push_back({canRun ? wished.command : pickByWeight(enabled, m_weights, random())});
    return m_played.steps.back().command;
}

Value GenomePlayer::choose(const Draw& draw)
{
    std::size_t& next = m_nextAtSite[draw.site];
    while (next < m_wished->size() && (*m_wished)[next].draw.site != draw.site) {
        ++next;
    }
    std::optional<Value> value
        = next < m_wished->size() ? fitChoice(draw, {draw.kind, (*m_wished)[next++].value}) : std::nullopt;
    if (!value) {
        ValueSource& source = situation().values;
        source.handOver(nullptr);
        value = source.choose(draw);
        source.handOver(this);
    }
    Gene& gene = (m_played.steps.empty() ? m_played.environment : m_played.steps.back().genes)
                     .emplace_back(Gene{draw, Value(), *value});
    gene.alphabet = draw.kind == DrawKind::String && draw.options != nullptr ? *draw.options : Value();
    gene.draw.options = nullptr;
    return std::move(*value);
}

std::vector<double> GenomePlayer::costs() const
{
    std::vector<double> costs(m_goals.size());
    std::ranges::transform(
        m_goals, situation().stepper.qualities(), costs.begin(),
        [](const Goal* goal, std::optional<double> value) { return costOf(*goal, value.value_or(NAN)); });
    return costs;
}

Message GenomePlayer::aimAt(std::size_t goal, double cost) const
{
    const Goal& aim = *m_goals[goal];
    const std::string& source = aim.expression.front().source;
    if (!std::isfinite(cost)) {
        return message("Looking for a value of %1", source);
    }
    return aim.type == Goal::Type::Maximize ? message("Driving %1 above %2", source, 0 - cost)
                                            : message("Driving %1 below %2", source, cost);
}

} // namespace covey
