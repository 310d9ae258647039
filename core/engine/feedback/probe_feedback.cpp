#include "core/engine/feedback/probe_feedback.h"

#include "core/engine/feedback/test_recorder.h"

#include <algorithm>
#include <utility>

namespace covey {
namespace {

/// The least number of hits in each class. A short loop's every turn may matter, as in a chain of collisions.
constexpr std::array hitClasses{1, 2, 3, 4, 5, 6, 8, 16, 32, 128};
constexpr Feature firstComparison = CodeProbes::edgeSlots * hitClasses.size();

constexpr auto classOfHits = [] {
    std::array<std::uint8_t, 256> classes{};
    for (int hits = 1; hits < 256; ++hits) {
        classes[hits] = std::ranges::upper_bound(hitClasses, hits) - hitClasses.begin() - 1;
    }
    return classes;
}();

} // namespace

ProbeFeedback::ProbeFeedback(CodeProbes& probes)
    : m_probes(probes)
    , m_brevity(firstComparison)
{
}

std::optional<Find> ProbeFeedback::takeFind(std::uint64_t episodeSteps)
{
    const auto steps = static_cast<std::uint16_t>(std::min<std::uint64_t>(episodeSteps, longestTest + 1));
    constexpr std::uint64_t leastRunaway = 200'000;
    for (const std::uint16_t edge : m_probes.hitEdges) {
        m_probes.work += m_probes.hits[edge];
    }
    const std::uint64_t work = m_probes.work - m_workBefore;
    ++m_readings;
    m_hasRunAway
        = episodeSteps > 0 && (m_hasRunAway || (work > leastRunaway && work > 200 * (m_workBefore / m_readings)));
    m_workBefore = m_probes.work;

    Find find{.lastSteps = 1, .isNew = m_probes.nearerSites.count > 0};
    for (const std::uint16_t edge : m_probes.hitEdges) {
        const Feature feature = edge * hitClasses.size() + classOfHits[std::exchange(m_probes.hits[edge], 0)];
        if (std::uint16_t& brevity = m_brevity[feature]; UINT16_MAX - steps > brevity && !m_hasRunAway) [[unlikely]] {
            find.isNew |= brevity == 0;
            find.features.push_back(feature);
            brevity = UINT16_MAX - (steps - steps / 8);
            m_edges += m_isSeen[edge] ? 0 : 1;
            m_isSeen[edge] = true;
        }
    }
    for (const std::uint16_t site : m_probes.nearerSites) {
        find.features.push_back(firstComparison + site);
    }
    m_probes.hitEdges.count = m_probes.nearerSites.count = m_probes.previousBlock = 0;
    return find.features.empty() || m_hasRunAway ? std::nullopt : std::optional(std::move(find));
}

Message ProbeFeedback::aim(double /*bestCost*/) const
{
    return message("Varying the steps that reached new code, of which there are %1 edges so far", m_edges);
}

} // namespace covey
