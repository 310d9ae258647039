#include "core/features/run/quality_watch.h"

#include "core/base/search/pareto.h"
#include "core/model/step/quality.h"

#include <cmath>

namespace covey {
namespace {

constexpr std::size_t frontLimit = 100;
constexpr std::size_t sampleLimit = 2000;
constexpr std::size_t longestSampled = 8192;
constexpr std::size_t generationLimit = 1000;

template <typename T> void keepEverySecond(std::vector<T>& items)
{
    std::erase_if(items, [&](const T& item) { return (&item - items.data()) % 2 == 0; });
}

} // namespace

QualityWatch::QualityWatch(std::shared_ptr<const Agent> agent, const EvolveOptions& options, RunObserver& next)
    : m_next(next)
    , m_report{.agent = std::move(agent), .leadingGoal = options.goal, .population = options.population}
    , m_generationSize(options.population)
{
    m_report.goals = qualityGoalsOf(*m_report.agent);
    m_report.best.resize(m_report.goals.size());
    m_sums.resize(m_report.goals.size());
    m_counts.resize(m_report.goals.size());
}

void QualityWatch::onBlock(const Block& block)
{
    m_next.onBlock(block);
    if (m_report.goals.empty()) {
        return;
    }
    const std::string events = unpackEvents(block.packed).value_or("");
    JournalReader reader(events);
    // Where the part of the open episode begins that is not yet in m_events.
    const char* unread = events.data();
    for (Event event; reader.next(event);) {
        if (event.type == EventType::Reset || event.type == EventType::Teardown) {
            const char* tag = event.body.data() - 1;
            m_events.append(unread, m_isOpen ? tag : unread);
            endEpisode();
            m_isOpen = event.type == EventType::Reset;
            unread = tag;
        } else if (m_isOpen && event.type == EventType::Observed) {
            noteRecord(event.observation(), m_events.size() + (std::to_address(event.body.end()) - unread));
        }
    }
    m_events.append(unread, m_isOpen ? events.data() + events.size() : unread);
    listFront();
    m_next.onQuality(m_report);
}

void QualityWatch::noteRecord(const NamedValue& observation, std::size_t end)
{
    if (!observation.name.starts_with(qualityPrefix) || !observation.value.isNumber()) {
        return;
    }
    if (const std::size_t goal = std::strtoul(observation.name.c_str() + qualityPrefix.size(), nullptr, 10);
        goal < m_values.size()) {
        m_values[goal] = observation.value.toDouble();
        m_recordEnds[goal] = end;
    }
}

Specimen QualityWatch::specimenUpTo(std::size_t end) const
{
    return {m_report.evaluations, m_values, std::make_shared<const std::string>(m_events, 0, end)};
}

void QualityWatch::endEpisode()
{
    if (std::exchange(m_isOpen, false)) {
        ++m_report.evaluations;
        Costs costs(m_values.size(), HUGE_VAL);
        for (std::size_t goal = 0; goal < m_values.size(); ++goal) {
            if (std::isnan(m_values[goal])) {
                continue;
            }
            costs[goal] = costOf(*m_report.goals[goal], m_values[goal]);
            m_sums[goal] += m_values[goal];
            ++m_counts[goal];
            std::optional<Specimen>& best = m_report.best[goal];
            if (!best || isFurther(*m_report.goals[goal], m_values[goal], best->values[goal])) {
                best = specimenUpTo(m_recordEnds[goal]);
            }
        }
        const auto isAsGood
            = [&](const Candidate& member) { return std::ranges::equal(member.costs, costs, std::less_equal()); };
        if (std::ranges::none_of(m_values, [](double value) { return std::isnan(value); })
            && std::ranges::none_of(m_front, isAsGood)) {
            addToFront(m_front, {specimenUpTo(std::ranges::max(m_recordEnds)), costs}, frontLimit);
        }
        if (m_report.evaluations % m_sampleStride == 0) {
            m_report.sample.push_back(m_events.size() <= longestSampled ? specimenUpTo(m_events.size())
                                                                        : Specimen{m_report.evaluations, m_values});
        }
        if (m_report.sample.size() == sampleLimit) {
            keepEverySecond(m_report.sample);
            m_sampleStride *= 2;
        }
        if (m_report.evaluations % m_generationSize == 0) {
            closeGeneration();
        }
    }
    m_events.clear();
    m_values.assign(m_report.goals.size(), NAN);
    m_recordEnds.assign(m_report.goals.size(), 0);
}

void QualityWatch::closeGeneration()
{
    QualityGeneration& generation
        = m_report.generations.emplace_back(QualityGeneration{m_report.evaluations, m_report.best});
    for (std::size_t goal = 0; goal < m_sums.size(); ++goal) {
        generation.mean.push_back(m_counts[goal] > 0 ? m_sums[goal] / m_counts[goal] : NAN);
        m_sums[goal] = m_counts[goal] = 0;
    }
    if (m_report.generations.size() == generationLimit) {
        keepEverySecond(m_report.generations);
        m_generationSize *= 2;
    }
}

void QualityWatch::listFront()
{
    std::ranges::sort(m_front, {}, &Candidate::costs);
    m_report.front.resize(m_front.size());
    std::ranges::transform(m_front, m_report.front.begin(),
                           [](const Candidate& member) { return std::any_cast<Specimen>(member.genome); });
}

std::shared_ptr<const QualityReport> QualityWatch::finish()
{
    if (m_report.goals.empty()) {
        return nullptr;
    }
    endEpisode();
    if (m_report.evaluations % m_generationSize != 0) {
        closeGeneration();
    }
    listFront();
    return std::make_shared<const QualityReport>(std::move(m_report));
}

} // namespace covey
