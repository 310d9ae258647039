#include "core/runtime/workers/find_exchange.h"

#include "core/engine/states/model_graph.h"

#include <algorithm>

namespace covey {

FindExchange::FindExchange(std::size_t workers, std::span<const Trace> corpus, const CoverageCounts& counts)
    : m_members(workers, {.pairsTold = counts.pairs.size()})
{
    for (const Trace& trace : corpus.first(workers > 1 ? corpus.size() : 0)) {
        m_known.insert(hashOf(trace));
    }
}

void FindExchange::keep(std::size_t worker, std::vector<Trace> corpus)
{
    for (const Trace& trace : std::span(corpus).first(m_members.size() > 1 ? corpus.size() : 0)) {
        if (!insertIsNew(m_known, hashOf(trace))) {
            continue;
        }
        for (std::size_t other = 0; other < m_members.size(); ++other) {
            if (other != worker) {
                m_members[other].untold.push_back(trace);
            }
        }
    }
    m_members[worker].corpus = std::move(corpus);
}

std::optional<protocol::Share> FindExchange::newsFor(std::size_t worker, const CoverageCounts& counts)
{
    Member& member = m_members[worker];
    if (m_members.size() == 1 || (member.untold.empty() && member.pairsTold == counts.pairs.size())) {
        return std::nullopt;
    }
    const auto pairs = std::span(counts.pairs).subspan(std::exchange(member.pairsTold, counts.pairs.size()));
    return protocol::Share{std::exchange(member.untold, {}), {pairs.begin(), pairs.end()}};
}

std::optional<std::vector<Trace>> FindExchange::corpus() const
{
    std::optional<std::vector<Trace>> all;
    IdTable taken;
    for (const Member& member : m_members) {
        if (member.corpus) {
            std::ranges::copy_if(*member.corpus, std::back_inserter(all ? *all : all.emplace()),
                                 [&](const Trace& trace) { return insertIsNew(taken, hashOf(trace)); });
        }
    }
    return all;
}

} // namespace covey
